import type { SurfaceKind } from '../../engine/fields/layout.ts';
import type { Outline, Point } from '../../engine/math/geometry.ts';
import type { Ramp } from '../../engine/math/ramp.ts';
import type { Drawn, Varying } from '../variation.ts';
import type { Body } from './inside.ts';

/** What slots and stations go by, so that none of them knows a food by name. */
export type Trait =
  /** Cut from a loaf. It stands in a toaster, and takes a spread. */
  | 'slice'
  /** Many small pieces, which are tossed, and fall through a grate. */
  | 'loose'
  /** It firms under a finger, and shows juice. */
  | 'flesh'
  /** It has to be cooked through, even where it is only to be warmed in a stack. */
  | 'unsafeRaw'
  /** It does no harm raw, but nobody would eat it so. */
  | 'inedibleRaw'
  /** Nothing can be seen or felt of its inside. */
  | 'shell'
  /** It sits in a glass dish, and so has one face. */
  | 'dish'
  /** Its dish is a glass, out of which it is sprinkled when it is put on another item. */
  | 'drink'
  /** Shreds, which cannot be picked off another item once they lie on it. */
  | 'scattered'
  /** Cheese, which is browned from above. Its `melt` says how it runs. */
  | 'melts'
  /** Nothing will stay on top of it. */
  | 'rolls';

/** Nothing gets darker past this browning. */
export const BLACKEST_BROWNING = 1.6;

/** How a cheese runs when it is hot. */
export interface Melt {
  /** At 70 °C, against cheddar's. */
  readonly fluidity: number;
  /** How steeply that rises with temperature, in kJ/mol. */
  readonly activation: number;
  /** How readily it lifts into blisters, against cheddar. */
  readonly blistering: number;
}

/** How a liquid lies in a pan. A depth of 1 is about 12 mm. */
export interface Film {
  /** Of one helping, in texels × depth. */
  readonly volume: number;
  /** The depth that sets in a second on metal at 160 °C, and the share of that pace lost for each depth set. */
  readonly setting: number;
  readonly insulation: number;
  /** What is done with it there: it is left whole about its yolk, stirred, or ladled out to rise or to be spread thin. */
  readonly makes: 'egg' | 'curds' | 'cake' | 'sheet';
}

/** What a verb makes of a food and all that a step names with it. */
export interface Mixture {
  /** The families or kinds of food that it cannot do without. */
  readonly needs: readonly string[];
  /** How many items come of it, if a step does not say. */
  readonly makes: number;
}

/** What a grater makes. */
export interface Shreds {
  /** Of one, in texels, and as the depth of a film. */
  readonly length: number;
  readonly breadth: number;
  readonly depth: number;
  /** How many a stroke sheds, and how many to a square grid width are enough to cover something. */
  readonly perStroke: number;
  readonly enough: number;
  /** How much of it sticks to a grater when it is warm, against cheddar. */
  readonly smearing: number;
  /** Of zest: the strokes in one place that go through the skin to the pith. */
  readonly skinStrokes?: number;
}

/** A row of data. Every number in it can be tuned. */
export interface FoodRow extends Body, Varying {
  readonly name: string;
  /** One piece, within a sentence: "sausage". */
  readonly noun: string;
  /** What it is called instead, on a day when a step does this verb to it. */
  readonly nouns?: Readonly<Record<string, string>>;
  /** Which of its family's looks, and of the judge's lines, it has. */
  readonly kind: string;
  readonly traits: readonly Trait[];
  /** What its faces are made of. */
  readonly surface: SurfaceKind;
  /** Its pieces, in its own grid's coordinates. */
  readonly outlines: readonly Outline[];
  /** How many helpings those are, in order. With more than one, the cook chooses how many to use. */
  readonly helpings: number;
  /** How many items a recipe gets if it does not say. */
  readonly count: number;
  /** Of its grid, in slice widths. */
  readonly width: number;
  /** Half the room that it needs beside another, in its own grid's widths. */
  readonly room: Point;
  readonly startDryness: number;
  /** How fast it dries, and how fast it browns once dry, against white bread. */
  readonly drying: number;
  readonly sugar: number;
  /** How hard a helping draws on a vessel's heat, against the vessel's own loss to the air. */
  readonly draw: number;
  /** Fat rendered in a second at full heat, on metal and over a fire. A pool of 1 catches. */
  readonly fat: number;
  readonly drip: number;
  /** The browning past which it drips. */
  readonly rendersFrom: number;
  /** How much it wets what it lies on, and how much of a flake of ash sticks to it, 0..1. */
  readonly wetness: number;
  readonly ashSticks: number;
  /** The middle is cooked through, and the juice turns golden, from here. */
  readonly throughKelvin: number;
  /** The browning at which a skin blisters, and at which the flesh under it gives way. */
  readonly skin?: { readonly blisterFrom: number; readonly collapseFrom: number };
  /** Of a fruit: what it weighs, the share of that which is juice, and how many pips it has. */
  readonly grams?: number;
  readonly juiciness?: number;
  readonly pips?: number;
  /** How readily its pith comes away, against an orange's. */
  readonly pithiness?: number;
  /** In newtons for each metre of blade: the push that cuts it with no sawing, and the most that it bears unsquashed. */
  readonly toughness?: number;
  readonly crushStrength?: number;
  readonly melt?: Melt;
  /** A liquid is in a cup until it goes into a pan. Its `runniness` is its film's mobility. */
  readonly film?: Film;
  readonly runniness?: number;
  /** By verb: it takes in the other items of the step. Of several that would, the one that needs most does. */
  readonly gathers?: Readonly<Record<string, Mixture>>;
  readonly shreds?: Shreds;
  /** What it is lifted and turned with. */
  readonly tool: 'spatula' | 'tongs' | 'ladle' | 'wooden_spoon';
  /** Its colour by browning, and where it is cut by the hottest that it has been there. */
  readonly ramp: Ramp;
  readonly insideRamp: Ramp;
  /** The same for what lies about its middle, if that is something else: an egg's white. */
  readonly outerRamp?: Ramp;
  /** What a ticket calls it once browned, and its middle from each °C upward. */
  readonly browned?: string;
  readonly coreNames?: readonly (readonly [fromCelsius: number, name: string])[];
  /** The verbs that suit it, each with what a step wants of it unless the step says otherwise. */
  readonly verbs: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
  /** By verb: the id of the food that it is afterwards, as an egg once cracked. */
  readonly becomes?: Readonly<Record<string, string>>;
  /** By verb: the food that it comes as when that is its first step, as an orange comes halved. */
  readonly readyAs?: Readonly<Record<string, string>>;
  /** It is only what another food becomes, so no shelf has it and no day file names it. */
  readonly prepared?: true;
  /** Why a verb does not suit it, where there is more to say than that. */
  readonly unsuited?: Readonly<Record<string, string>>;
}

/** As it is in one try. All its pieces are alike in that, as they come from one loaf or one packet. */
export interface Food extends FoodRow, Drawn<FoodRow> {
  readonly id: string;
  /** Its folder under `foods`. */
  readonly family: string;
  /** The outlines of one item. Most foods are cut the same every time. */
  cut(seed: number): readonly Outline[];
}

/** What one item can have in place of its food's, for the way that it was cut or poured. */
export type Measurements = Partial<
  Pick<
    FoodRow,
    'outlines' | 'width' | 'room' | 'thicknessMetres' | 'drying' | 'sugar' | 'draw' | 'wetness'
  >
>;

/** Of some things that a verb is done to together, the one that takes in the rest. */
export function gathererOf<Thing>(
  things: readonly Thing[],
  verb: string,
  rowOf: (thing: Thing) => FoodRow,
): Thing | undefined {
  const needs = (thing: Thing): number => rowOf(thing).gathers?.[verb]?.needs.length ?? -1;
  return things.filter((thing) => needs(thing) >= 0).toSorted((a, b) => needs(b) - needs(a))[0];
}

export function is({ traits }: Pick<FoodRow, 'traits'>, trait: Trait): boolean {
  return traits.includes(trait);
}
