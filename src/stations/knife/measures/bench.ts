// The scenario of the knife's measures: a slice on the plate, and a knife worked by real commands.
import type { Tuning } from '../../../content/tuning.ts';
import { type FieldName, fieldOf, LEDGER } from '../../../engine/fields/layout.ts';
import { statisticsJob, summariesOf, type Summary } from '../../../engine/fields/summary.ts';
import { CookRun } from '../../../game/cook-run.ts';
import { dayNumbered } from '../../../game/days.ts';
import { secondsToTicks } from '../../../sim/clock.ts';
import { type Command, knifeAngle } from '../../../sim/commands.ts';
import { DIP_TICKS } from '../rules/state.ts';
import { TRAVEL_TICKS } from '../../toaster/rules/state.ts';
import { toReading } from '../../../engine/math/fixed.ts';
import { columns, strokeCommands } from '../bot/strokes.ts';
import { perform, REFERENCE_SEED, type Rig } from '../../../measures/measure.ts';

export type SpreadId = keyof Tuning['spreads'];
export type CutleryId = keyof Tuning['cutlery'];

/** Cold toast is a slice at the room's temperature, and fresh toast has just landed. */
export type Toast = 'cold' | 'fresh' | 'burnt';

const BUTTER_DAY = 4;
const FRESH_TOAST_SECONDS = 6;
const ANY_THICKNESS = 0.15;
const HALF_WORD = 0x10000;

export async function knifeBench(
  rig: Rig,
  toast: Toast,
  spread: SpreadId,
  piece: CutleryId = 'butter_knife',
): Promise<CookRun> {
  const order =
    toast === 'burnt'
      ? { task: 'rescue' as const }
      : { task: 'spread' as const, spread, thickness: ANY_THICKNESS };
  const day = {
    ...dayNumbered(BUTTER_DAY),
    knife: { gear: 'drawer', order, mistake: 'none' },
  } as const;
  const cook = new CookRun(
    { day, seed: REFERENCE_SEED, tuning: rig.tuning, withoutSources: true },
    rig.backend,
  );
  await perform(cook, [
    { type: 'knife.drawer', open: true },
    { type: 'knife.take', piece },
  ]);
  if (toast === 'burnt') return cook;
  const down: Command = { type: 'toaster.lever', down: true };
  const up: Command = { type: 'toaster.lever', down: false };
  await perform(cook, [{ type: 'toaster.load', bread: 'white' }], TRAVEL_TICKS.loading + 1);
  if (toast === 'fresh') await perform(cook, [down], secondsToTicks(FRESH_TOAST_SECONDS));
  await perform(cook, [down, up], TRAVEL_TICKS.flying + 1);
  return cook;
}

export function dipAt(cook: CookRun, angle: number): Promise<void> {
  return perform(cook, [knifeAngle(angle), { type: 'knife.dip' }], DIP_TICKS);
}

/** Six strokes side by side. */
export function pass(): Command[] {
  return columns(6).flatMap(([from, to]) => strokeCommands(from, to));
}

export async function faceSummary(
  { backend, kitchen, setup }: CookRun,
  field: FieldName,
): Promise<Summary> {
  const [summary] = await summariesOf(backend, [
    statisticsJob(kitchen.toaster!.faces[0], field, setup.cooking.charFrom),
  ]);
  return summary!;
}

export async function spreadLaid(cook: CookRun): Promise<number> {
  return (await faceSummary(cook, 'spread')).mean + (await faceSummary(cook, 'soaked')).mean;
}

/** Where all the spread is, in readings summed over texels. */
export async function massesOf({
  backend,
  kitchen,
}: CookRun): Promise<{ slice: number; plate: number; blade: number; waste: number }> {
  const { blade, plate } = kitchen.knife!;
  const [onBlade, onPlate, ...faces] = await backend.read([
    blade,
    plate,
    ...kitchen.toaster!.faces,
  ]);
  const total = (amounts: Uint32Array): number =>
    amounts.reduce((sum, amount) => sum + toReading(amount), 0);
  const ledger = fieldOf(onBlade!, 'spread');
  return {
    slice: faces.reduce(
      (sum, face) => sum + total(fieldOf(face, 'spread')) + total(fieldOf(face, 'soaked')),
      0,
    ),
    plate: total(fieldOf(onPlate!, 'spread')),
    blade: ledger[LEDGER.LOAD]!,
    waste: ledger[LEDGER.WASTE_HIGH]! * HALF_WORD + ledger[LEDGER.WASTE_LOW]!,
  };
}
