import { Box3, type Camera, Matrix4, type Ray, Raycaster, Vector2, Vector3 } from 'three/webgpu';

import type { Point } from '../engine/math/geometry.ts';
import type { Size } from './camera/framing.ts';
import type { Triple } from './modelling/parts.ts';
import type { Pose } from './pose.ts';

/** An invisible volume, larger than the thing that it stands for. */
export interface PickTarget {
  readonly hotspot: string;
  readonly volume: Box3;
  /** Where to point at it. */
  readonly anchor: Vector3;
  /** Picked only where nothing else is, as other targets lie within it. */
  readonly backdrop: boolean;
}

export function pickTarget(hotspot: string, centre: Vector3, size: Triple): PickTarget {
  const volume = new Box3().setFromCenterAndSize(centre, new Vector3(...size));
  return { hotspot, volume, anchor: centre.clone(), backdrop: false };
}

/** For a box of this size that has been turned. */
export function turnedTarget(hotspot: string, { position, turn }: Pose, size: Vector3): PickTarget {
  const target = pickTarget(hotspot, new Vector3(), size.toArray());
  target.volume.applyMatrix4(new Matrix4().makeRotationFromQuaternion(turn));
  return movedTarget(target, position);
}

/** The line of sight through a point of the canvas, in CSS pixels. */
export function rayThrough(point: Point, camera: Camera, size: Size): Ray {
  const raycaster = new Raycaster();
  const clip = new Vector2((2 * point.x) / size.width - 1, 1 - (2 * point.y) / size.height);
  raycaster.setFromCamera(clip, camera);
  return raycaster.ray;
}

export function pickAt(targets: readonly PickTarget[], ray: Ray): string | null {
  // Generous volumes overlap, so the one aimed at most squarely wins and not the nearest.
  const hits = targets
    .filter(({ volume }) => ray.intersectsBox(volume))
    .toSorted((a, b) => ray.distanceToPoint(a.anchor) - ray.distanceToPoint(b.anchor));
  return (hits.find(({ backdrop }) => !backdrop) ?? hits[0])?.hotspot ?? null;
}

/** In CSS pixels. Its z is more than 1 if it is behind the camera. */
export function onCanvas(point: Vector3, camera: Camera, { width, height }: Size): Vector3 {
  const { x, y, z } = point.clone().project(camera);
  return new Vector3(((x + 1) * width) / 2, ((1 - y) * height) / 2, Math.ceil(z));
}

/** Where a hotspot is on the canvas. Of several, the one nearest the middle. Null if it is out of shot. */
export function locateHotspot(
  targets: readonly PickTarget[],
  hotspot: string,
  camera: Camera,
  size: Size,
): Point | null {
  const offMiddle = ({ x, y }: Point): number =>
    Math.max(Math.abs(x / size.width - 0.5), Math.abs(y / size.height - 0.5));
  const [at] = targets
    .filter((target) => target.hotspot === hotspot)
    .map(({ anchor }) => onCanvas(anchor, camera, size))
    .toSorted((a, b) => offMiddle(a) - offMiddle(b));
  return at && at.z <= 1 && offMiddle(at) <= 0.5 ? { x: at.x, y: at.y } : null;
}

/** The same target on something that has been moved by `offset`. */
export function movedTarget(target: PickTarget, offset: Vector3): PickTarget {
  const volume = target.volume.clone().translate(offset);
  return { ...target, volume, anchor: target.anchor.clone().add(offset) };
}
