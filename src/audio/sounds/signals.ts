import { ALARM_RINGS_SECONDS } from '../../sim/sources/environment.ts';
import type { Sound } from '../sound.ts';

function beeps(count: number, hertz: number, everySeconds: number, gain: number): Sound {
  return Array.from({ length: count }, (_, index) => ({
    wave: 'square',
    hertz,
    gain,
    delaySeconds: index * everySeconds,
    seconds: everySeconds,
  }));
}

/** Beeps and the bell. */
export const SIGNAL_SOUNDS = {
  wrongPan: beeps(3, 2000, 0.22, 0.08),
  alarm: beeps(12, 3100, ALARM_RINGS_SECONDS / 12, 0.18),
  // A desk bell's partials are not harmonics.
  served: [
    { wave: 'noise', hertz: 5000, gain: 0.3, seconds: 0.02 },
    { wave: 'sine', hertz: 2093, gain: 0.26, seconds: 2.2 },
    { wave: 'sine', hertz: 2099, gain: 0.12, seconds: 2 },
    { wave: 'sine', hertz: 5570, gain: 0.08, seconds: 0.9 },
  ],
  refused: [
    { wave: 'triangle', hertz: 294, gain: 0.2, seconds: 0.14 },
    { wave: 'triangle', hertz: 233, gain: 0.24, delaySeconds: 0.13, seconds: 0.3 },
  ],
} as const satisfies Record<string, Sound>;
