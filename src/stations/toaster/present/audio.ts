import type { StationAudio } from '../../../audio/station-audio.ts';
import type { Sound } from '../../../audio/sound.ts';
import type { ToasterSetup, ToasterState } from '../state.ts';

const HANDLING: Readonly<Record<string, Sound>> = {
  sliceSeated: [
    { wave: 'noise', hertz: 1500, gain: 0.2, seconds: 0.09 },
    { wave: 'triangle', hertz: 620, gain: 0.08, seconds: 0.12 },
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
};

export const AUDIO: StationAudio<ToasterSetup, ToasterState> = {
  sounds: { handling: HANDLING },
  source: ({ source }) => source,
};
