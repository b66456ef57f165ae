// The player's own keys. The game knows only default keys, which are here called roles.
import * as v from 'valibot';

import { FIXED_KEYS } from '../content/keys.ts';

export type Device = 'mouse' | 'touch' | 'keys' | 'pad';

/** From role to key, for those that have moved. Keys only ever change places, so no role is lost. */
export type KeyMap = Readonly<Record<string, string>>;

const LONGEST_KEY_NAME = 24;

export function canBeChosen(key: string): boolean {
  return (
    key.length <= LONGEST_KEY_NAME && !['', 'dead', 'unidentified', ...FIXED_KEYS].includes(key)
  );
}

const Key = v.pipe(v.string(), v.check(canBeChosen, 'cannot be used as a key'));

export const KeyMapSchema = v.pipe(
  v.record(Key, Key),
  v.check((map) => {
    const keys = new Set(Object.values(map));
    return Object.keys(map).every((role) => keys.has(role));
  }, 'must give each use a key of its own'),
);

export function keyFor(map: KeyMap, role: string): string {
  return map[role] ?? role;
}

export function roleOf(map: KeyMap, key: string): string {
  return Object.keys(map).find((role) => map[role] === key) ?? key;
}

/** Whatever had that key takes the one that this role leaves. */
export function withKey(map: KeyMap, role: string, key: string): KeyMap {
  const swapped = { ...map, [roleOf(map, key)]: keyFor(map, role), [role]: key };
  return Object.fromEntries(Object.entries(swapped).filter(([from, to]) => from !== to));
}

/** The name of a pressed key: what it types, or where that is no Latin letter, the letter at its place. */
export function keyOf(
  map: KeyMap,
  { code, key }: { readonly code: string; readonly key: string },
): string {
  // On some layouts the digits need Shift, and the row should work without it.
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  const typed = key.toLowerCase();
  const stands = /^[a-z]$/.test(typed) || Object.values(map).includes(typed);
  const letter = stands ? undefined : /^Key([A-Z])$/.exec(code)?.[1]?.toLowerCase();
  return digit ?? letter ?? typed;
}
