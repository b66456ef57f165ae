// The scenario of the juicer's measures: a halved orange, worked by real commands.
import { DAYS } from '../../../content/days.ts';
import { fieldOf } from '../../../engine/fields/layout.ts';
import { toReading } from '../../../engine/math/fixed.ts';
import type { Point } from '../../../engine/math/geometry.ts';
import { sum } from '../../../engine/math/scalar.ts';
import { CookRun } from '../../../game/cook-run.ts';
import { perform, REFERENCE_SEED, type Rig } from '../../../measures/measure.ts';
import type { Item } from '../../../sim/items/item.ts';
import { liveStation } from '../../../sim/station.ts';
import { type Force, pressWith, SWAP, twist } from '../commands.ts';
import { RULES } from '../rules/rules.ts';
import { isRunning } from '../rules/straining.ts';
import { type JuicerState, MOUNTING_TICKS } from '../state.ts';

/** A hand takes this long from one point of a path to the next. */
const STRIDE_TICKS = 6;

export const juicerIn = (cook: CookRun): JuicerState => liveStation(RULES, cook).state;
export const glassIn = ({ kitchen }: CookRun): Item => kitchen.items[0]!;

export async function juicerBench({ tuning, backend }: Rig): Promise<CookRun> {
  const recipe = { items: { fruit: 'orange' }, steps: [{ do: 'juice', item: 'fruit' }] };
  const day = { ...DAYS[0]!, ...recipe, gear: {}, weights: {}, variation: 0 };
  const cook = new CookRun({ day, seed: REFERENCE_SEED, tuning }, backend);
  await perform(cook, [], MOUNTING_TICKS + 1);
  return cook;
}

export async function drain(cook: CookRun): Promise<void> {
  while (isRunning(juicerIn(cook), cook.kitchen.tick)) await perform(cook, [], STRIDE_TICKS);
}

/** Takes each half along the same path, and lets the strainer drain. */
export async function juiceAlong(rig: Rig, path: readonly Point[], force: Force): Promise<CookRun> {
  const cook = await juicerBench(rig);
  for (const first of [pressWith(force), SWAP]) {
    await perform(cook, [first], MOUNTING_TICKS + 1);
    for (const at of path) await perform(cook, [twist(at, true)], STRIDE_TICKS);
    await perform(cook, [twist(path.at(-1)!, false)]);
    await drain(cook);
  }
  return cook;
}

/** In both halves, word by word and not by the probes. */
export async function unitsInFruit(cook: CookRun, field: 'juice' | 'pith'): Promise<number> {
  const fields = await cook.fields();
  const halves = juicerIn(cook).fruit?.halves ?? [];
  return sum(
    halves.map(({ surface }) => sum(Array.from(fieldOf(fields.get(surface)!, field), toReading))),
  );
}
