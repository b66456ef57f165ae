// What the project says of other people's machines is true.
import { subset } from 'semver';
import { expect, test } from 'vitest';

import lock from '../package-lock.json';
import { engines } from '../package.json';

test('every version of Node that we name is one that every dependency names', () => {
  const needs = Object.entries(lock.packages).filter(([, each]) => each.engines?.node);
  const narrower = needs.filter(([, each]) => !subset(engines.node, each.engines.node));
  expect(needs.length).toBeGreaterThan(100);
  expect(narrower.map(([name, each]) => `${name} ${each.engines.node}`)).toEqual([]);
});
