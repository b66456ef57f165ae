// What can burn at a grill, and how heat gets from one thing to the next.
import {
  addFireNode,
  connectFire,
  createFire,
  type FireNodeSpec,
  type FireState,
} from '../../../fire/core.ts';
import { addPart, celsius, createState, type HeatState } from '../../../heat/core.ts';
import type { TickContext } from '../../../sim/state.ts';
import type { GrillSetup } from '../state.ts';

// The nodes, in the order in which they are added.
export const PAPER = 0;
export const CHIMNEY_COALS = [1, 2, 3] as const;
export const BED = 4;
export const GREASE = 5;
export const TOWEL = 6;
// The edges that open and close.
export const BED_TO_GREASE = 0;
export const GREASE_TO_TOWEL = 1;
export const BED_TO_TOWEL = 2;

/** A bed's fuel is in its field, so its node never runs out. */
const ENDLESS_FUEL = 1e6;
/** More than the longest cook can burn. */
const CHIMNEY_FUEL = 3000;

/** The part of the towel that hangs nearest the fire. */
const HEM = 0;

export function newCloth({ tuning }: GrillSetup, { env, setup }: TickContext): HeatState {
  const { hemKilograms, cooling } = tuning.fire.towel;
  const cloth = createState({ ambient: env.ambientKelvin });
  addPart(cloth, { material: setup.materials.cotton, mass: hemKilograms, area: 1, h: cooling });
  return cloth;
}

export function newFire(
  { greasy, tuning, fuel }: GrillSetup,
  { env, setup }: TickContext,
): FireState {
  const { dryingRate, passes, charcoal, grease, towel } = tuning.fire;
  const { openAir, sideBySide, throughCoals, throughBowl } = passes;
  const layer = { ...charcoal, capacity: charcoal.capacity * fuel.reluctance, fuel: CHIMNEY_FUEL };
  const fire = createFire({ ambient: env.ambientKelvin, dryingRate });
  const nodes: FireNodeSpec[] = [
    { name: 'the paper', controlled: true, ignition: celsius(230), fuel: 4 },
    ...['bottom', 'middle', 'top'].map((height) => ({ name: `the ${height} coals`, ...layer })),
    { name: 'the bed', controlled: true, fuel: ENDLESS_FUEL },
    { name: 'the fat', ...grease, fuel: greasy ? grease.fuel : 0 },
    {
      name: 'the towel',
      part: HEM,
      ignition: setup.materials.cotton.ignition,
      fuel: greasy ? towel.fuel : 0,
      burnRate: towel.burnRate,
    },
  ];
  for (const node of nodes) addFireNode(fire, node);
  connectFire(fire, BED, GREASE, openAir);
  connectFire(fire, GREASE, TOWEL, greasy ? openAir : 0);
  connectFire(fire, BED, TOWEL, greasy ? throughBowl : 0);
  for (const coals of CHIMNEY_COALS) {
    connectFire(fire, coals - 1, coals, coals - 1 === PAPER ? sideBySide : throughCoals);
  }
  return fire;
}
