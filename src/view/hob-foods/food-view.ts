import { Group, Mesh } from 'three/webgpu';

import type { HobFood } from '../../kitchen/hob/setup.ts';
import type { HobState } from '../../kitchen/hob/state.ts';
import { satin } from '../modelling/finishes.ts';
import { part } from '../modelling/parts.ts';
import { tray } from '../modelling/shapes.ts';
import type { Shared } from '../station-view.ts';

export interface FoodFrame {
  readonly hob: HobState;
  readonly tick: number;
  /** Whether it is shown as it is served: sliced, halved or heaped. */
  readonly cut: boolean;
  readonly immersed: boolean;
}

/** A hob food on y = 0, with its grid one unit wide about the origin and grid y toward -z. */
export class HobFoodView {
  readonly root = new Group();
  /** Of the whole food at rest, in grid widths. */
  height = 0.1;

  constructor({ materials }: Shared) {
    const shape = part(tray([0.9, 0.1, 0.6], 0.2, 0.03), satin([186, 44, 54]), [0, 0.05, 0]);
    this.root.add(new Mesh(shape, materials.prop));
  }

  dress(food: HobFood): void {
    this.root.name = food.name;
  }

  update({ hob }: FoodFrame): void {
    this.root.userData['flipped'] = hob.food.flipped;
  }
}
