import type { Object3D } from 'three/webgpu';

import type { HobFood } from '../../stations/hob/rules/setup.ts';
import type { HobState } from '../../stations/hob/rules/state.ts';

export interface FoodFrame {
  readonly hob: HobState;
  readonly tick: number;
  /** Whether it is shown as it is served: sliced, halved or heaped. */
  readonly cut: boolean;
  readonly immersed: boolean;
  /** How many a gull has taken. */
  readonly bites: number;
}

/** A frame, and the peaks in kelvin that the food's inside is to show in it. */
export interface Portrait extends FoodFrame {
  readonly peaks: readonly number[];
}

/** The picture of one kind of food. Lengths are in widths of the food's grid. */
export interface FoodModel {
  readonly root: Object3D;
  /** Builds everything that it can show, and returns the whole food's height at rest. */
  dress(food: HobFood): number;
  update(portrait: Portrait): void;
}
