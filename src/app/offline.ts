/**
 * Starts the service worker, which fetches the rest of the game for playing offline. It is called
 * once the kitchen is open, so as not to slow that down. build/service-worker.ts says what is kept.
 */
export async function keepForOffline(): Promise<void> {
  if (!import.meta.env.PROD) return;
  try {
    await navigator.serviceWorker.register('sw.js');
  } catch {
    // Plain http, a sandboxed frame and some private windows allow none. The game plays online.
  }
}
