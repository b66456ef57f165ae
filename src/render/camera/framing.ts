import { Euler, Quaternion, Vector3 } from 'three/webgpu';

import type { Point } from '../../engine/math/geometry.ts';
import type { Triple } from '../modelling/parts.ts';
import type { Insets } from '../stage-types.ts';

/** In CSS pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Shot {
  /** Points that must be in the picture. */
  readonly subject: readonly Vector3[];
  /** Points that join them on a wide screen, where they cost the subject little. */
  readonly surroundings: readonly Vector3[];
  /** Points that the camera rises toward, as far as it can without drawing back. */
  readonly glimpses?: readonly Vector3[];
  /** Radians round to the right of straight on. */
  readonly yaw: number;
  /** Radians above the horizontal. */
  readonly pitch: number;
  /** How far the picture is knocked downward for this frame, in slice widths. */
  readonly jolt?: number;
  /** Dims the room round the subject. */
  readonly spotlit?: boolean;
}

export interface FreeArea extends Size {
  readonly centre: Point;
}

/** However much the interface covers, the subject keeps this share of each side. */
const LEAST_FREE_SHARE = 0.15;
/** The share of the free area that the subject may span. */
const FILL = 0.94;
const WIDE_ASPECT = 1.15;

export function boxCorners(least: Triple, most: Triple): Vector3[] {
  const ends = [least, most];
  return ends.flatMap(([x]) =>
    ends.flatMap(([, y]) => ends.map(([, , z]) => new Vector3(x, y, z))),
  );
}

/** Points round a level circle. */
export function ringPoints(centre: Vector3, radius: number): Vector3[] {
  const count = 12;
  return Array.from({ length: count }, (_, index) =>
    new Vector3().setFromCylindricalCoords(radius, (2 * Math.PI * index) / count, 0).add(centre),
  );
}

export function freeArea({ width, height }: Size, insets: Insets): FreeArea {
  return {
    width: Math.max(width - insets.left - insets.right, width * LEAST_FREE_SHARE),
    height: Math.max(height - insets.top - insets.bottom, height * LEAST_FREE_SHARE),
    centre: {
      x: (width + insets.left - insets.right) / 2,
      y: (height + insets.top - insets.bottom) / 2,
    },
  };
}

export function orientation(yaw: number, pitch: number): Quaternion {
  return new Quaternion().setFromEuler(new Euler(-pitch, yaw, 0, 'YXZ'));
}

/** Where two frustum planes of this slope meet when they just touch the points. */
function fitAxis(
  points: readonly Vector3[],
  axis: 'x' | 'y',
  slope: number,
): { centre: number; depth: number } {
  const high = Math.max(...points.map((point) => point[axis] + slope * point.z));
  const low = Math.min(...points.map((point) => point[axis] - slope * point.z));
  return { centre: (high + low) / 2, depth: (high - low) / (2 * slope) };
}

/** The nearest camera position from which the shot fits the area. */
export function fitShot(shot: Shot, area: Size, focalPixels: number): Vector3 {
  const toWorld = orientation(shot.yaw, shot.pitch);
  const toView = toWorld.clone().invert();
  const isWide = area.width / area.height >= WIDE_ASPECT;
  const wanted = isWide ? [...shot.subject, ...shot.surroundings] : shot.subject;
  const inView = (point: Vector3): Vector3 => point.clone().applyQuaternion(toView);
  const points = wanted.map(inView);
  const slope = (FILL * area.height) / (2 * focalPixels);
  const across = fitAxis(points, 'x', (FILL * area.width) / (2 * focalPixels));
  const upward = fitAxis(points, 'y', slope);
  const depth = Math.max(across.depth, upward.depth);
  const glimpsing = fitAxis([...points, ...(shot.glimpses ?? []).map(inView)], 'y', slope);
  const height = Math.min(glimpsing.centre, upward.centre + slope * (depth - upward.depth));
  return new Vector3(across.centre, height, depth).applyQuaternion(toWorld);
}
