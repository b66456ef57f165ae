import type { Mesh, Object3D, Ray } from 'three/webgpu';

import type { KitchenSetup } from '../sim/state.ts';
import type { Point } from '../engine/math/geometry.ts';
import type { SliceAnchor } from '../foods/bread/present/slice-anchor.ts';
import type { Shot } from './camera/framing.ts';
import type { Drawer } from '../stations/knife/present/drawer/drawer.ts';
import type { FieldAtlas } from './fields/field-atlas.ts';
import type { PickTarget } from './picking.ts';
import type { Plate } from './serving/plate.ts';
import type { Materials } from './shading/materials.ts';
import type { SpreadShading } from './spread/spread-shading.ts';
import type { Frame } from './stage-types.ts';

/** What every station is built with. */
export interface Shared {
  readonly materials: Materials;
  readonly atlas: FieldAtlas;
  /** It is posed before any station is, so food can ride on it. */
  readonly plate: Plate;
  /** The toaster poses it, and the knife works on it. */
  readonly slice: SliceAnchor;
  readonly spread: SpreadShading;
  /** Empty on a day when nothing has to be found in it. */
  readonly drawer: Drawer;
}

/** What stands still at a station, for the room to bake the shadows of. */
export interface Fixtures {
  /** Equal keys cast equal shadows, which spares a retry the bake. */
  readonly key: string;
  readonly casters: readonly Mesh[];
  /** Where along the worktop a window's light should fall. */
  readonly sunlitX: number;
}

/** One station's part of the picture. It keeps no reference to the kitchen between frames. */
export interface StationView {
  readonly root: Object3D;
  /** Called only with a setup that has this station. */
  dress(setup: KitchenSetup): Fixtures;
  /** Poses everything for this frame, and says what the camera shows if the focus is here. */
  update(frame: Frame): Shot;
  /** What can be pointed at, as of the last update. */
  targets(): readonly PickTarget[];
  /** The grid coordinates of its vessel under a line of sight, if it has a vessel. */
  pointInPan?(ray: Ray): Point | null;
}
