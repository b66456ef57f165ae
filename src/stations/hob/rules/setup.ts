// Source, vessel, medium and food are independent data. No pairing of them has code of its own.
import type { MaterialName } from '../../../heat/core.ts';
import type { Outline } from '../../../engine/math/geometry.ts';
import type { Food } from '../../../sim/cooking.ts';
import type { Slab } from '../../../sim/items/inside.ts';
import type { SourceProfile } from '../../../sim/sources/source.ts';

export interface Vessel {
  readonly name: string;
  readonly material: MaterialName;
  readonly ferrous: boolean;
  readonly kilograms: number;
  /** How much cooler its rim is than its middle, 0..1. */
  readonly rimLoss: number;
  /** How far it leans, which makes one side hotter, 0..1. */
  readonly tilt: number;
  /** In centimetres. With none it holds no liquid. */
  readonly wall: number;
  /** Whether a toss at its peak of heat earns wok hei. */
  readonly breathes: boolean;
}

/** What carries heat from the vessel to the food. */
export interface Medium {
  readonly name: string;
  /** Null for plain contact. */
  readonly liquid: 'water' | 'canolaOil' | null;
  readonly kilograms: number;
  /** In centimetres, against a vessel's wall. */
  readonly depth: number;
  /** The share of the heat that reaches the upper side of the food. */
  readonly upperShare: number;
  /** Into the food, in W/m²K. */
  readonly h: number;
  /** How greasy food gets in a second for each kelvin that this is too cool. */
  readonly greasiness: number;
}

export type HobTool = 'spatula' | 'tongs' | 'basting_spoon' | 'ladle' | 'wooden_spoon';

export interface HobFood extends Food, Slab {
  readonly name: string;
  /** Which look and which of the judge's lines it has. */
  readonly kind: 'steak' | 'stirFry' | 'egg' | 'chips' | 'bacon' | 'fish';
  /** What it is put in, turned and taken out with. */
  readonly tool: HobTool;
  /** Its pieces, in its own grid's coordinates. */
  readonly outlines: readonly Outline[];
  /** Whether its pieces are tossed, and not turned over as one. */
  readonly loose: boolean;
  /** How many helpings those are, in order. With more than one, the cook chooses how many to use. */
  readonly helpings: number;
  /** The width of its grid, as a share of the vessel's. */
  readonly size: number;
  /** How hard a helping draws on the vessel's heat, against the vessel's own loss to the air. */
  readonly draw: number;
  /** Fat rendered in a second at full heat. A pool of 1 catches over a flame. */
  readonly fat: number;
}

export interface HobSetup {
  /** With none, the vessel gets the dial at once. */
  readonly source: SourceProfile | null;
  /** Those to hand, by id. The first starts on the hob. */
  readonly vessels: Readonly<Record<string, Vessel>>;
  readonly medium: Medium;
  readonly food: HobFood;
  readonly hasButter: boolean;
  readonly hasSalt: boolean;
  /** How long the sand glass runs, or zero for none. */
  readonly glassSeconds: number;
}
