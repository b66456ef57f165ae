import type { Sound } from '../../../audio/sound.ts';
import type { StationAudio } from '../../../audio/station-audio.ts';
import { progress } from '../../../engine/math/scalar.ts';
import { isBrimming, isDribbling, isSqueaking, SQUEAKS_FROM } from '../rules/signs.ts';
import { levelOf } from '../rules/straining.ts';
import type { JuicerSetup, JuicerState } from '../state.ts';

/** In halves a second: the flows that are heard at full level. */
const LOUDEST = { flow: 0.25, stream: 0.2, rasp: 8 * SQUEAKS_FROM };

const SOUNDS: Readonly<Record<string, Sound>> = {
  halfMounted: [
    { wave: 'sine', hertz: 190, glideToHertz: 110, gain: 0.3, delaySeconds: 0.35, seconds: 0.09 },
    { wave: 'noise', hertz: 1300, resonance: 2, gain: 0.3, delaySeconds: 0.35, seconds: 0.07 },
  ],
  gripChanged: [{ wave: 'noise', hertz: 700, resonance: 3, gain: 0.5, seconds: 0.06 }],
  pipCaught: [
    { wave: 'sine', hertz: 3300, gain: 0.12, seconds: 0.04 },
    { wave: 'sine', hertz: 3700, gain: 0.06, delaySeconds: 0.07, seconds: 0.03 },
  ],
  pipEscaped: [{ wave: 'sine', hertz: 420, glideToHertz: 1250, gain: 0.28, seconds: 0.1 }],
  flooded: [
    { wave: 'noise', hertz: 1500, resonance: 0.9, gain: 0.5, attackSeconds: 0.05, seconds: 0.4 },
    { wave: 'crackle', hertz: 2100, resonance: 5, gain: 1.6, delaySeconds: 0.1, seconds: 0.5 },
  ],
  strainerCleared: [0, 0.16].flatMap((delaySeconds) => [
    { wave: 'triangle', hertz: 1480, gain: 0.14, delaySeconds, seconds: 0.11 },
    { wave: 'noise', hertz: 2600, resonance: 4, gain: 0.4, delaySeconds, seconds: 0.025 },
  ]),
  sprinkled: [
    {
      wave: 'crackle',
      snaps: 60,
      hertz: 2300,
      resonance: 4,
      gain: 2,
      attackSeconds: 0.1,
      seconds: 0.8,
    },
  ],
};

export const AUDIO: StationAudio<JuicerSetup, JuicerState> = {
  sounds: { cooking: SOUNDS },
  drones: {
    pulpSquelching: {
      channel: 'cooking',
      voices: [
        { wave: 'noise', hertz: 620, resonance: 3, gain: 0.5, flutter: { hertz: 9, depth: 0.8 } },
        { wave: 'crackle', snaps: 140, hertz: 1900, resonance: 3, gain: 0.8, riseOctaves: 0.4 },
      ],
      level: ({ flow }) => Math.sqrt(progress(flow, 0, LOUDEST.flow)),
    },
    juiceTrickling: {
      channel: 'cooking',
      voices: [
        { wave: 'crackle', snaps: 45, hertz: 1250, resonance: 14, gain: 3, riseOctaves: 0.3 },
        {
          wave: 'noise',
          hertz: 2700,
          resonance: 5,
          gain: 0.12,
          flutter: { hertz: 14, depth: 0.6 },
        },
      ],
      level: ({ stream }) => Math.sqrt(progress(stream, 0, LOUDEST.stream)),
    },
    pithSqueaking: {
      channel: 'cooking',
      voices: [
        {
          wave: 'triangle',
          hertz: 1500,
          gain: 0.09,
          riseOctaves: 0.5,
          flutter: { hertz: 7, depth: 1 },
        },
        {
          wave: 'noise',
          hertz: 2300,
          resonance: 25,
          gain: 0.7,
          flutter: { hertz: 11, depth: 0.9 },
        },
      ],
      level: (juicer) =>
        isSqueaking(juicer) ? Math.sqrt(progress(juicer.rasp, 0, LOUDEST.rasp)) : 0,
    },
    strainerGurgling: {
      channel: 'cooking',
      voices: [
        { wave: 'crackle', snaps: 14, hertz: 330, resonance: 16, gain: 12, riseOctaves: 0.8 },
      ],
      level: (juicer, { tuning }) =>
        isBrimming(juicer, tuning) ? Math.min(levelOf(juicer, tuning), 1) : 0,
    },
    juiceDripping: {
      channel: 'cooking',
      voices: [{ wave: 'crackle', snaps: 7, hertz: 900, resonance: 6, gain: 4 }],
      level: (juicer) => Number(isDribbling(juicer)),
    },
  },
};
