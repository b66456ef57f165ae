import type { Sound } from '../../../audio/sound.ts';
import type { StationAudio } from '../../../audio/station-audio.ts';
import { type Draught, gustAtTheDoor } from '../workings.ts';

/** A hinge sticks and slips, a little higher each time. */
const CREAK: Sound = [310, 345, 400, 470].map((hertz, slip) => ({
  wave: 'sawtooth',
  hertz,
  glideToHertz: 1.12 * hertz,
  gain: 0.035,
  delaySeconds: 0.09 * slip,
  attackSeconds: 0.03,
  seconds: 0.16,
}));

export const AUDIO: StationAudio<null, Draught> = {
  sounds: { surroundings: { doorCreaked: CREAK } },
  drones: {
    // It whistles in the doorway before it is felt.
    draught: {
      channel: 'surroundings',
      voices: [
        {
          wave: 'noise',
          hertz: 430,
          resonance: 9,
          gain: 0.5,
          riseOctaves: 1.3,
          flutter: { hertz: 1.1, depth: 0.3 },
        },
        {
          wave: 'noise',
          hertz: 140,
          resonance: 0.8,
          gain: 0.25,
          flutter: { hertz: 4, depth: 0.5 },
        },
      ],
      level: (_state, _setup, scene) => gustAtTheDoor(scene),
    },
  },
};
