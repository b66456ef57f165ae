import type { BladeWork } from '../rules/state.ts';
import type { KitchenState } from '../../../sim/state.ts';
import type { DroneTable } from '../../../audio/drones/drone.ts';

/** A blade is as loud as it gets at this many texels a second. */
const BRISK_STROKE = 160;

function bladeLevel({ knife }: KitchenState, work: BladeWork): number {
  return knife?.work === work ? Math.sqrt(Math.min(knife.speed / BRISK_STROKE, 1)) : 0;
}

export const KNIFE_DRONES: DroneTable = {
  spreading: {
    channel: 'handling',
    voices: [
      { wave: 'noise', hertz: 1900, resonance: 0.9, gain: 0.14 },
      { wave: 'crackle', hertz: 3800, gain: 0.18 },
    ],
    level: ({ kitchen }) => bladeLevel(kitchen, 'spreading'),
  },
  tearing: {
    channel: 'handling',
    voices: [
      { wave: 'crackle', hertz: 900, gain: 1.4 },
      { wave: 'noise', hertz: 520, resonance: 2, gain: 0.3 },
    ],
    level: ({ kitchen }) => bladeLevel(kitchen, 'tearing'),
  },
  scrapingCrumb: {
    channel: 'handling',
    voices: [{ wave: 'noise', hertz: 1300, resonance: 1.5, gain: 0.22 }],
    level: ({ kitchen }) => bladeLevel(kitchen, 'scraping') * (1 - (kitchen.knife?.charUnder ?? 0)),
  },
  scrapingChar: {
    channel: 'handling',
    voices: [
      { wave: 'noise', hertz: 3800, resonance: 1.2, gain: 0.24, riseOctaves: 0.3 },
      { wave: 'crackle', snaps: 420, hertz: 3400, gain: 0.5 },
      { wave: 'crackle', hertz: 6200, gain: 1.1 },
    ],
    level: ({ kitchen }) => bladeLevel(kitchen, 'scraping') * (kitchen.knife?.charUnder ?? 0),
  },
  cutleryClatter: {
    channel: 'handling',
    voices: [3100, 4700, 6900].map((hertz) => ({ wave: 'crackle', hertz, resonance: 40, gain: 5 })),
    level: ({ clatter }) => clatter,
  },
};
