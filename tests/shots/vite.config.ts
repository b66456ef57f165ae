import { defineConfig } from 'vite';

import { compiledKernels } from '../../src/app/build/compiled-kernels.ts';
import project from '../../vite.config.ts';

// Node 20 cannot run TypeScript, so the program is bundled first.
export default defineConfig((environment) => ({
  plugins: [compiledKernels()],
  resolve: project(environment).resolve ?? {},
  logLevel: 'warn',
  build: {
    ssr: 'tests/shots/main.ts',
    outDir: 'node_modules/.cache/shots',
    copyPublicDir: false,
    rolldownOptions: { output: { entryFileNames: '[name].mjs' } },
  },
}));
