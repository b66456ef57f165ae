import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import * as heat from '../../src/heat/index.ts';

const PAGE = readFileSync(new URL('../../docs/heat.md', import.meta.url), 'utf8');

const examples = [...PAGE.matchAll(/^```js\n(.*?)^```/gms)].map((match) => ({
  line: PAGE.slice(0, match.index).split('\n').length,
  code: match[1]!,
}));

function outputOf(code: string): string[] {
  const output: string[] = [];
  const log = (...values: unknown[]): number => output.push(values.join(' '));
  const script = code.replace(/import (\{.*?\}) from 'toastsim\/heat';/s, 'const $1 = heat;');
  runInNewContext(`'use strict'; ${script}`, { heat, console: { log } });
  return output;
}

it.each(examples)('the example at line $line prints what it says', ({ code }) => {
  const stated = [...code.matchAll(/\/\/ → (.*)/g)].map((match) => match[1]);
  expect(stated).not.toEqual([]);
  expect(outputOf(code)).toEqual(stated);
});

it('mentions every export and every material', () => {
  const names = [...Object.keys(heat), ...Object.keys(heat.HEAT_MATERIALS)];
  expect(names.filter((name) => !PAGE.includes(name))).toEqual([]);
});
