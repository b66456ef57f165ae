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

test('the digit row works on a layout where it types other things', () => {
  expect(keyOf({ code: 'Digit2', key: 'é' })).toBe('2');
});
