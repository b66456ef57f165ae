// The scenario of the board's measures: reference foods under the knife, cut along given lines.
import { fieldOf, type FieldName } from '../../../engine/fields/layout.ts';
import type { Point } from '../../../engine/math/geometry.ts';
import { reachOf } from '../../../engine/math/polygon.ts';
import { CookRun } from '../../../game/cook-run.ts';
import { perform, planFor, type Rig } from '../../../measures/measure.ts';
import type { Step } from '../../../recipe/day.ts';
import type { Command } from '../../../sim/commands.ts';
import { liveStation, type LiveStation } from '../../../sim/station.ts';
import { AWAY, RIGHTWARD } from '../rules/marks.ts';
import { RULES } from '../rules/rules.ts';
import {
  type BoardSetup,
  type BoardState,
  knifeTo,
  type Segment,
  toReach,
} from '../rules/state.ts';
import { wholeOutline, workIn } from '../rules/work.ts';

const HASH_DAY = 33;

export const boardIn = (cook: CookRun): LiveStation<BoardSetup, BoardState> =>
  liveStation(RULES, cook);

/** Each is called by its food's id, and the first is under the knife. `then` is a verb for that one. */
export function toChop(rig: Rig, foods: readonly string[], then?: string): CookRun {
  const items = Object.fromEntries(foods.map((food) => [food, food]));
  const steps: Step[] = [
    { do: 'chop', item: foods },
    ...(then ? [{ do: then, item: foods[0]! }] : []),
  ];
  return new CookRun(planFor(rig, HASH_DAY, { items, steps }), rig.backend);
}

/** Draws a line in the food's grid, goes back along it so many times, and lets go. */
export function stroke(segment: Segment, saws = 0): Command[] {
  const ends = Array.from({ length: saws + 2 }, (_, nth) => toReach(segment[nth % 2]!));
  return [...ends.map((end) => knifeTo(end, true)), knifeTo(ends.at(-1)!, false)];
}

/** Cuts right across, these many millimetres apart in turn, from the right or else from the back. */
export async function cutEvery(
  cook: CookRun,
  pitches: readonly number[],
  { across = false, saws = 0 } = {},
): Promise<void> {
  const { item, whole, gridMetres } = workIn(boardIn(cook).state, cook)!;
  const [first, last] = reachOf(wholeOutline(item, whole), across ? AWAY : RIGHTWARD);
  const pointAt = (place: number, end: number): Point =>
    across ? { x: end, y: place } : { x: place, y: end };
  const grids = (nth: number): number => pitches[nth % pitches.length]! / 1000 / gridMetres;
  for (let [nth, place] = [0, last - grids(0)]; place > first; place -= grids(++nth))
    await perform(cook, stroke([pointAt(place, across ? 1.15 : 1), pointAt(place, 0)], saws));
}

/** Of every word of some fields. */
export async function totalIn(
  cook: CookRun,
  surface: number,
  ...fields: FieldName[]
): Promise<number> {
  const [words] = await cook.backend.read([surface]);
  return fields.reduce(
    (all, field) => fieldOf(words!, field).reduce((total, word) => total + word, all),
    0,
  );
}
