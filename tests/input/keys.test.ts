import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';

import { KEY_USES } from '../../src/content/keys.ts';
import { keyFor, KeyMapSchema, keyOf, roleOf, withKey } from '../../src/game/keys.ts';

const ROLES = Object.keys(KEY_USES);

test('however the keys are moved, every use keeps a key of its own, and the map can be saved', () => {
  const move = fc.tuple(fc.constantFrom(...ROLES), fc.constantFrom(...ROLES, 'é', ';', 'pageup'));
  fc.assert(
    fc.property(fc.array(move, { minLength: 1 }), (moves) => {
      const map = moves.reduce((soFar, [role, key]) => withKey(soFar, role, key), {});
      const [lastRole, lastKey] = moves.at(-1);
      expect(keyFor(map, lastRole)).toBe(lastKey);
      expect(ROLES.map((role) => roleOf(map, keyFor(map, role)))).toEqual(ROLES);
      expect(v.is(KeyMapSchema, JSON.parse(JSON.stringify(map)))).toBe(true);
    }),
  );
});

test('a key that has been left does nothing of what it did', () => {
  expect(roleOf(withKey({}, 'f', ';'), 'f')).toBe(';');
});

test.each([
  [{ f: 'd' }, 'a key of its own'],
  [{ f: 'd', b: 'd', d: 'f' }, 'a key of its own'],
  [{ f: 'escape', escape: 'f' }, 'cannot be used'],
])('the saved map %j is refused', (map, message) => {
  expect(() => v.parse(KeyMapSchema, map)).toThrow(message);
});

test.each([
  ['the digit row of a French layout', 'Digit2', 'é', '2'],
  ['a Latin letter in another place', 'KeyQ', 'A', 'a'],
  ['a Russian letter', 'KeyF', 'А', 'f'],
  ['the Greek layout’s semicolon', 'KeyQ', ';', 'q'],
  ['a key held by an input method', 'KeyD', 'Process', 'd'],
  ['a key with no letter', 'Minus', '-', '-'],
])('%s is named for its use', (_, code, key, name) => {
  expect(keyOf({}, { code, key })).toBe(name);
});

test('a use that the player has moved to a Russian letter stays there', () => {
  const map = withKey({}, 'f', 'ф');
  expect(roleOf(map, keyOf(map, { code: 'KeyA', key: 'Ф' }))).toBe('f');
});
