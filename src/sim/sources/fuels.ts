import type { SourceProfile } from './source.ts';

const PLAIN = {
  max: 10,
  hotSpot: 0,
  hotTop: 0,
  hotRise: 0,
  flame: false,
  flareGain: 0,
  needsFerrous: false,
  fan: false,
  bedSeconds: 0,
};

export const FUELS = {
  gas: {
    ...PLAIN,
    name: 'Gas',
    tell: 'flame',
    rise: 14,
    fall: 14,
    unevenness: 0.1,
    flame: true,
    flareGain: 3.5,
  },
  electric: {
    ...PLAIN,
    name: 'Electric coil',
    tell: 'coil',
    rise: 1,
    fall: 0.4,
    max: 9,
    unevenness: 0.28,
  },
  induction: {
    ...PLAIN,
    name: 'Induction',
    tell: 'plate',
    rise: 48,
    fall: 48,
    unevenness: 0.03,
    needsFerrous: true,
  },
  charcoal: {
    ...PLAIN,
    name: 'Charcoal',
    tell: 'coals',
    rise: 3,
    fall: 3,
    unevenness: 0.35,
    flame: true,
    flareGain: 4,
    bedSeconds: 89,
  },
  radiant: {
    ...PLAIN,
    name: 'Radiant element',
    tell: 'element',
    rise: 0.9,
    fall: 0.5,
    unevenness: 0.14,
    hotTop: 0.1,
    flareGain: 0.5,
  },
} satisfies Record<string, SourceProfile>;

/** A piece of gear: a fuel, and what it changes of that fuel's profile. */
export type SourceSku = { readonly fuel: string } & Partial<SourceProfile>;

export const HEATSOURCE_SKUS = {
  cheap_electric: {
    fuel: 'electric',
    name: 'Cheap coil',
    max: 8.2,
    unevenness: 0.42,
    hotSpot: 0.5,
    rise: 0.9,
  },
  oven_gas: { fuel: 'radiant', name: 'Gas oven', tell: 'flame', flame: true, hotTop: 0.26 },
  oven_fan: { fuel: 'radiant', name: 'Fan oven', fan: true, unevenness: 0.012, hotTop: 0 },
  oven_deck: { fuel: 'radiant', name: 'Deck oven', rise: 2, fall: 1, unevenness: 0.01, hotTop: 0 },
  gas_grill: { fuel: 'gas', name: 'Gas grill', unevenness: 0.2 },
  camp_stove: { fuel: 'gas', name: 'Camp stove', max: 7, hotSpot: 0.6 },
  torch: { fuel: 'gas', name: 'Torch', rise: 48, fall: 48, unevenness: 0 },
  quartz_element: {
    fuel: 'radiant',
    name: 'Quartz tubes',
    rise: 3,
    fall: 1.5,
    unevenness: 0.04,
    hotTop: 0,
  },
  toaster_element: { fuel: 'radiant', name: 'Toaster wires', hotTop: 0.02 },
  cheap_toaster_element: {
    fuel: 'radiant',
    name: 'Cheap toaster wires',
    rise: 0.7,
    max: 9,
    unevenness: 0.16,
    hotTop: 0,
    hotRise: 0.72,
  },
} satisfies Record<string, SourceSku>;

/** For a kind of gear whose pieces are sources. */
export function sourceNames(ids: readonly string[]): Record<string, string> {
  const all: Readonly<Record<string, { readonly name: string }>> = { ...FUELS, ...HEATSOURCE_SKUS };
  return Object.fromEntries(ids.map((id) => [id, all[id]!.name]));
}
