import * as v from 'valibot';
import { HEAT_MATERIALS } from '../materials.ts';
import type { RodSpec } from '../rod.ts';
import type { PartSettings, PartSpec } from '../state.ts';
import {
  AT_LEAST_ZERO,
  check,
  countUpTo,
  FINITE,
  FLAG,
  isOneOf,
  KELVIN,
  NAME,
  POSITIVE,
} from '../../engine/library/check.ts';
import { MATERIAL, type MaterialOrName } from './material-schema.ts';

export interface PartOptions extends Readonly<Partial<PartSettings>> {
  /** Unique in the network. One is made up if it is left out. */
  readonly name?: string;
  /** Only a bath may leave it out. */
  readonly material?: MaterialOrName;
  /** kg. Give this or `volume`. A bath needs neither. */
  readonly mass?: number;
  /** m³. */
  readonly volume?: number;
  /** K. The part's ambient if left out. */
  readonly T?: number;
  /** A bath: it keeps its temperature whatever flows in or out. */
  readonly fixed?: boolean;
}

export interface GridOptions extends Omit<RodSpec, 'material' | 'section'> {
  readonly name?: string;
  readonly material: MaterialOrName;
  /** m. A cell is dx by dx by thickness, so the cross-section is dx · thickness. */
  readonly thickness?: number;
  /** The cross-section itself, m², in place of `thickness`. */
  readonly section?: number;
}

/** A bath's mass takes no part in any result, so one given none has this, kg. */
const NOMINAL_BATH_MASS = 1;

/** Keeps a slip of the finger from exhausting memory. */
const MOST_CELLS = 1_000_000;

export const PART_AMBIENT = v.nullable(KELVIN);

export const PART_ENTRIES = {
  name: v.optional(NAME),
  material: v.optional(MATERIAL),
  mass: v.optional(POSITIVE),
  volume: v.optional(POSITIVE),
  T: v.optional(KELVIN),
  ambient: v.optional(PART_AMBIENT),
  area: v.optional(AT_LEAST_ZERO),
  h: v.optional(AT_LEAST_ZERO),
  radiates: v.optional(FLAG),
  fixed: v.optional(FLAG),
  power: v.optional(FINITE),
  limit: v.nullish(KELVIN),
  length: v.optional(AT_LEAST_ZERO),
  held: v.optional(FLAG),
  reference: v.optional(KELVIN),
};

const PART_OPTIONS = v.strictObject(PART_ENTRIES);

const GRID_OPTIONS = v.strictObject({
  name: v.optional(NAME),
  material: MATERIAL,
  nx: countUpTo(MOST_CELLS),
  dx: POSITIVE,
  thickness: v.optional(POSITIVE),
  section: v.optional(POSITIVE),
  T: v.optional(KELVIN),
  edge: v.optional(v.strictObject({ left: v.optional(KELVIN), right: v.optional(KELVIN) })),
});

interface Named<Spec> {
  readonly name: string | undefined;
  readonly spec: Spec;
}

export function readPartOptions(options: PartOptions): Named<PartSpec> {
  const { name, volume, ...given } = check(PART_OPTIONS, options, 'options');
  const material = given.material ?? (given.fixed ? HEAT_MATERIALS.air : undefined);
  if (!material) throw new TypeError('options.material is required');
  const isBareBath = given.fixed && given.mass === undefined && volume === undefined;
  if (!isBareBath && !isOneOf(given.mass, volume)) {
    throw new TypeError('options must have exactly one of mass and volume');
  }
  const mass = volume === undefined ? (given.mass ?? NOMINAL_BATH_MASS) : volume * material.density;
  return { name, spec: { ...given, material, mass } };
}

export function readGridOptions(options: GridOptions): Named<RodSpec> {
  const { name, thickness, section, ...given } = check(GRID_OPTIONS, options, 'options');
  if (!isOneOf(thickness, section)) {
    throw new TypeError('options must have exactly one of thickness and section');
  }
  return { name, spec: { ...given, section: section ?? given.dx * thickness! } };
}
