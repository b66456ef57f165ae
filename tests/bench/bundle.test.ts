// The Node benchmark, in a folder that holds nothing but it and Dawn's binary.
import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { beforeAll, expect, it } from 'vitest';

import type { KernelRow } from '../../bench/kernels/measure.ts';
import { isReduction, KERNEL_NAMES } from '../../src/engine/fields/ops.ts';
import { scratchFolder } from '../support/scratch.ts';

const BUNDLE = 'toastsim-bench.mjs';
const PLATFORM = `${process.platform}-${process.platform === 'darwin' ? 'universal' : process.arch}`;
const folder = scratchFolder();
let built: string[];

beforeAll(async () => {
  await build({
    configFile: 'bench/node/vite.config.ts',
    build: { outDir: folder, emptyOutDir: true },
  });
  built = readdirSync(folder);
  const binaries = join('node_modules/webgpu/dist', PLATFORM);
  for (const name of readdirSync(binaries)) copyFileSync(join(binaries, name), join(folder, name));
});

function bench(flags: string): SpawnSyncReturns<string> {
  return spawnSync(process.execPath, [BUNDLE, ...flags.split(' ')], {
    cwd: folder,
    encoding: 'utf8',
  });
}

it('is one file', () => {
  expect(built).toEqual([BUNDLE]);
});

it('prints nothing but JSON, with every kernel equal on both backends', () => {
  const { status, stdout, stderr } = bench(
    '--dawn dawn.node --quick --json --slices 2 --only kernels',
  );
  expect(status, stderr).toBe(0);
  const { adapter, kernels } = JSON.parse(stdout) as { adapter: string; kernels: KernelRow[] };
  expect(stderr).toContain(`Adapter: ${adapter}`);
  expect(kernels.map(({ name, differing }) => [name, differing])).toEqual(
    KERNEL_NAMES.map((name) => [name, 0]),
  );
  const times = kernels.flatMap((row) => [row.gpuMs, row.cpuMs, row.copyMs, row.stripCopyMs]);
  expect(times.every(Number.isFinite)).toBe(true);
});

// In the bundle, because the test runner's own module wrappers change what the engine inlines.
it('finds that no step of the mirror allocates, and writes that into a document', () => {
  writeFileSync(join(folder, 'figures.md'), '<!-- figures -->\n<!-- /figures -->\n');
  const { stdout } = bench('--dawn dawn.node --only allocation --update figures.md');
  const steps = KERNEL_NAMES.filter((kernel) => !isReduction({ kernel, jobs: [] }));
  for (const name of steps) expect(stdout).toMatch(new RegExp(`\\| ${name} +\\| 0 +\\|`));
  expect(readFileSync(join(folder, 'figures.md'), 'utf8')).toContain(stdout);
});

it.each([
  ['--quik', "Unknown option '--quik'"],
  ['stray', 'Unexpected argument'],
  ['--only toast', 'there is no section'],
  ['--slices 0', 'from 1 to 1024'],
  ['--dawn missing.node', 'cannot load Dawn'],
  ['--update missing.md', 'cannot update'],
  ['--quick', 'needs Dawn'],
])('refuses %s in one line', (flags, reason) => {
  const { status, stdout, stderr } = bench(flags);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(reason)]);
});
