import type { Sound } from '../../../audio/sound.ts';
import type { StationAudio } from '../../../audio/station-audio.ts';
import { workOf } from '../rules/blade.ts';
import type { BladeWork, KnifeSetup, KnifeState } from '../state.ts';

/** A blade is as loud as it gets at this many texels a second. */
const BRISK_STROKE = 160;

const SOUNDS: Readonly<Record<string, Sound>> = {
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
};

function bladeLevel(knife: KnifeState, ...works: BladeWork[]): number {
  return works.includes(workOf(knife))
    ? Math.sqrt(Math.min(knife.show.speed / BRISK_STROKE, 1))
    : 0;
}

export const AUDIO: StationAudio<KnifeSetup, KnifeState> = {
  sounds: { handling: SOUNDS },
  drones: {
    spreading: {
      channel: 'handling',
      voices: [
        { wave: 'noise', hertz: 1900, resonance: 0.9, gain: 0.14 },
        { wave: 'crackle', hertz: 3800, gain: 0.18 },
      ],
      level: (knife) => bladeLevel(knife, 'gliding', 'spreading', 'cutting'),
    },
    tearing: {
      channel: 'handling',
      voices: [
        { wave: 'crackle', hertz: 900, gain: 1.4 },
        { wave: 'noise', hertz: 520, resonance: 2, gain: 0.3 },
      ],
      level: (knife) => bladeLevel(knife, 'tearing', 'cutting'),
    },
    scrapingCrumb: {
      channel: 'handling',
      voices: [{ wave: 'noise', hertz: 1300, resonance: 1.5, gain: 0.22 }],
      level: (knife) => bladeLevel(knife, 'scraping') * (1 - knife.show.charUnder),
    },
    scrapingChar: {
      channel: 'handling',
      voices: [
        { wave: 'noise', hertz: 3800, resonance: 1.2, gain: 0.24, riseOctaves: 0.3 },
        { wave: 'crackle', snaps: 420, hertz: 3400, gain: 0.5 },
        { wave: 'crackle', hertz: 6200, gain: 1.1 },
      ],
      level: (knife) => bladeLevel(knife, 'scraping') * knife.show.charUnder,
    },
    cutleryClatter: {
      channel: 'handling',
      voices: [3100, 4700, 6900].map((hertz) => ({
        wave: 'crackle',
        hertz,
        resonance: 40,
        gain: 5,
      })),
      level: (_knife, _setup, { clatter }) => clatter,
    },
  },
};
