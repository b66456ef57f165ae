// Source, vessel, medium and food are independent data. No pairing of them has code of its own.
import { celsius, type MaterialName } from '../../heat/core.ts';
import type { Span } from '../../sim/tuning.ts';

export interface Vessel {
  readonly name: string;
  readonly material: MaterialName;
  readonly ferrous: boolean;
  readonly kilograms: number;
  /** Of its grid, in slice widths. */
  readonly width: number;
  /** How much cooler its rim is than its middle, 0..1. */
  readonly rimLoss: number;
  /** How far it leans, which makes one side hotter, 0..1. */
  readonly tilt: number;
  /** In centimetres. With none it holds no liquid. */
  readonly wall: number;
  /** Whether a toss at its peak of heat earns wok hei. */
  readonly breathes: boolean;
}

/** A liquid would pool in a wok, and run off a trivet. */
export function holdsAFilm({ wall, breathes }: Vessel): boolean {
  return wall > 0 && !breathes;
}

export type HobVerb = 'fry' | 'boil' | 'deep_fry';

/** What carries heat from the vessel to the food. */
export interface Medium {
  readonly name: string;
  readonly verb: HobVerb;
  readonly touch: 'metal' | 'water' | 'oil';
  /** Null for plain contact. */
  readonly material: MaterialName | null;
  readonly kilograms: number;
  /** In centimetres, against a vessel's wall. With none, the food lies on the vessel's floor. */
  readonly depth: number;
  /** The share of the heat that reaches the upper side of the food. */
  readonly upperShare: number;
  /** Into the food, in W/m²K. */
  readonly h: number;
  /** How greasy food gets in a second for each kelvin that this is too cool. */
  readonly greasiness: number;
  readonly smokingKelvin?: Span;
}

const FLAT = { ferrous: true, width: 2.25, rimLoss: 0.05, tilt: 0, breathes: false };

export const VESSELS = {
  cast_iron: { ...FLAT, name: 'Cast iron pan', material: 'castIron', kilograms: 2.4, wall: 4.5 },
  carbon_steel: { ...FLAT, name: 'Carbon steel pan', material: 'steel', kilograms: 1.5, wall: 4 },
  clad_pan: {
    ...FLAT,
    name: 'Five-ply pan',
    material: 'stainless',
    kilograms: 1.9,
    wall: 4.5,
    rimLoss: 0.01,
  },
  thin_aluminium: {
    ...FLAT,
    name: 'Aluminium pan',
    material: 'aluminium',
    ferrous: false,
    kilograms: 0.35,
    wall: 4,
    tilt: 0.04,
  },
  wok: {
    ...FLAT,
    name: 'Wok',
    material: 'steel',
    kilograms: 1.1,
    width: 2.4,
    wall: 9,
    rimLoss: 0.45,
    breathes: true,
  },
  saucepan: { ...FLAT, name: 'Saucepan', material: 'stainless', kilograms: 1, width: 2, wall: 10 },
  camp_pot: {
    ...FLAT,
    name: 'Camp pot',
    material: 'aluminium',
    ferrous: false,
    kilograms: 0.2,
    width: 1.8,
    wall: 8,
    tilt: 0.08,
    rimLoss: 0.2,
  },
  trivet: { ...FLAT, name: 'Trivet', material: 'castIron', kilograms: 0.6, wall: 0, rimLoss: 0.25 },
} satisfies Record<string, Vessel>;

const SHALLOW = {
  verb: 'fry',
  touch: 'metal',
  depth: 0,
  upperShare: 0.18,
  h: 85,
  greasiness: 0,
} as const;

export const MEDIA: Readonly<Record<'contact' | 'butter' | 'water' | 'oil', Medium>> = {
  contact: { ...SHALLOW, name: 'A dry pan', material: null, kilograms: 0 },
  butter: { ...SHALLOW, name: 'Butter', material: 'butter', kilograms: 0.015 },
  water: {
    name: 'Water',
    verb: 'boil',
    touch: 'water',
    material: 'water',
    kilograms: 1.2,
    depth: 6,
    upperShare: 1,
    h: 3000,
    greasiness: 0,
  },
  oil: {
    name: 'Oil',
    verb: 'deep_fry',
    touch: 'oil',
    material: 'canolaOil',
    kilograms: 1,
    depth: 5,
    upperShare: 1,
    h: 60,
    greasiness: 0.0011,
    smokingKelvin: { from: celsius(236), to: celsius(290) },
  },
};
