// What the stations stand in. A station whose `present/view/place.ts` exports such a class as PLACE
// replaces the room on the days that it is in the kitchen. It needs no `station.ts` beside it.
import type { Frustum, Object3D } from 'three/webgpu';

import type { KitchenSetup } from '../sim/state.ts';
import type { Shot } from './camera/framing.ts';
import type { CameraRig } from './camera/rig.ts';
import type { Crockery } from './crockery/crockery.ts';
import type { PickTarget } from './picking.ts';
import type { Fixtures, Shared, Span, StationFrame } from './station-view.ts';

/** All the stations' fixtures together, in the room's axes. */
export interface Furniture extends Pick<Fixtures, 'key' | 'casters' | 'extent'> {
  readonly sunlitXs: readonly number[];
  /** Whether it is too long for a shot of one station to take in things that are at another. */
  readonly isLong: boolean;
  /** The stretches at the back that are not free for ornaments. */
  readonly takenBehind: readonly Span[];
  /** Whether a blade is put to food today. */
  readonly worksFood: boolean;
  /** What needs a table under it. Whatever stands on legs of its own is to the left of that. */
  readonly table: Span;
  /** Those of the stations that have a flame, in the kitchen's order. */
  readonly hearths: readonly (NonNullable<Fixtures['hearth']> & { readonly onLegs: boolean })[];
}

export interface PlaceView<State = unknown, Setup = unknown> {
  readonly root: Object3D;
  /** What everything is served on here, whatever it is. */
  crockery?(own: Setup): Crockery | undefined;
  /** Sets out its props, lights every material, and bakes the shadows of the stations' fixtures. */
  dress(furniture: Furniture, own: Setup, setup: KitchenSetup): void;
  /** Poses everything for this frame, and points the camera at a station's shot. */
  update(frame: StationFrame<State, Setup>, shot: Shot, rig: CameraRig): void;
  /** Leaves out what a camera cannot see, and what a small picture of some food can do without. */
  showTo(frustum: Frustum, isPeek: boolean): void;
  /** What can be pointed at, as of the last update. */
  targets(): readonly PickTarget[];
}

export type PlaceViewClass = new (shared: Shared) => PlaceView;
