import type { Sound } from '../../../audio/sound.ts';
import type { StationAudio } from '../../../audio/station-audio.ts';
import type { OvenSetup, OvenState } from '../state.ts';

const SWITCH = { wave: 'noise', hertz: 2600, resonance: 4, gain: 0.6, seconds: 0.03 } as const;

const HANDLING: Readonly<Record<string, Sound>> = {
  doorOpened: [
    { wave: 'noise', hertz: 1400, resonance: 3, gain: 0.5, seconds: 0.05 },
    {
      wave: 'sawtooth',
      hertz: 410,
      glideToHertz: 300,
      gain: 0.03,
      attackSeconds: 0.1,
      seconds: 0.4,
    },
    { wave: 'noise', hertz: 350, gain: 0.3, attackSeconds: 0.15, seconds: 0.6 },
  ],
  doorShut: [
    { wave: 'sine', hertz: 105, glideToHertz: 55, gain: 0.6, delaySeconds: 0.25, seconds: 0.25 },
    { wave: 'noise', hertz: 1200, gain: 0.4, delaySeconds: 0.25, seconds: 0.08 },
  ],
  traySlid: [
    {
      wave: 'noise',
      hertz: 2500,
      glideToHertz: 3400,
      resonance: 9,
      gain: 0.6,
      attackSeconds: 0.12,
      seconds: 0.55,
    },
    { wave: 'crackle', hertz: 1100, resonance: 3, gain: 0.6, seconds: 0.5 },
  ],
  topHeatOn: [
    SWITCH,
    { wave: 'sawtooth', hertz: 100, gain: 0.04, attackSeconds: 0.25, seconds: 1.4 },
  ],
  topHeatOff: [SWITCH],
  traySet: [
    { wave: 'triangle', hertz: 470, gain: 0.14, seconds: 0.3 },
    { wave: 'sine', hertz: 1130, gain: 0.07, seconds: 0.4 },
  ],
};

export const AUDIO: StationAudio<OvenSetup, OvenState> = {
  sounds: { handling: HANDLING },
  source: ({ source }) => source,
};
