import type { Object3D } from 'three/webgpu';

import type { KitchenSetup } from '../sim/state.ts';
import type { Shot } from './camera/framing.ts';
import type { CameraRig } from './camera/rig.ts';
import type { PickTarget } from './picking.ts';
import type { Frame } from './stage-types.ts';
import type { Fixtures } from './station-view.ts';

/** What the stations stand in: the kitchen, or the outdoors. */
export interface PlaceView {
  readonly root: Object3D;
  /** Sets out its props, lights every material, and bakes the shadows of the stations' fixtures. */
  dress(setup: KitchenSetup, fixtures: readonly Fixtures[]): void;
  /** Poses everything for this frame, and points the camera at a station's shot. */
  update(frame: Frame, shot: Shot, rig: CameraRig): void;
  /** What can be pointed at, as of the last update. */
  targets(): readonly PickTarget[];
}
