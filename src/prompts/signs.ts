// The words for what is smelt, felt and seen of food. Captions say them, and prompts and scripted cooks go by them.
import type { Task } from '../recipe/recipe.ts';
import type { Doneness } from '../scoring/cooking.ts';
import { shadeOf } from '../sim/glances.ts';
import type { ItemPercept } from '../sim/percept.ts';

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

export const STEAMS = {
  little: [0.1, 'A little steam'],
  hissing: [0.6, 'Steam hisses'],
} as const;

/** By firmness. */
export const POKES = {
  dented: [0, 'Poke: the dent stays'],
  slow: [0.3, 'Poke: it comes back slowly'],
  springy: [0.45, 'Poke: it springs back'],
  firm: [0.65, 'Poke: it is firm'],
} as const;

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

/** Those whose juice matters. */
export function toCookThrough(
  items: readonly ItemPercept[],
  tasks: readonly Task<Doneness>[],
): ItemPercept[] {
  const ids = tasks.flatMap(({ wanted, portion }) => (wanted.through ? portion.ids : []));
  return items.filter(({ id }) => ids.includes(id));
}
