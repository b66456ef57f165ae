import type { Mesh, Object3D } from 'three/webgpu';

import type { KitchenSetup } from '../kitchen/state.ts';
import type { Shot } from './camera/framing.ts';
import type { PickTarget } from './picking.ts';
import type { Frame } from './stage-types.ts';

/** What stands still at a station, for the room to bake the shadows of. */
export interface Fixtures {
  /** Equal keys cast equal shadows, which spares a retry the bake. */
  readonly key: string;
  readonly casters: readonly Mesh[];
}

/** One station's part of the picture. It keeps no reference to the kitchen between frames. */
export interface StationView {
  readonly root: Object3D;
  dress(setup: KitchenSetup): Fixtures;
  /** Poses everything for this frame, and says what the camera should look at. */
  update(frame: Frame): Shot;
  /** What can be pointed at, as of the last update. */
  targets(): readonly PickTarget[];
}
