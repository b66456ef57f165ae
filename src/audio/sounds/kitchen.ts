import type { SoundTable } from '../station-audio.ts';

/** Of food and fire, at whichever station. */
export const KITCHEN_SOUNDS: SoundTable = {
  handling: {
    taken: [
      {
        wave: 'noise',
        hertz: 900,
        glideToHertz: 2200,
        gain: 0.22,
        attackSeconds: 0.08,
        seconds: 0.3,
      },
    ],
    binned: [
      { wave: 'sine', hertz: 110, glideToHertz: 60, gain: 0.35, delaySeconds: 0.2, seconds: 0.25 },
      { wave: 'crackle', hertz: 3000, gain: 0.5, delaySeconds: 0.2, seconds: 0.3 },
    ],
    landed: [
      { wave: 'sine', hertz: 170, glideToHertz: 85, gain: 0.45, seconds: 0.12 },
      { wave: 'noise', hertz: 2900, gain: 0.3, seconds: 0.1 },
      { wave: 'sine', hertz: 1870, gain: 0.06, seconds: 0.35 },
      { wave: 'crackle', hertz: 5200, gain: 0.7, delaySeconds: 0.05, seconds: 0.45 },
    ],
    stacked: [
      {
        wave: 'noise',
        hertz: 700,
        glideToHertz: 300,
        resonance: 2,
        gain: 0.5,

        seconds: 0.14,
      },
      {
        wave: 'noise',
        hertz: 850,
        glideToHertz: 350,
        resonance: 2,
        gain: 0.4,
        delaySeconds: 0.15,
        seconds: 0.14,
      },
    ],
    flipped: [
      { wave: 'noise', hertz: 3000, glideToHertz: 4200, resonance: 6, gain: 0.4, seconds: 0.12 },
      { wave: 'sine', hertz: 160, glideToHertz: 85, gain: 0.35, delaySeconds: 0.38, seconds: 0.1 },
    ],
    turned: [
      {
        wave: 'noise',
        hertz: 3400,
        glideToHertz: 2300,
        gain: 0.2,
        attackSeconds: 0.05,
        seconds: 0.26,
      },
    ],
    dialTurned: [
      { wave: 'noise', hertz: 3800, resonance: 4, gain: 0.6, seconds: 0.03 },
      { wave: 'sine', hertz: 1250, gain: 0.08, seconds: 0.03 },
    ],
    lidMoved: [
      { wave: 'noise', hertz: 1300, resonance: 2, gain: 0.4, delaySeconds: 0.2, seconds: 0.05 },
      { wave: 'triangle', hertz: 208, gain: 0.2, delaySeconds: 0.2, seconds: 0.7 },
      { wave: 'sine', hertz: 497, gain: 0.1, delaySeconds: 0.2, seconds: 0.9 },
      { wave: 'sine', hertz: 921, gain: 0.05, delaySeconds: 0.2, seconds: 0.5 },
    ],
  },
  cooking: {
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
    fatSpits: [0, 0.17, 0.42].map((delaySeconds) => ({
      wave: 'noise',
      hertz: 2900,
      resonance: 2,
      gain: 0.8,
      delaySeconds,
      seconds: 0.05,
    })),
    flared: [
      {
        wave: 'noise',
        hertz: 170,
        glideToHertz: 700,
        gain: 1.3,
        attackSeconds: 0.08,
        seconds: 0.9,
      },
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
  },
  surroundings: {
    // No event has this. It is for trying the volume.
    breeze: [
      {
        wave: 'noise',
        hertz: 420,
        glideToHertz: 900,
        gain: 0.5,
        attackSeconds: 0.25,
        seconds: 0.8,
      },
    ],
  },
};
