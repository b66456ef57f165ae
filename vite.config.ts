import { defineConfig } from 'vitest/config';

import { labReload } from './src/lab/reload/vite-plugin.ts';
import { localImports } from './tests/support/local-imports.ts';

const MINUTE_MS = 60_000;

// `vite build` makes the game, and `vite build --ssr` the command line and the library.
export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  plugins: [labReload(), localImports()],
  server: { host: '127.0.0.1' },
  resolve: {
    // The package's main entry is CommonJS inside a "type": "module" package, which Node refuses.
    alias: [{ find: /^wgsl_reflect$/, replacement: 'wgsl_reflect/wgsl_reflect.module.js' }],
  },
  build: isSsrBuild
    ? {
        outDir: 'dist/node',
        copyPublicDir: false,
        rolldownOptions: {
          input: {
            cli: 'src/cli/main.ts',
            index: 'src/index.ts',
            heat: 'src/heat/index.ts',
            fire: 'src/fire/index.ts',
          },
          // As `var`, constants are not folded into the mirror's kernels, which slows them.
          output: { chunkFileNames: '[name]-[hash].js', topLevelVar: false },
        },
      }
    : {
        outDir: 'dist/web',
        chunkSizeWarningLimit: 1500,
        rolldownOptions: { input: ['index.html', 'bench/index.html'] },
      },
  test: {
    include: ['tests/**/*.test.ts'],
    globalSetup: 'tests/support/global-setup.ts',
    // The mirror's tests take one core each, and a software adapter takes all that there are.
    maxWorkers: 2,
    testTimeout: 3 * MINUTE_MS,
    hookTimeout: 3 * MINUTE_MS,
  },
}));
