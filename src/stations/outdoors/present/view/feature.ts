import type { Object3D, Vector3 } from 'three/webgpu';

import type { OutdoorsState } from '../../state.ts';
import type { CameraRig } from '../../../../render/camera/rig.ts';
import type { PickTarget } from '../../../../render/picking.ts';
import type { StationFrame } from '../../../../render/station-view.ts';

/** One of a place's troubles, or the thing that cures it. */
export interface Feature {
  readonly root: Object3D;
  /** What the camera must hold for it, besides the station. */
  subject?(outdoors: OutdoorsState): readonly Vector3[];
  /** Called once the camera has moved. */
  update(outdoors: OutdoorsState, frame: StationFrame, rig: CameraRig): void;
  /** What can be pointed at, as of the last update. */
  targets?(): readonly PickTarget[];
}
