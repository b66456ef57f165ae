// With TOASTSIM_LAGGING=1, all that a page waits for comes late. A test that only wins a race then fails.
const DOWNLOAD_MS = 250;
const WAIT_MS = 80;

/** In the page. */
function beLate(waitMs) {
  const [frame, timer] = [requestAnimationFrame, setTimeout];
  const later = () => new Promise((resolve) => timer(resolve, waitMs));
  window.setTimeout = (callback, ms = 0, ...rest) => timer(callback, ms + waitMs, ...rest);
  window.requestAnimationFrame = (callback) => frame(() => timer(frame, waitMs, callback));
  for (const [{ prototype }, name] of [
    [Blob, 'arrayBuffer'],
    [ReadableStreamDefaultReader, 'read'],
  ]) {
    const usual = prototype[name];
    prototype[name] = function () {
      return later().then(() => usual.call(this));
    };
  }
}

export async function lagIfAsked(page) {
  if (!process.env.TOASTSIM_LAGGING) return;
  await page.addInitScript(beLate, WAIT_MS);
  await page.route(
    '**/assets/*',
    (route) => void setTimeout(() => route.fallback().catch(() => {}), DOWNLOAD_MS),
  );
}
