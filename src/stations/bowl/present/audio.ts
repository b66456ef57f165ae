import type { Sound } from '../../../audio/sound.ts';
import type { StationAudio } from '../../../audio/station-audio.ts';
import { progress } from '../../../engine/math/scalar.ts';
import { isUnderWay } from '../../../sim/clock.ts';
import type { BowlSetup, BowlState } from '../state.ts';

/** A stroke is heard as one, though its moves come some ticks apart. */
const STROKE_LINGERS_TICKS = 10;
const LOUDEST_GRIDS_PER_SECOND = 1.6;

const BOWL_RINGS: Sound = [{ wave: 'sine', hertz: 1180, gain: 0.07, seconds: 0.3 }];
const PLOP: Sound = [
  { wave: 'sine', hertz: 240, glideToHertz: 110, gain: 0.3, delaySeconds: 0.22, seconds: 0.13 },
];
const PARTING: Sound = [
  { wave: 'crackle', snaps: 220, hertz: 3600, resonance: 3, gain: 1.2, seconds: 0.14 },
];

const SOUNDS: Readonly<Record<string, Sound>> = {
  // A whole shell rings, and one that has given way does not.
  shellTapped: [
    { wave: 'noise', hertz: 4200, resonance: 5, gain: 0.9, seconds: 0.025 },
    ...BOWL_RINGS,
  ],
  shellGave: [
    { wave: 'noise', hertz: 1300, resonance: 2, gain: 0.9, seconds: 0.06 },
    { wave: 'triangle', hertz: 330, glideToHertz: 220, gain: 0.2, seconds: 0.08 },
  ],
  shellCrushed: [
    { wave: 'crackle', snaps: 420, hertz: 2600, resonance: 1.5, gain: 1.6, seconds: 0.22 },
  ],
  eggOpened: [...PARTING, ...PLOP],
  yolkBroke: [
    ...PARTING,
    { wave: 'noise', hertz: 700, glideToHertz: 200, gain: 0.6, delaySeconds: 0.15, seconds: 0.3 },
  ],
  shellPicked: [{ wave: 'sine', hertz: 880, glideToHertz: 1320, gain: 0.1, seconds: 0.06 }],
  tippedIn: [
    {
      wave: 'noise',
      hertz: 640,
      glideToHertz: 300,
      resonance: 2,
      gain: 0.4,
      attackSeconds: 0.04,
      seconds: 0.3,
    },
    ...BOWL_RINGS,
  ],
};

export const AUDIO: StationAudio<BowlSetup, BowlState> = {
  sounds: { cooking: SOUNDS },
  drones: {
    whisking: {
      channel: 'cooking',
      voices: [
        { wave: 'crackle', snaps: 36, hertz: 3400, resonance: 14, gain: 2.2 },
        {
          wave: 'noise',
          hertz: 750,
          resonance: 2,
          gain: 0.3,
          riseOctaves: 0.5,
          flutter: { hertz: 9, depth: 0.7 },
        },
      ],
      level: ({ show }, _, { kitchen }) =>
        isUnderWay(show.strokeTick, STROKE_LINGERS_TICKS, kitchen.tick)
          ? progress(show.pace, 0, LOUDEST_GRIDS_PER_SECOND)
          : 0,
    },
  },
};
