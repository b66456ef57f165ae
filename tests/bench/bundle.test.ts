// The Node benchmark, in a folder that holds nothing but it and Dawn's binary.
import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { beforeAll, expect, it } from 'vitest';

import { commitOf } from '../../bench/commit-stamp.ts';
import type { KernelRow } from '../../bench/kernels/measure.ts';
import { RULES_VERSION } from '../../src/content/tuning.ts';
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
  const [headline] = stdout.split('### Targets');
  expect(headline).toContain('Mirror: bytes that a kernel allocates');
  expect(readFileSync(join(folder, 'figures.md'), 'utf8')).toBe(
    `<!-- figures -->\n\n${headline}<!-- /figures -->\n`,
  );
});

it('repeats an earlier run to compare with it, and compares two files with no adapter', () => {
  const earlier = bench('--dawn dawn.node --quick --json --slices 2 --kernels melt').stdout;
  expect(JSON.parse(earlier)).toMatchObject({ rules: RULES_VERSION, commit: commitOf('.') });
  // As PowerShell saves it.
  writeFileSync(join(folder, 'old.json'), `\uFEFF${earlier.replaceAll('\n', '\r\n')}`, 'utf16le');
  expect(bench('--dawn dawn.node --compare old.json').stdout).toMatch(
    /### Comparison.*\| melt, 2 slices: GPU ÷ copy .*±/s,
  );
  copyFileSync('tests/fixtures/bench/bare.json', join(folder, 'bare.json'));
  const { status, stdout } = bench('--compare bare.json --compare old.json');
  expect(status).toBe(0);
  expect(stdout).toContain('**Warning.** The settings of slices differ');
});

it.each([
  ['--quik', "Unknown option '--quik'"],
  ['stray', 'Unexpected argument'],
  ['--only toast', 'there is no section'],
  ['--slices 0', 'from 1 to 1024'],
  ['--kernels toast', 'there is no kernel'],
  ['--compare missing.json', 'cannot read the benchmark result'],
  ['--dawn missing.node', 'cannot load Dawn'],
  ['--update missing.md', 'cannot update'],
  ['--quick', 'needs Dawn'],
])('refuses %s in one line', (flags, reason) => {
  const { status, stdout, stderr } = bench(flags);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(reason)]);
});
