import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig } from 'vite';

import { compiledKernels } from '../../src/app/build/compiled-kernels.ts';
import project from '../../vite.config.ts';

const other = resolve(process.env.TOASTSIM_BESIDE ?? '');
if (!process.env.TOASTSIM_BESIDE || !existsSync(resolve(other, 'node_modules'))) {
  throw new Error('Set TOASTSIM_BESIDE to another checkout, in which `npm ci` has been run.');
}

const inSource = readdirSync(resolve(other, 'src'), { recursive: true, encoding: 'utf8' });
const mirror = resolve(
  other,
  'src',
  inSource.find((path) => path.endsWith('cpu-backend.ts'))!,
);

// Both checkouts in one program, so that they can take turns.
export default defineConfig((environment) => ({
  plugins: [compiledKernels()],
  resolve: {
    alias: [
      ...(project(environment).resolve!.alias as { find: RegExp; replacement: string }[]),
      { find: 'toastsim-beside/mirror', replacement: mirror },
      { find: /^toastsim-beside\//, replacement: `${other}/` },
    ],
  },
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    ssr: 'bench/beside/main.ts',
    outDir: 'node_modules/.cache/beside',
    copyPublicDir: false,
    // A mirror written in JavaScript is slower if its constants become `var`.
    rolldownOptions: { output: { entryFileNames: 'main.mjs', topLevelVar: false } },
  },
}));
