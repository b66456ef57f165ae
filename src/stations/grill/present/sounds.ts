import type { Sound } from '../../../audio/sound.ts';
import type { SoundTable } from '../../../audio/station-audio.ts';

const HANDLING: Readonly<Record<string, Sound>> = {
  // A match: the scrape, then its head going up.
  chimneyLit: [
    { wave: 'crackle', hertz: 3600, gain: 1.2, seconds: 0.16 },
    {
      wave: 'noise',
      hertz: 2600,
      glideToHertz: 4200,
      gain: 0.3,
      attackSeconds: 0.05,
      seconds: 0.16,
    },
    {
      wave: 'noise',
      hertz: 1800,
      glideToHertz: 500,
      gain: 0.45,
      delaySeconds: 0.16,
      attackSeconds: 0.04,
      seconds: 0.8,
    },
  ],
  poured: [
    { wave: 'crackle', hertz: 650, resonance: 3, gain: 4, attackSeconds: 0.25, seconds: 1.5 },
    { wave: 'crackle', hertz: 3300, resonance: 14, gain: 5, attackSeconds: 0.3, seconds: 1.7 },
    { wave: 'noise', hertz: 1100, gain: 0.25, attackSeconds: 0.3, seconds: 1.3 },
    { wave: 'triangle', hertz: 174, gain: 0.12, delaySeconds: 0.3, seconds: 0.7 },
  ],
  fanned: [0, 0.22, 0.44].map((delaySeconds) => ({
    wave: 'noise',
    hertz: 220,
    glideToHertz: 620,
    gain: 0.9,
    delaySeconds,
    attackSeconds: 0.08,
    seconds: 0.3,
  })),
  sprayed: [
    { wave: 'triangle', hertz: 880, glideToHertz: 1250, gain: 0.04, seconds: 0.07 },
    {
      wave: 'noise',
      hertz: 7600,
      resonance: 1.5,
      gain: 0.5,
      delaySeconds: 0.04,
      attackSeconds: 0.02,
      seconds: 0.4,
    },
  ],
  towelMoved: [
    {
      wave: 'noise',
      hertz: 600,
      glideToHertz: 1900,
      gain: 0.35,
      attackSeconds: 0.09,
      seconds: 0.2,
    },
    { wave: 'noise', hertz: 380, gain: 0.7, delaySeconds: 0.2, seconds: 0.1 },
  ],
};

const COOKING: Readonly<Record<string, Sound>> = {
  // Hot charcoal rings like thin glass.
  coalsCaught: [
    { wave: 'crackle', hertz: 5200, resonance: 25, gain: 3, attackSeconds: 0.2, seconds: 1.4 },
    ...[2240, 3170, 2690, 3720].map((hertz, coal) => ({
      wave: 'sine' as const,
      hertz,
      gain: 0.09,
      delaySeconds: 0.11 * coal,
      seconds: 0.45,
    })),
  ],
  greaseCaught: [
    { wave: 'sine', hertz: 85, glideToHertz: 45, gain: 0.5, attackSeconds: 0.04, seconds: 0.5 },
    { wave: 'noise', hertz: 130, glideToHertz: 520, gain: 1.5, attackSeconds: 0.12, seconds: 1.6 },
  ],
  fireThrown: [
    { wave: 'noise', hertz: 4800, gain: 0.7, seconds: 0.6 },
    { wave: 'crackle', hertz: 2400, gain: 2, seconds: 1.3 },
    {
      wave: 'noise',
      hertz: 150,
      glideToHertz: 1100,
      gain: 1.6,
      delaySeconds: 0.2,
      attackSeconds: 0.06,
      seconds: 1.3,
    },
    { wave: 'sine', hertz: 70, glideToHertz: 38, gain: 0.5, attackSeconds: 0.03, seconds: 0.7 },
  ],
  towelCaught: [
    { wave: 'noise', hertz: 420, glideToHertz: 900, gain: 0.7, attackSeconds: 0.18, seconds: 0.9 },
    { wave: 'crackle', hertz: 1500, gain: 1.1, attackSeconds: 0.2, seconds: 1.2 },
  ],
  fireOut: [
    { wave: 'noise', hertz: 520, glideToHertz: 110, gain: 0.9, attackSeconds: 0.03, seconds: 0.4 },
    {
      wave: 'noise',
      hertz: 5400,
      glideToHertz: 2600,
      gain: 0.16,
      delaySeconds: 0.1,
      attackSeconds: 0.1,
      seconds: 1.2,
    },
  ],
};

const SURROUNDINGS: Readonly<Record<string, Sound>> = {
  ashBlown: [
    { wave: 'noise', hertz: 1100, glideToHertz: 3200, gain: 0.2, attackSeconds: 0.2, seconds: 0.8 },
    { wave: 'crackle', hertz: 7400, gain: 0.4, delaySeconds: 0.2, seconds: 0.7 },
  ],
};

export const SOUNDS: SoundTable = {
  handling: HANDLING,
  cooking: COOKING,
  surroundings: SURROUNDINGS,
};
