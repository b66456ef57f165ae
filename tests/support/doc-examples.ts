import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';

import * as fire from '../../src/fire/index.ts';
import * as heat from '../../src/heat/index.ts';

/** A page of docs/, and its examples with what their `→` comments say that they print. */
export function readPage(name) {
  const page = readFileSync(new URL(`../../docs/${name}`, import.meta.url), 'utf8');
  const examples = [...page.matchAll(/^```js\n(.*?)^```/gms)].map(({ index, 1: code }) => ({
    line: page.slice(0, index).split('\n').length,
    code,
    stated: [...code.matchAll(/\/\/ → (.*)/g)].map((match) => match[1]),
  }));
  return { page, examples };
}

export function outputOf(code) {
  const output = [];
  const log = (...values) => output.push(values.join(' '));
  const script = code.replaceAll(
    /import (\{.*?\}) from 'toastsim\/(\w+)';/gs,
    'const $1 = libraries.$2;',
  );
  runInNewContext(`'use strict'; ${script}`, { libraries: { fire, heat }, console: { log } });
  return output;
}
