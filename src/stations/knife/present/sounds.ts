import type { Sound } from '../../../audio/sound.ts';

/** The knife, the jar and the drawer. */
export const KNIFE_SOUNDS = {
  dipped: [
    { wave: 'sine', hertz: 2650, gain: 0.07, delaySeconds: 0.22, seconds: 0.2 },
    {
      wave: 'noise',
      hertz: 420,
      glideToHertz: 1100,
      resonance: 5,
      gain: 0.7,
      delaySeconds: 0.26,
      attackSeconds: 0.06,
      seconds: 0.2,
    },
  ],
  drawerSlid: [
    { wave: 'noise', hertz: 240, resonance: 2, gain: 0.9, attackSeconds: 0.1, seconds: 0.45 },
    { wave: 'crackle', hertz: 5600, resonance: 12, gain: 2.5, delaySeconds: 0.25, seconds: 0.6 },
  ],
  cutleryTaken: [
    { wave: 'sine', hertz: 3920, gain: 0.1, seconds: 0.5 },
    { wave: 'sine', hertz: 6210, gain: 0.05, seconds: 0.3 },
  ],
} as const satisfies Record<string, Sound>;
