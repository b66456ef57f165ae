// Choices that belong to this browser and its machine, and so are no part of a save.
import { ifGiven } from '../browser/optional.ts';

type Preference = 'engine' | 'keepingAdvice';

export function preference(name: Preference): string | undefined {
  return ifGiven(() => localStorage.getItem(`toastsim.${name}`)) ?? undefined;
}

/** False if it could not be stored. */
export function setPreference(name: Preference, value: string): boolean {
  ifGiven(() => localStorage.setItem(`toastsim.${name}`, value));
  return preference(name) === value;
}
