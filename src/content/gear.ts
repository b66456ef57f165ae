import { idsOf } from '../engine/ids.ts';
import { FUELS, HEATSOURCE_SKUS } from '../sim/sources/fuels.ts';
import { TOASTERS } from '../stations/toaster/gear.ts';

/** A hob comes before a pan, as it can rule one out. */
export const GEAR_KINDS = ['toaster', 'hob', 'oven', 'pan', 'knife'] as const;
export type GearKind = (typeof GEAR_KINDS)[number];

/** The gear that a careful cook can do any day on. An oven takes any fuel. */
export const GEAR = {
  toaster: idsOf(TOASTERS),
  hob: ['gas', 'electric', 'cheap_electric', 'induction'] as const,
  oven: [...idsOf(HEATSOURCE_SKUS).filter((id) => id.startsWith('oven_')), ...idsOf(FUELS)],
  pan: ['carbon_steel', 'cast_iron', 'clad_pan'] as const,
  knife: ['butter_knife', 'table_knife', 'palette_knife', 'fish_knife'] as const,
} satisfies Record<GearKind, readonly string[]>;
