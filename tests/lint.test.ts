// The layering and the determinism contract are held by the linter, so the linter is tested.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';

import { scratchFolder } from './support/scratch.ts';

const project = scratchFolder();
for (const path of ['.oxlintrc.json', '.ci/lint-rules.js', 'package.json'])
  cpSync(path, join(project, path));
for (const folder of ['stations/hob', 'stations/oven', 'sim'])
  mkdirSync(join(project, 'src', folder), { recursive: true });
writeFileSync(join(project, 'src/sim/circle.ts'), "export * from './q.ts';");
writeFileSync(
  join(project, 'src/sim/ring.ts'),
  "import type { R } from './r.ts'; export type Ring = R[];",
);

test.each([
  ['src/sim/a.ts', 'export const a = Math.exp(1);', 'Math.exp can differ'],
  ['src/heat/b.ts', 'export const b = 2 ** 0.5;', '** can differ'],
  ['src/stations/hob/bot/c.ts', 'export const c = Math.random();', 'Math.random can differ'],
  ['src/game/d.ts', 'export const d = Date.now();', "use of 'Date'"],
  ['src/scoring/e.ts', "export * from 'three';", 'no-restricted-imports'],
  ['src/sim/f.ts', "export * from '../content/days.ts';", 'may not import from src/content'],
  ['src/render/h.ts', 'export const h = (uv) => uv.x.add(0.01).sqrt();', 'Put .max(0) before'],
  [
    'src/foods/egg/present/i.ts',
    "export { pow }; import { pow } from 'three/tsl';",
    'Write .max(0).pow()',
  ],
  ['src/ui/g.ts', "export * from '../render/stage.ts';", 'may not import from src/render'],
  [
    'src/stations/hob/j.ts',
    "export * from '../oven/state.ts';",
    'may not import from src/stations/oven',
  ],
  [
    'src/stations/hob/k.ts',
    "export * from '../../foods/egg/food.ts';",
    'may not import from src/foods/egg',
  ],
  [
    'src/stations/hob/l.ts',
    "export * from './present/words.ts';",
    'may not import from src/stations/*/present',
  ],
  [
    'src/app/m.ts',
    "export * from '../stations/hob/state.ts';",
    'Shared code may not import from src/stations/hob',
  ],
  [
    'src/game/n.ts',
    "export const n = (focus) => focus === 'hob';",
    'Only its own folder may name the hob',
  ],
  [
    'src/ui/o.ts',
    'export const o = (stations) => stations.oven;',
    'Only its own folder may name the oven',
  ],
  [
    'src/stations/hob/p.ts',
    "export const p = { type: 'oven.door' };",
    'Only its own folder may name the oven',
  ],
  ['src/sim/q.ts', "export * from './circle.ts';", 'no-cycle'],
  ['src/sim/r.ts', "import type { Ring } from './ring.ts'; export type R = Ring[];", 'no-cycle'],
])('%s may not say: %s', (path, code, complaint) => {
  mkdirSync(dirname(join(project, path)), { recursive: true });
  writeFileSync(join(project, path), code);
  const { status, stdout } = spawnSync(
    process.execPath,
    [resolve('node_modules/oxlint/bin/oxlint'), path],
    { cwd: project, encoding: 'utf8' },
  );
  expect(stdout).toContain(complaint);
  expect(status).toBe(1);
});
