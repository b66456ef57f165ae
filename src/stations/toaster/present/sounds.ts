import type { Sound } from '../../../audio/sound.ts';

/** The toaster, and the slice in and out of it. */
export const TOASTER_SOUNDS = {
  breadTaken: [
    {
      wave: 'noise',
      hertz: 900,
      glideToHertz: 2200,
      gain: 0.22,
      attackSeconds: 0.08,
      seconds: 0.3,
    },
  ],
  sliceBinned: [
    { wave: 'sine', hertz: 110, glideToHertz: 60, gain: 0.35, delaySeconds: 0.2, seconds: 0.25 },
    { wave: 'crackle', hertz: 3000, gain: 0.5, delaySeconds: 0.2, seconds: 0.3 },
  ],
  sliceSeated: [
    { wave: 'noise', hertz: 1500, gain: 0.2, seconds: 0.09 },
    { wave: 'triangle', hertz: 620, gain: 0.08, seconds: 0.12 },
  ],
  dialTurned: [
    { wave: 'noise', hertz: 3800, resonance: 4, gain: 0.6, seconds: 0.03 },
    { wave: 'sine', hertz: 1250, gain: 0.08, seconds: 0.03 },
  ],
  leverDown: [
    {
      wave: 'noise',
      hertz: 2600,
      glideToHertz: 1100,
      resonance: 3,
      gain: 0.3,
      attackSeconds: 0.04,
      seconds: 0.14,
    },
    { wave: 'sine', hertz: 150, glideToHertz: 62, gain: 0.6, delaySeconds: 0.1, seconds: 0.2 },
    { wave: 'noise', hertz: 1700, resonance: 2, gain: 0.7, delaySeconds: 0.1, seconds: 0.05 },
    { wave: 'triangle', hertz: 810, gain: 0.07, delaySeconds: 0.1, seconds: 0.25 },
  ],
  leverUp: [
    { wave: 'noise', hertz: 2100, resonance: 2, gain: 0.6, seconds: 0.06 },
    { wave: 'triangle', hertz: 330, glideToHertz: 390, gain: 0.15, seconds: 0.25 },
  ],
  popped: [
    { wave: 'noise', hertz: 2400, resonance: 1.5, gain: 0.8, seconds: 0.06 },
    { wave: 'sine', hertz: 190, glideToHertz: 90, gain: 0.5, seconds: 0.13 },
    // The spring: two close pitches that beat.
    {
      wave: 'triangle',
      hertz: 290,
      glideToHertz: 520,
      gain: 0.18,
      delaySeconds: 0.02,
      seconds: 0.55,
    },
    {
      wave: 'triangle',
      hertz: 305,
      glideToHertz: 538,
      gain: 0.14,
      delaySeconds: 0.02,
      seconds: 0.55,
    },
    { wave: 'sine', hertz: 2350, gain: 0.06, delaySeconds: 0.05, seconds: 0.4 },
  ],
  landed: [
    { wave: 'sine', hertz: 170, glideToHertz: 85, gain: 0.45, seconds: 0.12 },
    { wave: 'noise', hertz: 2900, gain: 0.3, seconds: 0.1 },
    { wave: 'sine', hertz: 1870, gain: 0.06, seconds: 0.35 },
    { wave: 'crackle', hertz: 5200, gain: 0.7, delaySeconds: 0.05, seconds: 0.45 },
  ],
  sliceTurned: [
    {
      wave: 'noise',
      hertz: 3400,
      glideToHertz: 2300,
      gain: 0.2,
      attackSeconds: 0.05,
      seconds: 0.26,
    },
  ],
} as const satisfies Record<string, Sound>;
