import { expect, test } from 'vitest';

import { NODE_VALUES, SETTINGS } from '../../src/fire/api/schemas.ts';
import * as fire from '../../src/fire/index.ts';
import { outputOf, readPage } from '../support/doc-examples.ts';

const { page, examples } = readPage('fire.md');

test.each(examples)('docs/fire.md: line $line prints what it says', ({ code, stated }) => {
  expect(stated).not.toEqual([]);
  expect(outputOf(code)).toEqual(stated);
});

test('the page mentions every export, setting and node value', () => {
  const names = Object.keys({ ...fire, ...SETTINGS, ...NODE_VALUES });
  expect(names.filter((name) => !new RegExp(`\`(new )?${name}\\b`).test(page))).toEqual([]);
});
