import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/**
 * A new version's worker waits until the old one's tabs are closed, so a game under way keeps its
 * own files. The page itself comes from the network while there is one.
 */
export function serviceWorker(): Plugin[] {
  return VitePWA({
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
}
