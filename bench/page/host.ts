// The browser as the suite's host.
import { ifAnswered } from '../../src/browser/optional.ts';
import { DEVICE_WAIT_MS, type Gpu, openGpu } from '../../src/engine/fields/gpu/adapter.ts';
import { TIMESTAMPS } from '../kernels/timestamps.ts';
import type { Host } from '../suite.ts';
import { nextFrame } from '../wall/wall.ts';

/** By the word that marks each in a user agent. Most also claim to be those that follow. */
const BROWSERS = {
  Edg: 'Edge',
  OPR: 'Opera',
  Firefox: 'Firefox',
  Chrome: 'Chrome',
  Version: 'Safari',
};

/** Counted from events alone: a browser that is embedded in an app may always claim to be hidden. */
const hiding = { times: 0, sinceMs: undefined as number | undefined, totalMs: 0 };
document.addEventListener('visibilitychange', () => {
  hiding.times++;
  hiding.totalMs = hiddenMs();
  hiding.sinceMs = document.hidden ? performance.now() : undefined;
});

function hiddenMs(): number {
  return hiding.totalMs + (hiding.sinceMs === undefined ? 0 : performance.now() - hiding.sinceMs);
}

function browserName(): string {
  for (const [word, name] of Object.entries(BROWSERS)) {
    const version = new RegExp(`${word}/(\\d+)`).exec(navigator.userAgent)?.[1];
    if (version) return `${name} ${version}`;
  }
  return 'an unnamed browser';
}

/** Lets the page draw and take input. A tab that is really hidden has no frames, so there it waits. */
export async function breathe(): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve));
  if (document.hidden) await nextFrame();
}

/** A browser slows a hidden tab, so work that was hidden for any of its time is done again. */
export async function inSight<Result>(work: () => Promise<Result>): Promise<Result> {
  for (;;) {
    await breathe();
    const { times } = hiding;
    const result = await work();
    if (hiding.times === times) return result;
  }
}

export const BROWSER = {
  name: `${navigator.userAgent}, ${navigator.hardwareConcurrency} cores`,
  browser: browserName(),
  hiddenMs,
  breathe,
} satisfies Partial<Host>;

/** Null with no WebGPU. */
export async function openBrowserGpu(): Promise<Gpu | null> {
  return (await ifAnswered(DEVICE_WAIT_MS, () => openGpu(navigator.gpu, [TIMESTAMPS]))) ?? null;
}
