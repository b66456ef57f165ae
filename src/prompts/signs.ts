// The words for what is smelt, felt and seen of food. Captions say them, and prompts and scripted cooks go by them.
import type { Task } from '../recipe/recipe.ts';
import { type Doneness, hasMiddle } from '../scoring/cooking.ts';
import { itemsSeen, type Pieces, shadeOf } from '../sim/glances.ts';
import { type Food, is } from '../sim/items/food.ts';
import type { ItemPercept, Percept } from '../sim/percept.ts';

/** Signs by name, weakest first. Each holds from its value up to the next. */
export type Scale<Sign extends string = string> = Readonly<
  Record<Sign, readonly [from: number, words: string]>
>;

export const SMELLS = {
  faint: [0.15, 'A faint, warm smell'],
  sweet: [0.45, 'A sweet smell, growing'],
  rich: [0.65, 'A rich, golden smell'],
  nutty: [0.85, 'A deep, nutty smell'],
} as const;

export const SMOKES = {
  catching: [0.1, 'A sharp smell. Something is catching'],
  thick: [0.5, 'Crackling. Thick smoke'],
} as const;

/** Of a pan or a fire, which may smoke while the food comes to no harm. */
export const HAZES = {
  thin: [SMOKES.catching[0], 'A thin haze of smoke'],
  thick: SMOKES.thick,
} as const;

export const STEAMS = {
  little: [0.1, 'A little steam'],
  hissing: [0.6, 'Steam hisses'],
} as const;

/** By firmness. */
export const POKES = {
  dented: [0, 'Poke: the dent stays'],
  filling: [0.2, 'Poke: the dent half fills'],
  slow: [0.3, 'Poke: it comes back slowly'],
  stirring: [0.4, 'Poke: it starts to spring'],
  springy: [0.5, 'Poke: it springs back'],
  pushing: [0.6, 'Poke: it pushes back'],
  firm: [0.7, 'Poke: it is firm'],
  tight: [0.8, 'Poke: it is tight'],
  stiff: [0.9, 'Poke: it hardly gives'],
  set: [1, 'Poke: it is set right through'],
} as const;

export type Feel = keyof typeof POKES;

/** What the prompts tell a player to wait for, by the least °C of an ordered middle. */
const FEELS: readonly (readonly [fromCelsius: number, feel: Feel])[] = [
  [46, 'slow'],
  [51, 'stirring'],
  [56, 'springy'],
  [61, 'pushing'],
  [66, 'firm'],
  [71, 'tight'],
  [76, 'stiff'],
  [81, 'set'],
];

/** With no °C, it is to be cooked through. */
export function feelFor({ core = Infinity }: Doneness): Feel {
  return FEELS.findLast(([from]) => core >= from)?.[1] ?? 'filling';
}

/** To follow "when": "it springs back". */
export function feelWordsFor(wanted: Doneness): string {
  return POKES[feelFor(wanted)][1].replace('Poke: ', '');
}

/** By the browning of food with a skin. */
export const SKINS = {
  bubbling: [0.15, 'Juices bubble'],
  blistered: [0.42, 'Skins blister and pop'],
  caramel: [0.61, 'A smell of caramel'],
  sagging: [0.76, 'They sigh, and start to sag'],
} as const;

/** Beads are small, and on a phone their colour is hard to tell. */
export const JUICES = {
  red: [0.1, 'The juice is still red'],
  pink: [0.5, 'The juice is still pink'],
  turning: [0.8, 'The juice is turning golden'],
  golden: [1, 'The juice has turned golden'],
} as const;

/** Null if there is no value, or it is too slight to notice. */
export function signAt<Sign extends string>(scale: Scale<Sign>, value: number | null): Sign | null {
  const signs = Object.keys(scale) as Sign[];
  return signs.findLast((sign) => value !== null && value >= scale[sign][0]) ?? null;
}

export function wordsAt(scale: Scale, value: number | null): string {
  return scale[signAt(scale, value) ?? '']?.[1] ?? '';
}

/** Whether what was noticed is that sign or a later one. */
export function hasReached<Sign extends string>(
  scale: Scale<Sign>,
  sign: NoInfer<Sign>,
  noticed: NoInfer<Sign> | null,
): boolean {
  return noticed !== null && scale[noticed][0] >= scale[sign][0];
}

export function smellOf({ cues }: Pick<ItemPercept, 'cues'>): keyof typeof SMELLS | null {
  return signAt(SMELLS, cues.aroma);
}

/** Whether any of them has come to that smell, or to smoke: where the heat is uneven, one part catches first. */
export function smells(pieces: Pieces, smell: keyof typeof SMELLS): (percept: Percept) => boolean {
  return (percept) =>
    itemsSeen(pieces, percept).some(
      (seen) => hasReached(SMELLS, smell, smellOf(seen)) || smokeOf(seen) !== null,
    );
}

export function smokeOf({ cues }: Pick<ItemPercept, 'cues'>): keyof typeof SMOKES | null {
  return signAt(SMOKES, cues.smoke);
}

/** Null while no finger is on it. */
export function pokeOf({ firmness }: ItemPercept): keyof typeof POKES | null {
  return signAt(POKES, firmness);
}

/** Of those that are in view, together. */
export function skinsOf(items: readonly ItemPercept[]): keyof typeof SKINS | null {
  const cells = items.flatMap(({ picture }) => picture ?? []);
  return signAt(SKINS, cells.length > 0 ? shadeOf(cells) : null);
}

/** Of the least cooked of those that are in view. */
export function juiceOf(items: readonly ItemPercept[]): keyof typeof JUICES | null {
  const juices = items.flatMap(({ juice }) => juice ?? []);
  return signAt(JUICES, juices.length > 0 ? Math.min(...juices) : null);
}

/** Whether its middle is told by the juice, and not by a poke. */
export function goesByJuice({ core }: Doneness, food: Pick<Food, 'traits'>): boolean {
  return core === undefined && is(food, 'flesh');
}

/** Those whose juice matters. */
export function toCookThrough(
  items: readonly ItemPercept[],
  tasks: readonly Task<Doneness>[],
): ItemPercept[] {
  const ids = tasks.flatMap(({ wanted, portion }) => (wanted.through ? portion.ids : []));
  return items.filter(({ id }) => ids.includes(id));
}

/** Whether the middle is ready, by the words for its juice or its feel. Null if that cannot be told just now. */
export function isReadyInside(wanted: Doneness, item: ItemPercept): boolean | null {
  if (!hasMiddle(wanted)) return true;
  if (wanted.core === undefined && item.juice !== null) return juiceOf([item]) === 'golden';
  return item.firmness === null ? null : hasReached(POKES, feelFor(wanted), pokeOf(item));
}
