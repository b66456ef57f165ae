// The lab's stylesheets are in the game's page, so a selector with no scope would restyle the game.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const FOLDER = 'src/lab/styles';
const SCOPED = /^(:where\()?\.(lab(-[a-z]+)?|with-lab)(?![\w-])/;

function selectorsIn(css) {
  const lists = css.replaceAll(/\/\*[^]*?\*\//g, '').match(/[^{};]+(?=\{)/g);
  return lists
    .filter((list) => !list.trim().startsWith('@'))
    .flatMap((list) => list.split(/,(?![^(]*\))/))
    .map((selector) => selector.trim());
}

test.each(readdirSync(FOLDER))('%s styles nothing outside the lab', (file) => {
  const selectors = selectorsIn(readFileSync(`${FOLDER}/${file}`, 'utf8'));
  expect(selectors.length).toBeGreaterThan(0);
  expect(selectors.filter((selector) => !SCOPED.test(selector))).toEqual([]);
});
