import type { StationAudio, StationDrone } from '../../../audio/station-audio.ts';
import { progress } from '../../../engine/math/scalar.ts';
import { GUST_SEEN_SECONDS, gustAt, type Site } from '../../../sim/sources/environment.ts';
import { FULL_OUTPUT } from '../../../sim/sources/source.ts';
import type { Scene } from '../../../sim/state.ts';
import { gasDemand } from '../rules/gas.ts';
import { BOTTLE_LOW, type OutdoorsSetup, type OutdoorsState } from '../state.ts';
import { SOUNDS } from './sounds.ts';

/** The beach has none, so that any bird heard there is the gull. */
const BIRDS: Readonly<Partial<Record<Site['scene'], string>>> = {
  backyard: 'blackbird',
  camp: 'cuckoo',
  market: 'blackbird',
};
const BIRD_EVERY_SECONDS = 11;
const IN_SHELTER = 0.45;
/** In strong gusts. Leaves upwind start to rustle at the first, and can do no more at the second. */
const RUSTLING_GUSTS = [0.6, 1.6] as const;
const WAVE_SECONDS = 7;
/** The share of a wave's time that it takes to break. For the rest it draws back. */
const BREAKING = 0.2;
const DISTANT_SEA = 0.25;
const WASH_LAG_SECONDS = 1.1;

function surf({ kitchen, setup }: Scene, lagSeconds: number): number {
  if (setup.place.site?.scene !== 'beach') return 0;
  const phase = ((kitchen.env.seconds + WAVE_SECONDS - lagSeconds) / WAVE_SECONDS) % 1;
  const swell = progress(phase, 0, BREAKING) * progress(phase, 1, BREAKING);
  return DISTANT_SEA + (1 - DISTANT_SEA) * swell * swell;
}

const DRONES: Readonly<Record<string, StationDrone<OutdoorsSetup, OutdoorsState>>> = {
  wind: {
    channel: 'surroundings',
    voices: [
      {
        wave: 'noise',
        hertz: 380,
        resonance: 5,
        gain: 0.48,
        riseOctaves: 1.2,
        flutter: { hertz: 1.4, depth: 0.35 },
      },
      { wave: 'noise', hertz: 110, resonance: 0.8, gain: 0.5, flutter: { hertz: 5, depth: 0.6 } },
    ],
    level: (_state, _setup, { kitchen: { env } }) => env.gust * (env.sheltered ? IN_SHELTER : 1),
  },
  // The wind that is on its way, heard as soon as it can be seen.
  windAhead: {
    channel: 'surroundings',
    voices: [
      {
        wave: 'noise',
        hertz: 750,
        resonance: 1.6,
        gain: 0.17,
        riseOctaves: 0.6,
        flutter: { hertz: 4, depth: 0.3 },
      },
      { wave: 'crackle', snaps: 420, hertz: 6000, gain: 0.1 },
    ],
    level: (_state, _setup, { kitchen: { env }, setup: { weather } }) =>
      progress(
        gustAt(env, env.seconds + GUST_SEEN_SECONDS) / weather.strongGust,
        ...RUSTLING_GUSTS,
      ),
  },
  breakers: {
    channel: 'surroundings',
    voices: [{ wave: 'noise', hertz: 190, resonance: 0.5, gain: 0.2, riseOctaves: 1 }],
    level: (_state, _setup, scene) => surf(scene, 0),
  },
  wash: {
    channel: 'surroundings',
    voices: [{ wave: 'noise', hertz: 1500, resonance: 0.5, gain: 0.05, riseOctaves: 0.8 }],
    level: (_state, _setup, scene) => surf(scene, WASH_LAG_SECONDS),
  },
  unlitGas: {
    channel: 'cooking',
    voices: [{ wave: 'noise', hertz: 5200, resonance: 3, gain: 0.12 }],
    level: ({ alight, bottle }, _, scene) =>
      alight || bottle?.gas === 0 ? 0 : Math.sqrt(gasDemand(scene) / FULL_OUTPUT),
  },
};

export const AUDIO: StationAudio<OutdoorsSetup, OutdoorsState> = {
  sounds: SOUNDS,
  drones: DRONES,
  // It is plain to hear by the time half of the last gas is gone.
  gasFailing: ({ bottle }) => progress(bottle?.gas ?? 1, BOTTLE_LOW, BOTTLE_LOW / 2),
  recurring({ site }) {
    const kind = site && BIRDS[site.scene];
    return kind ? { kind, everySeconds: BIRD_EVERY_SECONDS } : null;
  },
};
