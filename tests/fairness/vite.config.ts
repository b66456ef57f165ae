import { defineConfig } from 'vite';

import { compiledKernels } from '../../src/app/build/compiled-kernels.ts';
import project from '../../vite.config.ts';

// One file, which Node can run as its own worker threads.
export default defineConfig((environment) => ({
  plugins: [compiledKernels()],
  resolve: project(environment).resolve,
  logLevel: 'warn',
  build: {
    ssr: `tests/fairness/${environment.mode === 'weeks' ? 'weeks-main' : 'main'}.ts`,
    outDir: `node_modules/.cache/${environment.mode === 'weeks' ? 'weeks' : 'fairness'}`,
    copyPublicDir: false,
    rolldownOptions: { output: { entryFileNames: 'main.mjs' } },
  },
}));
