import { computed, effect, signal } from '@preact/signals';

import type { Model } from '../ui/model.ts';

async function takeLock(): Promise<WakeLockSentinel> {
  return navigator.wakeLock.request('screen');
}

/** A cook watches and does not touch, which a phone takes for having been put down. */
export function keepAwake({ begun, paused, outcome, viewing }: Model): void {
  // The browser takes the lock from a hidden page, so it is asked for again on coming back.
  const shown = signal(!document.hidden);
  document.addEventListener('visibilitychange', () => (shown.value = !document.hidden));
  const cooking = computed(
    () => shown.value && !paused.value && !outcome.value && (viewing.value?.playing ?? begun).value,
  );
  effect(() => {
    // Where it is absent or refused, the screen sleeps as usual.
    const lock = cooking.value ? takeLock().catch(() => undefined) : undefined;
    return () => void lock?.then((held) => held?.release()).catch(() => {});
  });
}
