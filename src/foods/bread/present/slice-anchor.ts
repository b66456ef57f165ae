import { Euler, Group, Matrix4, Plane, type Ray, Vector3 } from 'three/webgpu';

import { SLICE_GRID_WIDTHS } from '../loaf.ts';
import type { Slice } from '../../../stations/toaster/rules/state.ts';
import type { Point } from '../../../engine/math/geometry.ts';
import { PLATE_CENTRE, PLATE_WELL_Y } from '../../../render/serving/plate.ts';
import { SLICE_THICKNESS } from './slice-geometry.ts';

/** Things thrown on a plate do not land square to it. In radians about y. */
export const LANDED_SLANT = -0.14;
/** The height of the upper face of a slice on the plate. */
export const FACE_Y = PLATE_WELL_Y + SLICE_THICKNESS;

const FACE_PLANE = new Plane(new Vector3(0, 1, 0), -FACE_Y);
const LYING = new Matrix4()
  .makeRotationFromEuler(new Euler(-Math.PI / 2, LANDED_SLANT, 0, 'YXZ'))
  .setPosition(PLATE_CENTRE.x, FACE_Y, PLATE_CENTRE.z);

/** Ties the grid of the slice being cooked to the room. */
export class SliceAnchor {
  /** Moves with the slice. Its origin is the grid's centre, and the front is toward +z. */
  readonly riders = new Group();
  isOnPlate = false;
  /** Where the slice comes to rest, so that aiming is not thrown by a bounce or a turn. */
  private readonly resting = LYING.clone();

  reset(): void {
    this.isOnPlate = false;
    this.riders.clear();
  }

  follow({ place, flipped, upsideDown }: Slice): void {
    const turn = new Euler(0, flipped ? Math.PI : 0, upsideDown ? Math.PI : 0);
    this.isOnPlate = place === 'plate';
    this.resting.makeRotationFromEuler(turn).premultiply(LYING);
  }

  /** A grid point of the upper face of the slice at rest on the plate. */
  inRoom({ x, y }: Point): Vector3 {
    const fromCentre = new Vector3(x - 0.5, y - 0.5, 0);
    return fromCentre.multiplyScalar(SLICE_GRID_WIDTHS).applyMatrix4(this.resting);
  }

  gridPointUnder(ray: Ray): Point | null {
    const hit = this.isOnPlate ? ray.intersectPlane(FACE_PLANE, new Vector3()) : null;
    if (!hit) return null;
    const { x, y } = hit.applyMatrix4(this.resting.clone().invert());
    return { x: x / SLICE_GRID_WIDTHS + 0.5, y: y / SLICE_GRID_WIDTHS + 0.5 };
  }
}
