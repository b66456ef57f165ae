// The scenario of the knife's measures: a slice on the plate, and a knife worked by real commands.
import { type FieldName, fieldOf, LEDGER } from '../../../engine/fields/layout.ts';
import type { Summary } from '../../../engine/fields/summary.ts';
import { toReading } from '../../../engine/math/fixed.ts';
import type { Point } from '../../../engine/math/geometry.ts';
import { sum } from '../../../engine/math/scalar.ts';
import { actionAt, controlsFor } from '../../../game/controls.ts';
import { CookRun } from '../../../game/cook-run.ts';
import { perform, planFor, type Rig, summaryOf } from '../../../measures/measure.ts';
import { stockHotspot } from '../../../recipe/controls.ts';
import type { Step } from '../../../recipe/day.ts';
import { secondsToTicks, TICKS_PER_SECOND } from '../../../sim/clock.ts';
import type { Command } from '../../../sim/commands.ts';
import type { Item } from '../../../sim/items/item.ts';
import { PLATE } from '../../../sim/items/slot.ts';
import { liveStation } from '../../../sim/station.ts';
import { columns, strokeCommands } from '../bot/strokes.ts';
import type { CUTLERY } from '../cutlery.ts';
import { RULES } from '../rules/rules.ts';
import type { SpreadId } from '../spreads.ts';
import { DIP_TICKS, knifeAngle, knifeMove, type KnifeState } from '../state.ts';

export type CutleryId = keyof typeof CUTLERY;

/** Cold toast is a slice at the room's temperature, and fresh toast has just landed. */
export type Toast = 'cold' | 'fresh' | 'burnt';

const BUTTER_DAY = 4;
const FRESH_TOAST_SECONDS = 6;
const HALF_WORD = 0x10000;

export const knifeIn = (cook: CookRun): KnifeState => liveStation(RULES, cook).state;
export const sliceIn = ({ kitchen }: CookRun): Item => kitchen.items[0]!;

function clickOn(hotspot: string, cook: CookRun): Command {
  return actionAt(controlsFor(cook), hotspot)!.command;
}

async function moveSlice(cook: CookRun, command: Command): Promise<void> {
  await perform(cook, [command]);
  await perform(cook, [], sliceIn(cook).arrivalTick - cook.kitchen.tick + 1);
}

/** With a jar for each of `spreads`. */
export async function knifeBench(
  rig: Rig,
  toast: Toast,
  spreads: readonly SpreadId[],
  piece: CutleryId = 'butter_knife',
): Promise<CookRun> {
  const steps: Step[] = [
    { do: toast === 'burnt' ? 'scrape' : 'toast', item: 'toast' },
    ...spreads.map((spread) => ({ do: 'spread', item: 'toast', with: spread })),
  ];
  const plan = planFor(rig, BUTTER_DAY, { steps, gear: { knife: 'drawer' } });
  const cook = new CookRun({ ...plan, withoutSources: true }, rig.backend);
  if (toast === 'cold') await moveSlice(cook, { type: 'take', food: 'white', to: PLATE });
  if (toast === 'fresh') {
    await moveSlice(cook, clickOn(stockHotspot('white'), cook));
    await perform(cook, [clickOn('lever', cook)], secondsToTicks(FRESH_TOAST_SECONDS));
    await moveSlice(cook, clickOn('lever', cook));
  }
  await perform(cook, [
    { type: 'knife.drawer', open: true },
    { type: 'knife.take', piece },
  ]);
  return cook;
}

export function dipAt(cook: CookRun, angle: number, spread?: SpreadId): Promise<void> {
  const dip: Command = spread ? { type: 'knife.jar', spread } : { type: 'knife.dip' };
  return perform(cook, [knifeAngle(angle), dip], DIP_TICKS);
}

/** Six strokes side by side. */
export function pass(): Command[] {
  return columns(6).flatMap(([from, to]) => strokeCommands(from, to));
}

/** An S across the slice, at a share of the way along it. */
function wavyPath(share: number): Point {
  const across = 2 * share - 1;
  return { x: 0.5 + 0.7 * across * (1 - across * across), y: 0.15 + 0.7 * share };
}

/** Sends the wavy path at some rate, taking some seconds over it. */
export async function followPath(
  cook: CookRun,
  commandsPerSecond: number,
  seconds: number,
): Promise<void> {
  const count = commandsPerSecond * seconds;
  await perform(cook, [knifeMove(wavyPath(0)), { type: 'knife.press', down: true }]);
  const start = cook.kitchen.tick;
  for (let sent = 1; sent <= count; sent++) {
    const due = start + Math.floor((sent * TICKS_PER_SECOND) / commandsPerSecond);
    await perform(cook, [knifeMove(wavyPath(sent / count))], due - cook.kitchen.tick);
  }
}

export function faceSummary(cook: CookRun, field: FieldName): Promise<Summary> {
  return summaryOf(cook, sliceIn(cook).faces[0], field);
}

export async function spreadLaid(cook: CookRun): Promise<number> {
  return (await faceSummary(cook, 'spread')).mean + (await faceSummary(cook, 'soaked')).mean;
}

/** Lying on some surfaces or melted into them, in readings summed over texels. */
export async function massOn({ backend }: CookRun, surfaces: readonly number[]): Promise<number> {
  const fields = (await backend.read(surfaces)).flatMap((words) => [
    fieldOf(words, 'spread'),
    fieldOf(words, 'soaked'),
  ]);
  return sum(fields.map((field) => field.reduce((mass, amount) => mass + toReading(amount), 0)));
}

/** Where all the spread is. */
export async function massesOf(
  cook: CookRun,
): Promise<{ slice: number; plate: number; blade: number; waste: number }> {
  const { blade, cloth, spills } = knifeIn(cook);
  const ledgers = (await cook.backend.read([blade, cloth])).map((each) => fieldOf(each, 'ledger'));
  const entry = (column: number): number => sum(ledgers.map((ledger) => ledger[column]!));
  const coated = cook.kitchen.items.flatMap(({ faces, coats }) => [
    ...new Set([...faces, ...coats.map(({ surface }) => surface)]),
  ]);
  return {
    slice: await massOn(cook, coated),
    plate: await massOn(
      cook,
      spills.map(({ surface }) => surface),
    ),
    blade: entry(LEDGER.LOAD),
    waste: entry(LEDGER.WASTE_HIGH) * HALF_WORD + entry(LEDGER.WASTE_LOW),
  };
}
