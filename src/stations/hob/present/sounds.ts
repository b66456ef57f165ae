import type { Sound } from '../../../audio/sound.ts';

/** Pans, and what happens in and under them. */
export const HOB_SOUNDS = {
  panMoved: [
    { wave: 'triangle', hertz: 310, gain: 0.2, seconds: 0.3 },
    { wave: 'sine', hertz: 845, gain: 0.09, seconds: 0.45 },
    { wave: 'noise', hertz: 1800, gain: 0.3, seconds: 0.05 },
  ],
  butterAdded: [{ wave: 'sine', hertz: 210, glideToHertz: 120, gain: 0.25, seconds: 0.1 }],
  // The foam's last sigh.
  butterBrowned: [
    {
      wave: 'noise',
      hertz: 5200,
      glideToHertz: 1500,
      gain: 0.14,
      attackSeconds: 0.1,
      seconds: 0.9,
    },
  ],
  foodIn: [{ wave: 'sine', hertz: 150, glideToHertz: 80, gain: 0.35, seconds: 0.12 }],
  flipped: [
    { wave: 'noise', hertz: 3000, glideToHertz: 4200, resonance: 6, gain: 0.4, seconds: 0.12 },
    { wave: 'sine', hertz: 160, glideToHertz: 85, gain: 0.35, delaySeconds: 0.38, seconds: 0.1 },
  ],
  basted: [
    {
      wave: 'noise',
      hertz: 5800,
      gain: 0.25,
      delaySeconds: 0.2,
      attackSeconds: 0.08,
      seconds: 0.7,
    },
  ],
  salted: [
    { wave: 'crackle', snaps: 420, hertz: 8200, gain: 0.6, attackSeconds: 0.08, seconds: 0.6 },
  ],
  fatSpits: [0, 0.17, 0.42].map((delaySeconds) => ({
    wave: 'noise',
    hertz: 2900,
    resonance: 2,
    gain: 0.8,
    delaySeconds,
    seconds: 0.05,
  })),
  flared: [
    { wave: 'noise', hertz: 170, glideToHertz: 700, gain: 1.3, attackSeconds: 0.08, seconds: 0.9 },
    {
      wave: 'crackle',
      snaps: 420,
      hertz: 1300,
      gain: 0.8,
      delaySeconds: 0.1,
      attackSeconds: 0.2,
      seconds: 1.1,
    },
  ],
  wokBreathed: [
    { wave: 'noise', hertz: 300, glideToHertz: 1400, gain: 0.9, attackSeconds: 0.1, seconds: 0.55 },
  ],
  boiledOver: [
    {
      wave: 'crackle',
      snaps: 420,
      hertz: 800,
      glideToHertz: 400,
      resonance: 4,
      gain: 2,
      attackSeconds: 0.05,
      seconds: 0.5,
    },
    {
      wave: 'noise',
      hertz: 5000,
      gain: 0.4,
      delaySeconds: 0.25,
      attackSeconds: 0.25,
      seconds: 1.7,
    },
  ],
  ignited: [
    { wave: 'noise', hertz: 5200, resonance: 5, gain: 0.7, seconds: 0.02 },
    { wave: 'noise', hertz: 5200, resonance: 5, gain: 0.7, delaySeconds: 0.12, seconds: 0.02 },
    {
      wave: 'noise',
      hertz: 140,
      glideToHertz: 420,
      gain: 1.2,
      delaySeconds: 0.2,
      attackSeconds: 0.05,
      seconds: 0.6,
    },
  ],
} as const satisfies Record<string, Sound>;
