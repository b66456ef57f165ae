// The scenario of the hob's measures: one of its days, with some of its data changed.
import type { FieldName } from '../../../engine/fields/layout.ts';
import type { Summary } from '../../../engine/fields/summary.ts';
import { CookRun } from '../../../game/cook-run.ts';
import { planFor, perform, type Rig, summaryOf } from '../../../measures/measure.ts';
import { TICK_SECONDS } from '../../../sim/clock.ts';
import { type Item, lowerFace, upperFace } from '../../../sim/items/item.ts';
import { liveStation } from '../../../sim/station.ts';
import { RULES } from '../rules/hob.ts';
import type { HobState } from '../rules/state.ts';
import { mediumKelvin } from '../rules/vessel.ts';

export const HOB_DAYS = { steak: 16, thickSteak: 19, egg: 21, chips: 22 } as const;
const LONGEST_WAIT_SECONDS = 90;

export const hobOf = (cook: CookRun): HobState => liveStation(RULES, cook).state;
export const foodIn = ({ kitchen }: CookRun): Item => kitchen.items[0]!;
export const kelvinIn = (cook: CookRun): number =>
  mediumKelvin(hobOf(cook), liveStation(RULES, cook).setup);

export function steakOn(rig: Rig, hob: string): CookRun {
  return new CookRun(planFor(rig, HOB_DAYS.steak, { gear: { hob } }), rig.backend);
}

/** NaN if it never comes to be so. */
export async function secondsUntil(
  cook: CookRun,
  isSo: (hob: HobState) => boolean | Promise<boolean>,
  stepTicks = 1,
): Promise<number> {
  for (let ticks = 0; ticks * TICK_SECONDS < LONGEST_WAIT_SECONDS; ticks += stepTicks) {
    if (await isSo(hobOf(cook))) return ticks * TICK_SECONDS;
    await perform(cook, [], stepTicks);
  }
  return NaN;
}

export async function sidesOf(
  cook: CookRun,
  field: FieldName = 'browning',
): Promise<{ upper: Summary; lower: Summary }> {
  return {
    upper: await summaryOf(cook, upperFace(foodIn(cook)), field),
    lower: await summaryOf(cook, lowerFace(foodIn(cook)), field),
  };
}
