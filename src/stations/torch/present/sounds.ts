import type { Sound } from '../../../audio/sound.ts';

/** The glass dish under the torch. */
export const TORCH_SOUNDS = {
  glassTicked: [0, 0.21].flatMap((delaySeconds) => [
    { wave: 'sine', hertz: 4870, gain: 0.16, delaySeconds, seconds: 0.12 },
    { wave: 'noise', hertz: 7000, resonance: 6, gain: 0.5, delaySeconds, seconds: 0.015 },
  ]),
  cracked: [
    { wave: 'noise', hertz: 3900, resonance: 0.7, gain: 1, seconds: 0.07 },
    { wave: 'triangle', hertz: 1370, gain: 0.22, seconds: 0.7 },
    { wave: 'sine', hertz: 2760, gain: 0.14, seconds: 0.4 },
    { wave: 'sine', hertz: 4310, gain: 0.12, seconds: 0.3 },
    { wave: 'crackle', hertz: 6800, resonance: 18, gain: 4, delaySeconds: 0.04, seconds: 0.6 },
  ],
} as const satisfies Record<string, Sound>;
