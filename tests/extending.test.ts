// The worked examples of docs/adding-a-*.md, in a copy of the project: checked, built, played and drawn.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';

import { launchChrome } from './support/browser.ts';
import { dropFile } from './support/game-page.ts';
import { devServer, projectCopy } from './support/project-copy.ts';

const EXAMPLES = [
  {
    page: 'adding-a-food',
    folder: 'src/foods/cake/',
    lists: { id: 'potato_cake', verbs: ['roast', 'fry', 'grill'] },
  },
  {
    page: 'adding-a-station',
    folder: 'src/stations/steamer/',
    lists: { id: 'mackerel', verbs: ['steam'] },
  },
].map((example) => {
  const text = readFileSync(`docs/${example.page}.md`, 'utf8');
  const blocks = [...text.matchAll(/^`([\w./-]+)`:\n\n```(\w+)\n(.*?)^```/gms)].map(
    ([, path, kind, code]) => ({ path, kind, code }),
  );
  const of = (wanted) => blocks.filter(({ kind }) => kind === wanted);
  return { ...example, files: of('ts'), diffs: of('diff'), day: of('json')[0].code };
});

const root = projectCopy();
const node = (...args) => execFileSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
const toastsim = (...args) => JSON.parse(node('dist/node/cli.js', ...args, '--json'));

for (const { files, diffs, page, day } of EXAMPLES) {
  for (const { path, code } of files) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), code);
  }
  for (const { path, code } of diffs) {
    const [kept, added] = code.split('\n').map((line) => `${line.slice(1)}\n`);
    writeFileSync(
      join(root, path),
      readFileSync(join(root, path), 'utf8').replace(kept, kept + added),
    );
  }
  writeFileSync(join(root, `${page}.json`), day);
}

const [address] = (await devServer(root)).resolvedUrls.local;
const browser = await launchChrome();
afterAll(() => browser.close());
beforeAll(() => void node(resolve('node_modules/vite/bin/vite.js'), 'build', '--ssr'));

test('the examples pass the type check and the linter', () => {
  expect(node(resolve('node_modules/typescript/bin/tsc'))).toBe('');
  const folders = EXAMPLES.map(({ folder }) => folder);
  expect(
    node(resolve('node_modules/oxlint/bin/oxlint'), '--deny-warnings', ...folders),
  ).not.toMatch(/: error|×/);
});

describe.each(EXAMPLES)('$page', ({ page: name, folder, lists, files, diffs, day }) => {
  test('touches one folder and one line', () => {
    expect(files.length).toBeGreaterThan(1);
    expect(files.filter(({ path }) => !path.startsWith(folder))).toEqual([]);
    expect(diffs.flatMap(({ code }) => code.match(/^[+-].*/gm))).toHaveLength(1);
  });

  test('is in the pantry, and the careful cook gets an S that can be verified', () => {
    expect(toastsim('pantry')).toContainEqual(
      expect.objectContaining({ ...lists, verbs: expect.arrayContaining(lists.verbs) }),
    );
    const played = toastsim(
      'play',
      `${name}.json`,
      '--cook',
      'careful',
      '--record',
      `${name}.replay.json`,
    );
    expect(played.grade).toBe('S');
    expect(toastsim('verify', `${name}.replay.json`).hash).toBe(played.hash);
  });

  test('is drawn by the page, from its first frame to the verdict', async () => {
    const page = await browser.newPage({
      viewport: { width: 800, height: 450 },
      reducedMotion: 'reduce',
    });
    const faults = [];
    page.setDefaultTimeout(120_000);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    await page.goto(`${address}?cook=careful&clock=manual&backend=cpu`);
    await page.evaluate(() => window.toastsim.ready);
    await dropFile(page, 'day.json', day);
    await page.getByText(JSON.parse(day).title).first().waitFor();
    for (const ticks of [400, 1e6])
      await page.evaluate((count) => window.toastsim.step(count), ticks);
    expect((await page.evaluate(() => window.toastsim.state())).result.grade).toBe('S');
    expect(faults).toEqual([]);
    await page.close();
  });
});
