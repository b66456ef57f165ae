import { DEEPEST_COALS, DRIP_SPITS_FROM, type GrillState } from '../rules/state.ts';
import { progress } from '../../../engine/math/scalar.ts';
import type { Drone } from '../../../audio/sound.ts';
import type { DroneTable, KitchenDrone } from '../../../audio/drones/drone.ts';
import { BLAZE, SIZZLE, SPITTING } from '../../../audio/drones/voices.ts';

const UNDER_LID = 0.4;
/** A warning has to be heard from its first moment. */
const FIRST_SPIT = 0.45;
/** The paper under a chimney, before any coal has caught. */
const PAPER_DRAUGHT = 0.3;

function atGrill(voices: Drone, levelOf: (grill: GrillState) => number): KitchenDrone {
  return {
    channel: 'cooking',
    station: 'grill',
    voices,
    level: ({ kitchen: { grill } }) => (grill ? levelOf(grill) : 0),
  };
}

const muffling = ({ lidOn }: GrillState): number => (lidOn ? UNDER_LID : 1);

function spitting({ pieces }: GrillState): number {
  const drip = Math.max(0, ...pieces.map((piece) => (piece.place === 'grate' ? piece.drip : 0)));
  if (drip < DRIP_SPITS_FROM) return 0;
  return FIRST_SPIT + (1 - FIRST_SPIT) * progress(drip, DRIP_SPITS_FROM, 1);
}

/** Separate fires add by their power. */
function blaze({ pieces, grease, towel }: GrillState): number {
  const flames = [...pieces.map(({ flare }) => flare), grease.flame, towel?.flame ?? 0];
  return Math.min(Math.hypot(...flames) / Math.SQRT2, 1);
}

function draught({ chimney }: GrillState): number {
  if (!chimney || chimney.lightTick === null || chimney.pourTick !== null) return 0;
  return PAPER_DRAUGHT + (1 - PAPER_DRAUGHT) * chimney.caught;
}

function embers(grill: GrillState): number {
  if ((grill.chimney?.pourTick ?? null) === null) return 0;
  return Math.sqrt(progress(Math.max(...grill.zones), 0, DEEPEST_COALS)) * muffling(grill);
}

export const GRILL_DRONES: DroneTable = {
  grillSizzle: atGrill(SIZZLE, (grill) => grill.sizzle * muffling(grill)),
  grillSpitting: atGrill(SPITTING, spitting),
  grillBlaze: atGrill(BLAZE, blaze),
  // A pipe's own note, which climbs as the air in it warms.
  chimney: atGrill(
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
  coalsTicking: atGrill(
    [
      { wave: 'crackle', snaps: 7, hertz: 4100, resonance: 30, gain: 2.2 },
      { wave: 'crackle', snaps: 7, hertz: 6300, resonance: 30, gain: 1.6 },
      { wave: 'noise', hertz: 170, gain: 0.1, flutter: { hertz: 1.5, depth: 0.5 } },
    ],
    embers,
  ),
  raking: {
    ...atGrill(
      [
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
      ({ rake }) => Number(rake.down && rake.path.length > 0),
    ),
    channel: 'handling',
  },
};
