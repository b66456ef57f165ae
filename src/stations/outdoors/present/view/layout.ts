import { Vector3 } from 'three/webgpu';

import type { KitchenSetup } from '../../../../sim/state.ts';
import { GAS_INLET, GRATE_CENTRE } from '../../../grill/present/view/layout.ts';
import { BURNER } from '../../../hob/present/view/layout.ts';
import type { Triple } from '../../../../render/modelling/parts.ts';

// In slice widths, in the room's axes: a table's top is y = 0.

export const GROUND_Y = -4;

/** From left to right. */
export type Span = readonly [left: number, right: number];
export const WIDEST_TABLE: Span = [-8, 8];

/** Where the things of the outdoors stand, round one kind of fire. */
export interface Hearth {
  readonly table: Span;
  /** Where the flame is, and where its hose joins it. */
  readonly fire: Vector3;
  readonly inlet: Vector3;
  /** The feet of the windbreak's poles, from the one that it folds against, and their height. */
  readonly poles: readonly Triple[];
  readonly poleHeight: number;
}

const BY_THE_GRILL: Hearth = {
  table: [0.95, 5.4],
  fire: GRATE_CENTRE,
  inlet: GAS_INLET,
  poles: [
    [-2.75, GROUND_Y, -0.35],
    [-3.3, GROUND_Y, 0.15],
    [-3.55, GROUND_Y, 0.72],
    [-4.5, GROUND_Y, 0.7],
  ],
  poleHeight: 4.85,
};

const ON_THE_TABLE: Hearth = {
  table: [-6.6, 5.4],
  fire: BURNER,
  inlet: new Vector3(0.6, 0.2, 1.4),
  poles: [
    [-3.5, 0, 1.45],
    [-3.75, 0, 0.7],
    [-3.7, 0, -0.1],
    [-3.4, 0, -0.85],
  ],
  poleHeight: 0.95,
};

export function hearthFor({ grill }: KitchenSetup): Hearth {
  return grill ? BY_THE_GRILL : ON_THE_TABLE;
}
