import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';

import { labReload } from './src/lab/reload/vite-plugin.ts';
import { localImports } from './tests/support/local-imports.ts';

const MINUTE_MS = 60_000;

// A new version's worker waits until the old one's tabs are closed, so a game under way keeps
// its own files. The page itself comes from the network while there is one.
const offline = VitePWA({
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: 'TOASTSIM',
    short_name: 'TOASTSIM',
    description: 'Make toast. Be judged.',
    theme_color: '#e9d3ae',
    background_color: '#e9d3ae',
    icons: [
      { src: 'icon.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  workbox: {
    globPatterns: ['index.html', 'icon.*', 'assets/*.{js,css,woff2}'],
    // The drawer's physics is one file of over 4 MB.
    maximumFileSizeToCacheInBytes: 8 * 1024 * 1024,
    clientsClaim: true,
    directoryIndex: null,
    navigateFallback: null,
    runtimeCaching: [
      {
        urlPattern: ({ request, url }) =>
          request.mode === 'navigate' && !url.pathname.includes('/bench/'),
        handler: 'NetworkOnly',
        options: { precacheFallback: { fallbackURL: 'index.html' } },
      },
    ],
  },
});

// `vite build` makes the game, and `vite build --ssr` the command line and the library.
export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  plugins: [labReload(), localImports(), !isSsrBuild && offline],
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
        // For the benchmark, which adds up what day 1 downloads.
        manifest: true,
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
