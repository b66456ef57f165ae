import { expect, it } from 'vitest';
import * as heat from '../../src/heat/index.ts';
import { outputOf, readPage } from '../support/doc-examples.ts';

const { page, examples } = readPage('heat.md');

it.each(examples)('the example at line $line prints what it says', ({ code, stated }) => {
  expect(stated).not.toEqual([]);
  expect(outputOf(code)).toEqual(stated);
});

it('mentions every export and every material', () => {
  const names = [...Object.keys(heat), ...Object.keys(heat.HEAT_MATERIALS)];
  expect(names.filter((name) => !page.includes(name))).toEqual([]);
});
