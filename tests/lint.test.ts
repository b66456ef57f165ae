// The layering and the determinism contract are held by the linter, so the linter is tested.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';

import { scratchFolder } from './support/scratch.ts';

const project = scratchFolder();
for (const path of ['.oxlintrc.json', '.ci/lint-rules.js', 'package.json'])
  cpSync(path, join(project, path));

test.each([
  ['src/kitchen/a.ts', 'export const a = Math.exp(1);', 'Math.exp can differ'],
  ['src/heat/b.ts', 'export const b = 2 ** 0.5;', '** can differ'],
  ['src/cooks/c.ts', 'export const c = Math.random();', 'Math.random can differ'],
  ['src/game/d.ts', 'export const d = Date.now();', "use of 'Date'"],
  ['src/judge/e.ts', "export * from 'three';", 'no-restricted-imports'],
  ['src/kitchen/f.ts', "export * from '../content/days.ts';", 'may not import from src/content'],
  ['src/view/h.ts', 'export const h = (uv) => uv.x.add(0.01).sqrt();', 'Put .max(0) before'],
  ['src/view/i.ts', "export { pow }; import { pow } from 'three/tsl';", 'Write .max(0).pow()'],
  ['src/ui/g.ts', "export * from '../view/stage.ts';", 'may not import from src/view'],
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
