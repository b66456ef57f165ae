import type { BuildOptions } from 'vite';
import { defineConfig, type TestUserConfig } from 'vitest/config';

import { commitStamp } from './bench/commit-stamp.ts';
import { compiledKernels } from './src/app/build/compiled-kernels.ts';
import { laterWorkings } from './src/app/build/later-workings.ts';
import { leanTypefaces } from './src/app/build/lean-typefaces.ts';
import { linkPreview } from './src/app/build/link-preview.ts';
import { serviceWorker } from './src/app/build/service-worker.ts';
import { withoutHeadsets } from './src/app/build/without-headsets.ts';
import { labReload } from './src/lab/reload/vite-plugin.ts';
import { labWriteBack } from './src/lab/write-back/vite-plugin.ts';
import { boundImports } from './tests/support/bound-imports.ts';
import { LongFirst } from './tests/support/long-first.ts';

const MINUTE_MS = 60_000;

/** Those that drive a browser or a build, or play many days or random cases: `npm run test:slow`, and not `npm test`. */
const SLOW_TESTS = [
  'tests/{bench/bundle,bench/kernels,bench/page,bench/suite,extending}.test.ts',
  'tests/{engine/compiler/random,formats/mangling,game/orders,game/random-*}.test.ts',
  'tests/lab/{built-lab,hot-reload,hot-reload-on-mirror,keeping,races,write-back}.test.ts',
  'tests/browser/!(first-breakfast).test.ts',
  'tests/service/{busiest,cooks}.test.ts',
  'tests/{render/pictures,input/every-day,input/bar,game/fairness,game/looking}.test.ts',
  'tests/{judge/truth,judge/cliffs,judge/*/*,prompts/following,prompts/neglect}.test.ts',
  'tests/{cli/own-days,game/calendar-number,game/floods,prompts/prompts,sweep/command}.test.ts',
];

/** Left out of `npm run test:quick`, as the slow tests are. Any other file joins it. */
const NOT_QUICK = [
  // These need a browser or the build.
  'tests/{audio,browser,cli}/**',
  'tests/lab/altered.test.ts',
  // These take several seconds each.
  'tests/{lint,engine/fields/gpu-backend,goldens/gpu,sim/items,prompts/*,render/crockery}.test.ts',
  'tests/{lab/endless-loops,lab/parity-board,lab/snapshot,input/notes,judge/weighing,sweep/*}.test.ts',
  'tests/{engine/compiler/interpreter,lab/texel}.test.ts',

  'tests/game/{budgets,catch-up,measures,timing}.test.ts',
  'tests/service/{composing,judging,sharing}.test.ts',
  'tests/formats/{files,frozen,link,migration}.test.ts',
  'tests/heat/{long-steps,properties,rods}.test.ts',
  'tests/stations/{grill,hazards,hob,knife*,outdoors,oven,toaster}.test.ts',
];

/** By Vitest's mode. Any other, such as `everything`, takes every test. */
const TEST_SETS: Record<string, TestUserConfig> = {
  test: { exclude: SLOW_TESTS },
  quick: { exclude: [...SLOW_TESTS, ...NOT_QUICK] },
  slow: { include: SLOW_TESTS },
  measure: { include: ['tests/**/*.measure.ts'], reporters: 'verbose' },
};

/** As the README states them. Firefox's is the first with `:has()`, and Chrome's the first that compiles WebAssembly of over 4 kB on a page's own thread. */
const OLDEST_BROWSERS = ['chrome115', 'edge115', 'firefox121', 'safari16.4', 'ios16.4'];

/** Compiling the kernels is most of a build, which is no cause for a warning. */
const CHECKS = { bundlerTimings: false };

/** What day 1 draws is one file. Split by who else uses it, it is dozens, and 13 kB more to download. */
const FIRST_VIEW = {
  name: 'first-view',
  // With all that these import.
  test: /src[\\/](render[\\/]stage|stations[\\/](toaster|plate)[\\/](prompts|present[\\/](view[\\/]station|words|audio))|foods[\\/]bread[\\/]present[\\/]model)\.ts$/,
};

/** Likewise the rest of what the page starts with. */
const START = { name: 'start', tags: ['$initial' as const] };

const PAGE = {
  outDir: 'dist/web',
  target: OLDEST_BROWSERS,
  reportCompressedSize: false,
  // In kB. The drawer's physics is one file.
  chunkSizeWarningLimit: 4500,
};

const GAME_PAGE = {
  ...PAGE,
  // For the benchmark, which adds up what day 1 downloads.
  manifest: true,
  rolldownOptions: { checks: CHECKS, output: { codeSplitting: { groups: [FIRST_VIEW, START] } } },
};

/** Built by itself, after the game. Chunks that served both pages would cost day 1 some 20 kB. */
const BENCH_PAGE = {
  ...PAGE,
  emptyOutDir: false,
  copyPublicDir: false,
  assetsDir: 'bench/assets',
  rolldownOptions: { checks: CHECKS, input: 'bench/index.html' },
};

const pageFor = (mode: string): BuildOptions => (mode === 'bench' ? BENCH_PAGE : GAME_PAGE);

const NODE_ENTRIES = {
  outDir: 'dist/node',
  copyPublicDir: false,
  rolldownOptions: {
    checks: CHECKS,
    input: {
      cli: 'src/cli/main.ts',
      index: 'src/index.ts',
      heat: 'src/heat/index.ts',
      fire: 'src/fire/index.ts',
    },
    output: { chunkFileNames: '[name]-[hash].js' },
  },
};

// The package's main entry is CommonJS inside a "type": "module" package, which Node refuses.
const WGSL_REFLECT = { find: /^wgsl_reflect$/, replacement: 'wgsl_reflect/wgsl_reflect.module.js' };
// Its own bundles cannot be split, and a visitor needs only one of its two backends.
const THREE_FROM_SOURCE = [
  { find: /^three(\/webgpu)?$/, replacement: 'three/src/Three.WebGPU.js' },
  { find: /^three\/tsl$/, replacement: 'three/src/Three.TSL.js' },
];

// `vite build` makes the game, `--mode bench` the benchmark's page, and `--ssr` the command line and the library.
export default defineConfig(({ command, isSsrBuild, mode }) => {
  const isGame = command === 'build' && !isSsrBuild && mode !== 'bench';
  return {
    base: './',
    plugins: [
      labReload(),
      labWriteBack(),
      boundImports(),
      commitStamp(),
      compiledKernels({ inParts: isGame }),
      !isSsrBuild && [leanTypefaces(), mode !== 'bench' && serviceWorker()],
      isGame && [laterWorkings(), withoutHeadsets(), linkPreview(process.env['TOASTSIM_SITE_URL'])],
    ],
    server: { host: '127.0.0.1' },
    resolve: { alias: [WGSL_REFLECT, ...(command === 'build' ? THREE_FROM_SOURCE : [])] },
    build: isSsrBuild ? NODE_ENTRIES : pageFor(mode),
    test: {
      include: ['tests/**/*.test.ts'],
      ...TEST_SETS[mode],
      globalSetup: 'tests/support/global-setup.ts',
      // The mirror's tests take one core each, and a software adapter takes all that there are.
      maxWorkers: 2,
      // Loading the rules and warming the mirror afresh would cost seconds for each file.
      isolate: false,
      // Both cores are busy, so the collector's own threads only add to the work.
      execArgv: ['--min-semi-space-size=64', '--max-semi-space-size=64', '--single-threaded-gc'],
      sequence: { sequencer: LongFirst },
      testTimeout: 3 * MINUTE_MS,
      hookTimeout: 3 * MINUTE_MS,
      // One frame of a software adapter can outlast the usual second.
      expect: { poll: { timeout: 1.5 * MINUTE_MS } },
    },
  };
});
