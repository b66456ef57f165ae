import { defineConfig } from 'vite';

import { compiledKernels } from '../../src/app/build/compiled-kernels.ts';
import { commitStamp } from '../commit-stamp.ts';
import project from '../../vite.config.ts';

// The Node benchmark as one file, with all but Dawn's binary inside it.
export default defineConfig((environment) => ({
  plugins: [compiledKernels(), commitStamp()],
  resolve: project(environment).resolve ?? {},
  // Standard output belongs to the report.
  logLevel: 'warn',
  ssr: { noExternal: true, external: ['webgpu'] },
  build: {
    ssr: 'bench/node/main.ts',
    outDir: 'dist/bench',
    copyPublicDir: false,
    rolldownOptions: {
      output: { entryFileNames: 'toastsim-bench.mjs', codeSplitting: false },
    },
  },
}));
