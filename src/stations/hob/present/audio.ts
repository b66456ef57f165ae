import type { Sound } from '../../../audio/sound.ts';
import type { StationAudio, StationDrone } from '../../../audio/station-audio.ts';
import { BLAZE, SPITTING } from '../../../audio/voices.ts';
import { noted } from '../../../sim/items/liquid.ts';
import { burnersOf } from '../rules/burners.ts';
import { isSpitting } from '../rules/fat.ts';
import { workIn } from '../rules/film/hand.ts';
import { scorching } from '../rules/signs.ts';
import {
  type ButterStage,
  type Cooktop,
  type HobSetup,
  type HobState,
  panOf,
} from '../rules/state.ts';

/** A stroke is heard as one, though its moves come some ticks apart. */
const SCRAPE_LINGERS_TICKS = 10;

const HANDLING: Readonly<Record<string, Sound>> = {
  panMoved: [
    { wave: 'triangle', hertz: 310, gain: 0.2, seconds: 0.3 },
    { wave: 'sine', hertz: 845, gain: 0.09, seconds: 0.45 },
    { wave: 'noise', hertz: 1800, gain: 0.3, seconds: 0.05 },
  ],
  changedPans: [
    { wave: 'triangle', hertz: 420, gain: 0.1, seconds: 0.14 },
    { wave: 'noise', hertz: 2200, gain: 0.16, seconds: 0.04 },
  ],
  // Once round, and back.
  panWiped: [0, 0.25].map((delaySeconds) => ({
    wave: 'noise',
    hertz: 1100,
    glideToHertz: 2300,
    gain: 0.3,
    delaySeconds,
    attackSeconds: 0.08,
    seconds: 0.26,
  })),
  butterAdded: [{ wave: 'sine', hertz: 210, glideToHertz: 120, gain: 0.25, seconds: 0.1 }],
  foodIn: [{ wave: 'sine', hertz: 150, glideToHertz: 80, gain: 0.35, seconds: 0.12 }],
  pouredIn: [
    {
      wave: 'noise',
      hertz: 520,
      glideToHertz: 260,
      resonance: 3,
      gain: 0.45,
      attackSeconds: 0.06,
      seconds: 0.5,
    },
    { wave: 'sine', hertz: 190, glideToHertz: 110, gain: 0.18, seconds: 0.2 },
  ],
  ladleEmptied: [{ wave: 'sine', hertz: 620, glideToHertz: 940, gain: 0.14, seconds: 0.08 }],
  splatted: [
    { wave: 'noise', hertz: 900, glideToHertz: 240, gain: 0.9, delaySeconds: 0.3, seconds: 0.22 },
    { wave: 'sine', hertz: 130, glideToHertz: 60, gain: 0.35, delaySeconds: 0.3, seconds: 0.15 },
  ],
  salted: [
    { wave: 'crackle', snaps: 420, hertz: 8200, gain: 0.6, attackSeconds: 0.08, seconds: 0.6 },
  ],
};

const COOKING: Readonly<Record<string, Sound>> = {
  // The foam's last sigh.
  butterBrowned: [
    {
      wave: 'noise',
      hertz: 5200,
      glideToHertz: 1500,
      gain: 0.14,
      attackSeconds: 0.1,
      seconds: 0.9,
    },
  ],
  basted: [
    {
      wave: 'noise',
      hertz: 5800,
      gain: 0.25,
      delaySeconds: 0.2,
      attackSeconds: 0.08,
      seconds: 0.7,
    },
  ],
  wokBreathed: [
    { wave: 'noise', hertz: 300, glideToHertz: 1400, gain: 0.9, attackSeconds: 0.1, seconds: 0.55 },
  ],
  boiledOver: [
    {
      wave: 'crackle',
      snaps: 420,
      hertz: 800,
      glideToHertz: 400,
      resonance: 4,
      gain: 2,
      attackSeconds: 0.05,
      seconds: 0.5,
    },
    {
      wave: 'noise',
      hertz: 5000,
      gain: 0.4,
      delaySeconds: 0.25,
      attackSeconds: 0.25,
      seconds: 1.7,
    },
  ],
};

/** Butter is loud while its water boils off, and goes quiet as it browns. */
const FOAM_LOUDNESS: Readonly<Record<ButterStage, number>> = {
  cold: 0,
  melting: 0.3,
  foaming: 1,
  noisette: 0.15,
  burnt: 0.05,
};
const FOAMING_LEVEL = 4;
const UNDER_LID = 0.5;

const DRONES: Readonly<Record<string, StationDrone<HobSetup, HobState>>> = {
  spatulaScraping: {
    channel: 'cooking',
    voices: [
      { wave: 'noise', hertz: 1500, resonance: 2.5, gain: 0.22, flutter: { hertz: 7, depth: 0.5 } },
    ],
    level(hob, _setup, scene) {
      const work = workIn(hob, scene);
      if (work?.tool !== 'spatula' || noted(work.item, 'stirred') === 0) return 0;
      return Number(scene.kitchen.tick - noted(work.item, 'movedTick') < SCRAPE_LINGERS_TICKS);
    },
  },
  panScorch: {
    channel: 'cooking',
    voices: [
      {
        wave: 'noise',
        hertz: 1900,
        resonance: 1.5,
        gain: 0.24,
        flutter: { hertz: 18, depth: 0.5 },
      },
      { wave: 'crackle', snaps: 420, hertz: 1300, resonance: 2, gain: 0.6 },
    ],
    level: (hob, setup, scene) => (panOf(hob, setup).breathes ? 0 : scorching(hob, setup, scene)),
  },
  panSpitting: {
    channel: 'cooking',
    voices: SPITTING,
    level: (hob, setup) => (isSpitting(hob, setup) ? hob.fat.amount : 0),
  },
  panFlare: { channel: 'cooking', voices: BLAZE, level: ({ fat }) => fat.flare },
  // Each narrow band rings like bubbles of one size.
  boil: {
    channel: 'cooking',
    voices: [310, 470, 730, 1150].map((hertz) => ({
      wave: 'crackle',
      hertz,
      resonance: 14,
      gain: 5.5,
      riseOctaves: -0.3,
    })),
    level: ({ cues, lidOn }) => cues.steam * (lidOn ? UNDER_LID : 1),
  },
  risingFoam: {
    channel: 'cooking',
    voices: [
      { wave: 'noise', hertz: 380, resonance: 2.5, gain: 0.26, riseOctaves: 1.2 },
      { wave: 'crackle', snaps: 420, hertz: 560, resonance: 3, gain: 0.6, riseOctaves: 1.2 },
    ],
    level: ({ foam }) => foam,
  },
  butterFoam: {
    channel: 'cooking',
    voices: [
      { wave: 'crackle', hertz: 1900, resonance: 4, gain: 1.2 },
      {
        wave: 'crackle',
        snaps: 420,
        hertz: 2700,
        resonance: 2,
        gain: 0.5,
        flutter: { hertz: 6, depth: 0.4 },
      },
    ],
    level: ({ butter, level }) =>
      butter ? FOAM_LOUDNESS[butter.stage] * Math.min(level / FOAMING_LEVEL, 1) : 0,
  },
};

function atTheLouderBurner(
  drone: StationDrone<HobSetup, HobState>,
): StationDrone<HobSetup, Cooktop> {
  return {
    ...drone,
    level: (cooktop, setup, scene) =>
      Math.max(...burnersOf(cooktop).map((hob) => drone.level(hob, setup, scene))),
  };
}

export const AUDIO: StationAudio<HobSetup, Cooktop> = {
  sounds: { handling: HANDLING, cooking: COOKING },
  drones: Object.fromEntries(
    Object.entries(DRONES).map(([name, drone]) => [name, atTheLouderBurner(drone)]),
  ),
  source: ({ source, output, second }) =>
    second && second.output > output ? second.source : source,
};
