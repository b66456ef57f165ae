// What the stations and the foods bring, gathered from their lists.
import * as v from 'valibot';

import { FAMILIES } from '../foods/index.ts';
import type { GearKind, Verb, VerbListing } from '../recipe/station.ts';
import { SHARED_MISHAPS } from '../scoring/plate.ts';
import { type Command, KITCHEN_COMMANDS } from '../sim/commands.ts';
import type { Food } from '../sim/items/food.ts';
import { type Draw, varied } from '../sim/variation.ts';
import { stationCalled, STATIONS } from '../stations/index.ts';
import { DEFAULT_TUNING, type Tuning } from './tuning.ts';

export { loadStations, stationCalled } from '../stations/index.ts';

export const VERBS: Readonly<Record<string, VerbListing & { readonly station: string }>> =
  Object.fromEntries(
    STATIONS.flatMap(({ id, verbs }) =>
      Object.entries(verbs).map(([name, verb]) => [name, { ...verb, station: id }]),
    ),
  );

export const GEAR_KINDS: readonly GearKind[] = STATIONS.flatMap(({ gear = [] }) => gear);

export const MISHAPS: readonly string[] = [
  ...SHARED_MISHAPS,
  ...STATIONS.flatMap(({ mishaps = [] }) => mishaps),
];

/** All that a player, a scripted cook or a replay can do. */
export const CommandSchema = v.variant('type', [
  ...KITCHEN_COMMANDS,
  ...STATIONS.flatMap(({ commands }) => commands),
]) as v.GenericSchema<unknown, Command>;

/** With its workings, which the page must have loaded. */
export function verbCalled(name: string): Verb {
  return stationCalled(VERBS[name]!.station).verbs[name]!;
}

/** The raw food that a prepared one is made from. They differ alike, so a ripe orange gives ripe halves. */
function originOf(id: string): string {
  const { foods } = DEFAULT_TUNING;
  const isSource = (other: string): boolean =>
    other !== id && Object.values(foods[other]!.becomes ?? {}).includes(id);
  const source = foods[id]!.prepared && Object.keys(foods).find(isSource);
  return source ? originOf(source) : id;
}

const ORIGINS = new Map(Object.keys(DEFAULT_TUNING.foods).map((id) => [id, originOf(id)]));

export function foodsIn({ foods, materials }: Tuning, draw: Draw): Record<string, Food> {
  const all = FAMILIES.flatMap((family) =>
    Object.keys(family.foods).map((id) => {
      const row = varied(foods[id]!, ORIGINS.get(id)!, draw);
      const food: Food = {
        ...row,
        id,
        family: family.id,
        materials,
        cut: (seed) => family.cut?.(row, seed) ?? row.outlines,
      };
      return [id, food] as const;
    }),
  );
  return Object.fromEntries(all);
}

/** As shipped, and as they are on no particular try. */
export const FOODS: Readonly<Record<string, Food>> = foodsIn(DEFAULT_TUNING, () => 0);

/** Those that a shelf has, and a day file can name. */
export const RAW_FOODS: readonly Food[] = Object.values(FOODS).filter(({ prepared }) => !prepared);
