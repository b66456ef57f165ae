import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/**
 * A new version's worker waits until the old one's tabs are closed, so a game under way keeps its
 * own files. The page itself comes from the network while that gives it, whole and soon.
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
          // These functions are copied into the worker as text, so they can use nothing from here.
          urlPattern: ({ request, url }) => {
            const name = url.pathname.slice(new URL('.', self.location.href).pathname.length);
            return request.mode === 'navigate' && /^(index\.html)?($|%(25)*23cook)/.test(name);
          },
          handler: 'NetworkOnly',
          options: {
            precacheFallback: { fallbackURL: 'index.html' },
            plugins: [
              {
                // A dead connection can stall before the page or in the middle of it.
                requestWillFetch: async ({ request }) => {
                  const patienceMs = 3000;
                  return new Request(request, { signal: AbortSignal.timeout(patienceMs) });
                },
                fetchDidSucceed: async ({ response }) => {
                  if (response.type === 'opaqueredirect') return response;
                  if (!response.ok) throw new Error(`The host answered ${response.status}.`);
                  return new Response(await response.arrayBuffer(), response);
                },
              },
            ],
          },
        },
      ],
    },
  });
}
