import type { Drone } from '../../../audio/sound.ts';
import type { StationAudio, StationDrone } from '../../../audio/station-audio.ts';
import { BLAZE, SPITTING } from '../../../audio/voices.ts';
import { progress } from '../../../engine/math/scalar.ts';
import { glowOf } from '../rules/sensing.ts';
import { DRIP_SPITS_FROM, type GrillSetup, type GrillState, hasCoals } from '../state.ts';
import { SOUNDS } from './sounds.ts';

const UNDER_LID = 0.4;
/** A warning has to be heard from its first moment. */
const FIRST_SPIT = 0.45;
/** The paper under a chimney, before any coal has caught. */
const PAPER_DRAUGHT = 0.3;

function cooking(
  voices: Drone,
  level: (grill: GrillState, setup: GrillSetup) => number,
): StationDrone<GrillSetup, GrillState> {
  return { channel: 'cooking', voices, level };
}

function spitting({ spots }: GrillState): number {
  const drip = Math.max(0, ...spots.map((spot) => spot.drip));
  if (drip < DRIP_SPITS_FROM) return 0;
  return FIRST_SPIT + (1 - FIRST_SPIT) * progress(drip, DRIP_SPITS_FROM, 1);
}

/** Separate fires add by their power. */
function blaze({ spots, grease, towel }: GrillState): number {
  const flames = [...spots.map(({ flare }) => flare), grease.flame, towel?.flame ?? 0];
  return Math.min(Math.hypot(...flames) / Math.SQRT2, 1);
}

function draught({ chimney }: GrillState): number {
  if (!chimney || chimney.lightTick === null || chimney.pourTick !== null) return 0;
  return PAPER_DRAUGHT + (1 - PAPER_DRAUGHT) * chimney.caught;
}

function embers(grill: GrillState, setup: GrillSetup): number {
  return hasCoals(grill)
    ? Math.sqrt(Math.min(glowOf(grill, setup), 1)) * (grill.lidOn ? UNDER_LID : 1)
    : 0;
}

const DRONES: Readonly<Record<string, StationDrone<GrillSetup, GrillState>>> = {
  grillSpitting: cooking(SPITTING, spitting),
  grillBlaze: cooking(BLAZE, blaze),
  // A pipe's own note, which climbs as the air in it warms.
  chimney: cooking(
    [
      {
        wave: 'noise',
        hertz: 230,
        resonance: 4,
        gain: 1,
        riseOctaves: 0.7,
        flutter: { hertz: 6, depth: 0.35 },
      },
      { wave: 'crackle', hertz: 2400, gain: 0.6 },
    ],
    draught,
  ),
  coalsTicking: cooking(
    [
      { wave: 'crackle', snaps: 7, hertz: 4100, resonance: 30, gain: 2.2 },
      { wave: 'crackle', snaps: 7, hertz: 6300, resonance: 30, gain: 1.6 },
      { wave: 'noise', hertz: 170, gain: 0.1, flutter: { hertz: 1.5, depth: 0.5 } },
    ],
    embers,
  ),
  raking: {
    channel: 'handling',
    voices: [
      {
        wave: 'crackle',
        snaps: 420,
        hertz: 900,
        resonance: 1.5,
        gain: 0.9,
        flutter: { hertz: 20, depth: 0.8 },
      },
      { wave: 'crackle', hertz: 3100, resonance: 12, gain: 3 },
    ],
    level: ({ rake }) => Number(rake.down && rake.path.length > 0),
  },
};

export const AUDIO: StationAudio<GrillSetup, GrillState> = {
  sounds: SOUNDS,
  drones: DRONES,
  source: ({ source }) => source,
};
