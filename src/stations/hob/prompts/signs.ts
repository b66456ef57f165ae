// The hob's signs, as its captions word them. Its prompts and its scripted cook go by the same.
import type { Doneness } from '../../../scoring/cooking.ts';
import { type Percept, seenOf } from '../../../sim/percept.ts';
import { RULES } from '../rules/hob.ts';
import type { HobPercept } from '../rules/percept.ts';

/** At half heat, a boil stays between these. */
export const FOAM = { boiling: 0.1, climbing: 0.6 };
export const SHIMMER = { starting: 0.3, plain: 0.5 };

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
