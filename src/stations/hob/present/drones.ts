import { isSpitting } from '../rules/fat.ts';
import type { ButterStage } from '../rules/state.ts';
import { holdsLiquid, scorching } from '../rules/vessel.ts';
import type { DroneTable, Scene } from '../../../audio/drones/drone.ts';
import { BLAZE, SIZZLE, SPITTING } from '../../../audio/drones/voices.ts';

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

const AT_HOB = { channel: 'cooking', station: 'hob' } as const;

/** The hob's bubbling, if it is of the kind asked for. */
function bubblingOf({ kitchen: { hob }, setup }: Scene, kind: 'water' | 'fat'): number {
  if (!hob) return 0;
  const isWater = setup.hob!.medium.liquid === 'water' && holdsLiquid(hob.heat);
  if (isWater !== (kind === 'water')) return 0;
  return hob.bubbling * (hob.lidOn ? UNDER_LID : 1);
}

export const HOB_DRONES: DroneTable = {
  panSizzle: { ...AT_HOB, voices: SIZZLE, level: (scene) => bubblingOf(scene, 'fat') },
  panScorch: {
    ...AT_HOB,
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
    level({ kitchen: { hob }, setup }) {
      if (hob?.food.place !== 'vessel' || setup.hob!.vessels[hob.vessel]!.breathes) return 0;
      return Math.min(scorching(hob.heat), 1);
    },
  },
  panSpitting: {
    ...AT_HOB,
    voices: SPITTING,
    level: ({ kitchen: { hob } }) => (hob && isSpitting(hob) ? Math.min(hob.fat.amount, 1) : 0),
  },
  panFlare: { ...AT_HOB, voices: BLAZE, level: ({ kitchen: { hob } }) => hob?.fat.flare ?? 0 },
  // Each narrow band rings like bubbles of one size.
  boil: {
    ...AT_HOB,
    voices: [310, 470, 730, 1150].map((hertz) => ({
      wave: 'crackle',
      hertz,
      resonance: 14,
      gain: 5.5,
      riseOctaves: -0.3,
    })),
    level: (scene) => bubblingOf(scene, 'water'),
  },
  risingFoam: {
    ...AT_HOB,
    voices: [
      { wave: 'noise', hertz: 380, resonance: 2.5, gain: 0.26, riseOctaves: 1.2 },
      { wave: 'crackle', snaps: 420, hertz: 560, resonance: 3, gain: 0.6, riseOctaves: 1.2 },
    ],
    level: ({ kitchen: { hob } }) => hob?.foam ?? 0,
  },
  butterFoam: {
    ...AT_HOB,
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
    level: ({ kitchen: { hob } }) =>
      hob?.butter ? FOAM_LOUDNESS[hob.butter.stage] * Math.min(hob.level / FOAMING_LEVEL, 1) : 0,
  },
};
