// What can burn at a grill, and how heat gets from one thing to the next.
import {
  addFireNode,
  connectFire,
  createFire,
  type FireNodeSpec,
  type FireState,
} from '../../../fire/core.ts';
import {
  addPart,
  celsius,
  createState,
  HEAT_MATERIALS,
  type HeatState,
} from '../../../heat/core.ts';
import type { Environment } from '../../../sim/sources/environment.ts';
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

export const OPEN_AIR = 0.3;
export const SIDE_BY_SIDE = 0.8;
const THROUGH_COALS = 0.6;

// A unit of fuel is a kilojoule, so burn rates are kilowatts.
export const GREASE_FUEL = 40;
export const GREASE_KILOWATTS = 2;
export const TOWEL_FUEL = 6;
/** A bed's fuel is in its field, so its node never runs out. */
const ENDLESS_FUEL = 1e6;
const DRYING_RATE = 0.06;
const CHARCOAL = {
  ignition: celsius(350),
  // More than the longest cook can burn.
  fuel: 3000,
  burnRate: 0.75,
  capacity: 3.5,
  cooling: 0.8,
};

/** The part of the towel that hangs nearest the fire. */
const HEM = 0;
const HEM_KILOGRAMS = 0.008;
const HEM_WATTS_PER_KELVIN = 1.4;

export function newCloth(env: Environment): HeatState {
  const cloth = createState({ ambient: env.ambientKelvin });
  addPart(cloth, {
    material: HEAT_MATERIALS.cotton,
    mass: HEM_KILOGRAMS,
    area: 1,
    h: HEM_WATTS_PER_KELVIN,
  });
  return cloth;
}

export function newFire({ greasy }: GrillSetup, env: Environment): FireState {
  const fire = createFire({ ambient: env.ambientKelvin, dryingRate: DRYING_RATE });
  const nodes: FireNodeSpec[] = [
    { name: 'the paper', controlled: true, ignition: celsius(230), fuel: 4 },
    ...['bottom', 'middle', 'top'].map((layer) => ({ name: `the ${layer} coals`, ...CHARCOAL })),
    { name: 'the bed', controlled: true, fuel: ENDLESS_FUEL },
    {
      name: 'the fat',
      ignition: celsius(350),
      fuel: greasy ? GREASE_FUEL : 0,
      burnRate: GREASE_KILOWATTS,
      capacity: 20,
      cooling: 0.9,
    },
    {
      name: 'the towel',
      part: HEM,
      ignition: HEAT_MATERIALS.cotton.ignition,
      fuel: greasy ? TOWEL_FUEL : 0,
      burnRate: 0.4,
    },
  ];
  for (const node of nodes) addFireNode(fire, node);
  connectFire(fire, BED, GREASE, OPEN_AIR);
  connectFire(fire, GREASE, TOWEL, greasy ? OPEN_AIR : 0);
  for (const coals of CHIMNEY_COALS) {
    connectFire(fire, coals - 1, coals, coals - 1 === PAPER ? SIDE_BY_SIDE : THROUGH_COALS);
  }
  return fire;
}
