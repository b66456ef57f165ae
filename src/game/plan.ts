// Looks a day's ids up in the tables, for the rules.
import * as v from 'valibot';

import type { Day, GrillDay, HobDay, KnifeDay, OvenDay, ToasterDay } from '../content/day.ts';
import type { Tuning } from '../content/tuning.ts';
import type { GrillSetup } from '../stations/grill/rules/setup.ts';
import type { HobSetup, Vessel } from '../stations/hob/rules/setup.ts';
import type { KnifeSetup } from '../stations/knife/rules/state.ts';
import type { OvenSetup } from '../stations/oven/rules/state.ts';
import type { KitchenSetup } from '../sim/state.ts';
import type { ToasterSetup } from '../stations/toaster/rules/state.ts';
import { sourceProfile } from '../sim/sources/profiles.ts';

export const MAX_SEED = 0xffffffff;
export const DEFAULT_SEED = 1;
export const SeedSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_SEED));

/** With its commands, this decides every bit of a cook. */
export interface Plan {
  readonly day: Day;
  readonly seed: number;
  readonly tuning: Tuning;
  /** For the reference cooks: every station gets its knob at once. It is never recorded. */
  readonly withoutSources?: true;
}

function toasterSetup(
  { gear: id, breads, order }: ToasterDay,
  { day, tuning, withoutSources }: Plan,
): ToasterSetup {
  const gear = tuning.toasters[id];
  const startsBurnt = day.knife?.order.task === 'rescue';
  const onBoard = startsBurnt ? [order.bread] : breads;
  return {
    gear,
    source: withoutSources ? null : sourceProfile(tuning, gear.source),
    thermals: tuning.slice,
    startsBurnt,
    breads: Object.fromEntries(onBoard.map((bread) => [bread, tuning.breads[bread]])),
  };
}

function ovenSetup({ gear, order }: OvenDay, { tuning, withoutSources }: Plan): OvenSetup {
  return {
    box: tuning.oven,
    source: withoutSources ? null : sourceProfile(tuning, gear),
    foodId: order.food,
    food: tuning.roasts[order.food],
  };
}

function knifeSetup({ gear, order }: KnifeDay, { tuning }: Plan): KnifeSetup {
  return {
    cutlery: tuning.cutlery,
    tool: gear === 'drawer' ? null : gear,
    spread: order.task === 'rescue' ? null : tuning.spreads[order.spread],
    handling: tuning.handling,
  };
}

function hobSetup(
  { gear, vessels, medium, order, glassSeconds }: HobDay,
  { day, tuning, withoutSources }: Plan,
): HobSetup {
  const slope = tuning.places[day.place].site?.tilt ?? 0;
  const onSlope = (vessel: Vessel): Vessel => ({ ...vessel, tilt: vessel.tilt + slope });
  return {
    source: withoutSources ? null : sourceProfile(tuning, gear),
    vessels: Object.fromEntries(vessels.map((id) => [id, onSlope(tuning.vessels[id])])),
    medium: tuning.media[medium],
    food: tuning.hobFoods[order.food],
    hasButter: order.basted,
    hasSalt: order.salted,
    glassSeconds,
  };
}

function grillSetup({ gear, greasy, order }: GrillDay, { tuning }: Plan): GrillSetup {
  return {
    source: sourceProfile(tuning, gear),
    food: tuning.grillFoods[order.food],
    pieces: order.pieces,
    grease: Number(greasy),
    hasTowel: greasy,
  };
}

export function setupFor(plan: Plan): KitchenSetup {
  const { day, seed, tuning } = plan;
  const place = tuning.places[day.place];
  return {
    seed,
    cooking: tuning.cooking,
    place: { ...place, wind: day.wind ?? place.wind },
    toaster: day.toaster && toasterSetup(day.toaster, plan),
    oven: day.oven && ovenSetup(day.oven, plan),
    knife: day.knife && knifeSetup(day.knife, plan),
    hob: day.hob && hobSetup(day.hob, plan),
    grill: day.grill && grillSetup(day.grill, plan),
    torch: day.torch && { ...tuning.torch, source: sourceProfile(tuning, 'torch') },
  };
}
