import type { Sound } from '../../../audio/sound.ts';
import type { StationAudio } from '../../../audio/station-audio.ts';
import { dentOf } from '../rules/rules.ts';
import type { BoardSetup, BoardState } from '../rules/state.ts';

/** Steel on wood, a moment after the blade goes in. */
const knock = (gain: number, delaySeconds: number): Sound => [
  { wave: 'sine', hertz: 210, glideToHertz: 130, gain: 0.6 * gain, delaySeconds, seconds: 0.09 },
  { wave: 'noise', hertz: 950, resonance: 3, gain: 1.2 * gain, delaySeconds, seconds: 0.045 },
];

const KNIFE: Readonly<Record<string, Sound>> = {
  chopped: [
    { wave: 'crackle', snaps: 420, hertz: 3400, gain: 1.1, seconds: 0.06 },
    ...knock(1, 0.045),
  ],
  sawed: [
    {
      wave: 'noise',
      hertz: 2300,
      glideToHertz: 3300,
      resonance: 1.6,
      gain: 0.4,
      attackSeconds: 0.06,
      seconds: 0.24,
    },
    { wave: 'crackle', snaps: 420, hertz: 1900, gain: 0.4, attackSeconds: 0.05, seconds: 0.22 },
  ],
  sawnThrough: knock(0.55, 0),
  squirted: [
    { wave: 'noise', hertz: 1500, glideToHertz: 420, resonance: 5, gain: 1.6, seconds: 0.2 },
    { wave: 'sine', hertz: 520, glideToHertz: 940, gain: 0.12, delaySeconds: 0.1, seconds: 0.07 },
    ...knock(0.6, 0.09),
  ],
  crushed: [
    { wave: 'crackle', snaps: 420, hertz: 1500, gain: 1.4, seconds: 0.22 },
    ...knock(0.6, 0.14),
  ],
  wiped: [
    {
      wave: 'noise',
      hertz: 900,
      glideToHertz: 1500,
      resonance: 0.8,
      gain: 0.35,
      attackSeconds: 0.1,
      seconds: 0.35,
    },
  ],
};

export const AUDIO: StationAudio<BoardSetup, BoardState> = {
  sounds: { cooking: KNIFE },
  drones: {
    denting: {
      channel: 'cooking',
      voices: [
        { wave: 'crackle', snaps: 40, hertz: 700, resonance: 9, gain: 1.6, riseOctaves: 0.6 },
      ],
      level: dentOf,
    },
  },
};
