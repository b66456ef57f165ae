// The hob's signs, as its captions word them. Its prompts and its scripted cook go by the same.
import { circle, GRID_MIDDLE, type Point } from '../../../engine/math/geometry.ts';
import { SMELLS } from '../../../prompts/signs.ts';
import type { Doneness } from '../../../scoring/cooking.ts';
import { BUBBLES_OPEN_FROM } from '../../../sim/items/liquid.ts';
import { type ItemPercept, type Percept, seenOf } from '../../../sim/percept.ts';
import type { FilmPercept } from '../rules/film/sensing.ts';
import { RULES } from '../rules/hob.ts';
import type { HobPercept } from '../rules/percept.ts';

const GOLDEN = 0.5;
const SMELL_PER_SHADE = 1.5;

/** At half heat, a boil stays between these. */
export const FOAM = { boiling: 0.1, climbing: 0.6 };
export const SHIMMER = { starting: 0.3, plain: 0.5 };

/** How far a film has set when scrambled egg holds together, and when no wet is left to see. */
export const SET_SEEN = { holding: 0.65, all: 0.9 };

/** How a side that cannot be seen smells as it comes to a shade. Golden is rich, and it goes on from there. */
export function smellOf(browning: number): number {
  return SMELLS.rich[0] + SMELL_PER_SHADE * (browning - GOLDEN);
}

/** Char has no smell of its own, so smoke counts as well past it. */
export function smellsOf(browning: number, { cues }: ItemPercept): boolean {
  return cues.aroma >= smellOf(browning) || cues.smoke > 0;
}

export function isTimeToFlip({ makes, set }: FilmPercept): boolean {
  return set >= (makes === 'cake' ? BUBBLES_OPEN_FROM : SET_SEEN.all);
}

/** Once round the pan, so far from its middle, and ending where it began. */
export function lapOf(radius: number): Point[] {
  const ring = circle(GRID_MIDDLE, radius).filter((_, corner) => corner % 2 === 0);
  return [...ring, ring[0]!];
}

/** The dial that cooks a middle and browns no further. A middle past these °C needs a notch more. */
export const GENTLE = { dial: 3, more: 4, upToCelsius: 60 };

export function gentleDialFor({ core = Infinity }: Doneness): number {
  return core > GENTLE.upToCelsius ? GENTLE.more : GENTLE.dial;
}

/** For a prompt's `when`. */
export function onSeeing(isSo: (hob: HobPercept) => boolean): (percept: Percept) => boolean {
  return (percept) => isSo(seenOf(RULES, percept));
}

export const isBoiling = ({ foam }: Pick<HobPercept, 'foam'>): boolean => foam >= FOAM.boiling;
