import type { ButterStage } from '../kitchen/hob/state.ts';
import type { BladeWork } from '../kitchen/knife/state.ts';
import { FULL_OUTPUT, type SourceProfile } from '../kitchen/sources/source.ts';
import type { KitchenState } from '../kitchen/state.ts';
import { roomCues } from '../kitchen/stations.ts';
import type { Drone } from './sound.ts';

/** The highest output, 0..1, of the sources of one sort. */
function outputOf(
  { toaster, oven, hob }: KitchenState,
  isOfSort: (profile: SourceProfile) => boolean,
): number {
  const outputs = [toaster?.source, oven?.source, hob?.source].map((source) =>
    source && isOfSort(source.profile) ? source.output : 0,
  );
  return Math.max(...outputs) / FULL_OUTPUT;
}

/** Butter is loud while its water boils off, and goes quiet as it browns. */
const FOAM_LOUDNESS: Readonly<Record<ButterStage, number>> = {
  cold: 0,
  melting: 0.3,
  foaming: 1,
  noisette: 0.15,
  burnt: 0.05,
};
const FOAMING_LEVEL = 4;

/** A blade is as loud as it gets at this many texels a second. */
const BRISK_STROKE = 160;

function bladeLevel({ knife }: KitchenState, work: BladeWork): number {
  return knife?.work === work ? Math.sqrt(Math.min(knife.speed / BRISK_STROKE, 1)) : 0;
}

export interface KitchenDrone {
  readonly voices: Drone;
  /** 0..1. The drawer's clatter comes from the picture, where its physics runs. */
  level(kitchen: KitchenState, clatter: number): number;
}

export const DRONES: Readonly<Record<string, KitchenDrone>> = {
  mainsHum: {
    voices: [
      { wave: 'sine', hertz: 100, gain: 0.07 },
      { wave: 'triangle', hertz: 200, gain: 0.025 },
      { wave: 'sawtooth', hertz: 300, gain: 0.004 },
    ],
    level: (kitchen) => outputOf(kitchen, ({ tell }) => tell === 'element' || tell === 'coil'),
  },
  flameRoar: {
    voices: [
      { wave: 'noise', hertz: 260, resonance: 0.7, gain: 0.35 },
      { wave: 'noise', hertz: 2400, gain: 0.025 },
    ],
    level: (kitchen) => outputOf(kitchen, ({ flame }) => flame),
  },
  fanWhirr: {
    voices: [
      { wave: 'noise', hertz: 520, resonance: 3, gain: 0.25 },
      { wave: 'triangle', hertz: 147, gain: 0.02 },
    ],
    level: (kitchen) => outputOf(kitchen, ({ fan }) => fan),
  },
  spreading: {
    voices: [
      { wave: 'noise', hertz: 1900, resonance: 0.9, gain: 0.14 },
      { wave: 'crackle', hertz: 3800, gain: 0.18 },
    ],
    level: (kitchen) => bladeLevel(kitchen, 'spreading'),
  },
  tearing: {
    voices: [
      { wave: 'crackle', hertz: 900, gain: 1.4 },
      { wave: 'noise', hertz: 520, resonance: 2, gain: 0.3 },
    ],
    level: (kitchen) => bladeLevel(kitchen, 'tearing'),
  },
  scrapingCrumb: {
    voices: [{ wave: 'noise', hertz: 1300, resonance: 1.5, gain: 0.22 }],
    level: (kitchen) => bladeLevel(kitchen, 'scraping') * (1 - (kitchen.knife?.charUnder ?? 0)),
  },
  scrapingChar: {
    voices: [
      { wave: 'noise', hertz: 4600, resonance: 1.2, gain: 0.34 },
      { wave: 'crackle', hertz: 6200, gain: 1.1 },
    ],
    level: (kitchen) => bladeLevel(kitchen, 'scraping') * (kitchen.knife?.charUnder ?? 0),
  },
  cutleryClatter: {
    voices: [3100, 4700, 6900].map((hertz) => ({ wave: 'crackle', hertz, resonance: 40, gain: 5 })),
    level: (_, clatter) => clatter,
  },
  sizzle: {
    voices: [
      { wave: 'noise', hertz: 5600, resonance: 0.6, gain: 0.12 },
      { wave: 'crackle', hertz: 4200, gain: 0.7 },
    ],
    level: ({ hob }) => hob?.bubbling ?? 0,
  },
  rollingBoil: {
    voices: [
      { wave: 'crackle', hertz: 330, resonance: 5, gain: 3 },
      { wave: 'noise', hertz: 700, gain: 0.14 },
    ],
    level: ({ hob }) => hob?.foam ?? 0,
  },
  butterFoam: {
    voices: [
      { wave: 'crackle', hertz: 2300, resonance: 2, gain: 0.9 },
      { wave: 'noise', hertz: 3600, gain: 0.07 },
    ],
    level: ({ hob }) =>
      hob?.butter ? FOAM_LOUDNESS[hob.butter.stage] * Math.min(hob.level / FOAMING_LEVEL, 1) : 0,
  },
  wind: {
    voices: [{ wave: 'noise', hertz: 640, resonance: 4, gain: 0.5 }],
    level: ({ env }) => env.gust,
  },
  steamHiss: {
    voices: [{ wave: 'noise', hertz: 6500, resonance: 0.8, gain: 0.05 }],
    level: (kitchen) => roomCues(kitchen).steam,
  },
  crustTicking: {
    voices: [{ wave: 'crackle', hertz: 4800, resonance: 2, gain: 0.16 }],
    level: (kitchen) => roomCues(kitchen).aroma,
  },
  burning: {
    voices: [
      { wave: 'crackle', hertz: 1700, gain: 0.7 },
      { wave: 'noise', hertz: 420, gain: 0.07 },
    ],
    level: (kitchen) => roomCues(kitchen).smoke,
  },
};
