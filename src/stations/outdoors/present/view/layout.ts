import { Vector3 } from 'three/webgpu';

import { GROUND_Y } from '../../../../render/layout.ts';
import type { Furniture } from '../../../../render/place-view.ts';

// In slice widths, in the room's axes: a table's top is y = 0.

/** Where the things of the outdoors stand, round the day's fire. */
export interface Hearth {
  /** Where the flame is, and where its hose joins it. */
  readonly fire: Vector3;
  readonly inlet: Vector3;
  /** The feet of the gas bottle and of the bow drill. */
  readonly bottle: Vector3;
  readonly drill: Vector3;
  /** The feet of the windbreak's poles, from the one that it folds against, and their height. */
  readonly poles: readonly Vector3[];
  readonly poleHeight: number;
  /** Whether a shot of the station can hold the windbreak too. */
  readonly isSnug: boolean;
}

// Along x, these are from the fire.
const ON_LEGS = {
  poles: [
    [-1.6, -0.35],
    [-2.15, 0.15],
    [-2.4, 0.72],
    [-3.35, 0.7],
  ],
  footY: GROUND_Y,
  poleHeight: 4.85,
  bottleX: 2.57,
  drill: [3.2, 3.7],
} as const;

const ON_THE_TABLE = {
  poles: [
    [-1.7, 1.45],
    [-1.95, 0.7],
    [-1.9, -0.1],
    [-1.6, -0.85],
  ],
  footY: 0,
  poleHeight: 0.95,
  bottleX: 3.22,
  drill: [1.7, 2.5],
} as const;

const BOTTLE_Z = 3.55;
/** From the table's left end, to a fire that a windbreak at that end would stand round. */
const FROM_THE_END = 2.15;

/** Among several stations, or with no fire, the windbreak stands at the table's windward end. */
export function hearthFor({ hearths, table }: Furniture, isAlone: boolean): Hearth {
  const nowhere = { fire: new Vector3(), inlet: new Vector3(), onLegs: false };
  const { fire, inlet, onLegs } = hearths.find((hearth) => !hearth.onLegs) ?? hearths[0] ?? nowhere;
  const outermost = hearths.find((hearth) => hearth.onLegs);
  const { poles, footY, poleHeight } = outermost ? ON_LEGS : ON_THE_TABLE;
  const { bottleX, drill } = onLegs ? ON_LEGS : ON_THE_TABLE;
  const isSnug = isAlone && hearths.length > 0;
  const lee = outermost?.fire.x ?? (isSnug ? fire.x : table[0] + FROM_THE_END);
  return {
    fire,
    inlet,
    bottle: new Vector3(fire.x + bottleX, 0, BOTTLE_Z),
    drill: new Vector3(fire.x + drill[0], 0, drill[1]),
    poles: poles.map(([x, z]) => new Vector3(lee + x, footY, z)),
    poleHeight,
    isSnug,
  };
}
