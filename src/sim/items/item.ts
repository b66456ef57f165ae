// An item is one piece of a food. It owns its faces, its inside, its coats and its history.
import type { Outline, Point } from '../../engine/math/geometry.ts';
import type { Cues, FaceReading } from '../cues.ts';
import type { Mirroring } from '../sources/pattern.ts';
import type { Chopped } from './chopped.ts';
import { type Food, is, type Measurements } from './food.ts';
import type { Inside, Side } from './inside.ts';

/** Something spread on a face. */
export interface Coat {
  /** The id of what it is. */
  readonly of: string;
  /** Which look and which of the judge's lines it has. */
  readonly kind: string;
  readonly side: Side;
  /** Whose `spread` it is. A face's first coat lies in the face's own, and a later one has another. */
  readonly surface: number;
  /** How much of it can melt into the face, as a thickness. */
  readonly soak: number;
}

/** A scattered bit, such as rind, in the item's grid coordinates. */
export interface Bit extends Point {
  readonly side: Side;
  /** Gives it a shape and a lie of its own. */
  readonly seed: number;
}

/** What one way of cooking has done to an item. */
export interface Progress {
  readonly seconds: number;
  /** What it has added to the mean of the faces. */
  readonly browning: number;
  /** The kelvin that it has added to the middle. */
  readonly warming: number;
}

/** A food that an item has been, and the verb that ended that. */
export interface Form {
  readonly food: string;
  readonly verb: string;
  readonly tick: number;
  /** The items that it took in then, each as the foods that it had been and the verbs between them. */
  readonly with?: readonly { readonly food: string; readonly verbs: readonly string[] }[];
}

/** Something that has been done to an item, as a step would name it. */
export interface Deed {
  readonly verb: string;
  /** The id of what it was done with, such as a spread. */
  readonly with?: string;
  /** When it was last being done. */
  tick: number;
}

export interface Item {
  readonly id: string;
  /** The name that the recipe calls it by. */
  readonly portion: string;
  /** The id of its food, which may not be the one that was ordered. */
  food: string;
  /** What it was before, earliest first. */
  was?: readonly Form[];
  /** It is replaced whole, and never changed in place. */
  own?: Measurements;
  /** The pieces that a knife has made of it. `inside` is then that of the thickest. */
  chopped?: Chopped;
  /** Gives it an outline and a look of its own. */
  readonly seed: number;
  /** Surfaces, both in the front's grid coordinates. So are all its others. */
  readonly faces: readonly [front: number, back: number];
  /** The bitterness and ash on each face: a surface, once there is any. */
  readonly stains: [front: number | null, back: number | null];
  /** Any other surfaces that are its own, by what they are for. */
  extras?: Record<string, number>;
  /** Lowest first. */
  readonly coats: Coat[];
  bits: Bit[];
  inside: Inside;
  helpings: number;

  /** Where it is, or is on its way to. */
  slot: string;
  /** The middle of its grid, in that slot's grid coordinates. */
  at: Point;
  /** The tick at which it gets there, or got there. */
  arrivalTick: number;
  /** Until it is first moved or heated, it waits as it came from the fridge. */
  fresh: boolean;
  /** Whether its back is uppermost, after a half turn about its y axis. */
  flipped: boolean;
  /** Whether it has had a half turn in its own plane. */
  turned: boolean;
  flipTick: number | null;
  pokeTick: number | null;
  /** The edition of the heat map that each face holds, or null once it has moved. */
  readonly mapped: [front: number | null, back: number | null];

  doneness: [front: FaceReading, back: FaceReading];
  /** What a poke would tell, from 0 raw to 1 well done. */
  firmness: number;
  /** Juice standing on top, 0..1. It sinks back as the food rests. */
  beads: number;
  /** From 0, through pink, to 1 when the juice runs golden. */
  juice: number;
  /** Oil taken up, 0..1. */
  grease: number;
  cues: Cues;
  /** By each verb that has cooked it. */
  readonly cooked: Record<string, Progress>;
  /** One for each verb, or each thing that it was done with. Those in `was` are not among them. */
  readonly deeds: Deed[];
  /** Counts of what has been done to it, such as flips. A station may keep its own here. */
  readonly history: Record<string, number>;
  /** Where it last came from, and when it left. */
  readonly show: {
    from: { readonly slot: string; readonly at: Point; readonly tick: number } | null;
  };
}

/** The parts of a scene in which foods and items are looked up. */
type WithFoods = { readonly setup: { readonly foods: Readonly<Record<string, Food>> } };
type WithItems = { readonly kitchen: { readonly items: readonly Item[] } };

const MEASURED = new WeakMap<Measurements, { readonly of: Food; readonly food: Food }>();

/** With the item's own measurements. */
export function foodOf({ food: id, own }: Item, { setup }: WithFoods): Food {
  const of = setup.foods[id]!;
  if (!own) return of;
  const known = MEASURED.get(own);
  if (known?.of === of) return known.food;
  const food = { ...of, ...own, cut: (seed: number) => own.outlines ?? of.cut(seed) };
  MEASURED.set(own, { of, food });
  return food;
}

/** Whether a verb has made another food of it. */
export function hasBecome({ was = [] }: Item, verb: string): boolean {
  return was.some((form) => form.verb === verb);
}

export function itemCalled(id: string, { kitchen }: WithItems): Item | undefined {
  return kitchen.items.find((item) => item.id === id);
}

export function itemsOf(portion: string, { kitchen }: WithItems): Item[] {
  return kitchen.items.filter((item) => item.portion === portion);
}

/** The side that is uppermost, or toward the cook, and then the other. */
export function sidesOf({ flipped }: Item): readonly [upper: Side, lower: Side] {
  return flipped ? [1, 0] : [0, 1];
}

/** Which axes of its grid run against those of what it lies on. */
export function mirroringOf({ flipped, turned }: Pick<Item, 'flipped' | 'turned'>): Mirroring {
  return { x: flipped !== turned, y: turned };
}

export function upperFace(item: Item): number {
  return item.faces[sidesOf(item)[0]];
}

export function lowerFace(item: Item): number {
  return item.faces[sidesOf(item)[1]];
}

/** Those that can be cooked, and are judged. */
export function bareSides(food: Food): readonly Side[] {
  return is(food, 'dish') ? [0] : [0, 1];
}

/** The mean of its faces, as the probes last had it. */
export function browningOf({ doneness: [front, back] }: Item, food?: Food): number {
  return food && is(food, 'dish') ? front.browning : (front.browning + back.browning) / 2;
}

/** What an item's history counts the bites out of it under, whoever took them. */
export const BITTEN = 'bites';

export function countOf({ history }: Item, what: string): number {
  return history[what] ?? 0;
}

export function addToHistory(item: Item, what: string, amount = 1): void {
  item.history[what] = countOf(item, what) + amount;
}

export function noteDeed({ deeds }: Item, deed: Deed): void {
  const earlier = deeds.find((each) => each.verb === deed.verb && each.with === deed.with);
  if (earlier) earlier.tick = deed.tick;
  else deeds.push(deed);
}

export function outlinesOf({ seed, helpings }: Item, food: Food): readonly Outline[] {
  const all = food.cut(seed);
  return all.slice(0, Math.ceil((all.length * helpings) / food.helpings));
}

/** Lowest first. */
export function coatsOn({ coats }: Item, side: Side): Coat[] {
  return coats.filter((coat) => coat.side === side);
}
