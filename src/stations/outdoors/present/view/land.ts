// A cook looks down at the food, and would never see a horizon. So the land is raked like a stage:
// level under the table, then curving away behind it until the camera sees it almost edge on.
// Scenery is modelled flat, on y = 0 with z running to minus hundreds, and is then bent.
import { type BufferGeometry, PlaneGeometry, Vector3 } from 'three/webgpu';

import { clamp } from '../../../../engine/math/scalar.ts';
import type { Receiver } from '../../../../render/baking/cast-shadow.ts';
import { GROUND_Y } from '../../../../render/layout.ts';
import { warped } from '../../../../render/modelling/vertices.ts';

/** The camera's pitch outdoors, and the slope of the far land. The horizon shows by their difference. */
export const PITCH = 0.82;
export const RAKE = 0.685;
const BEND_FROM_Z = 1.5;
const BEND_RADIUS = 8;
/** How far the land reaches to each side, and how much further for each unit of its distance. */
const SPREAD = { near: 60, perUnit: 1.3 } as const;

/** Carries a point of the flat land into the room's axes. */
export function bend(point: Vector3): Vector3 {
  const depth = BEND_FROM_Z - point.z;
  const angle = clamp(depth / BEND_RADIUS, 0, RAKE);
  const straight = depth - angle * BEND_RADIUS;
  const radius = BEND_RADIUS + point.y;
  point.y = GROUND_Y - BEND_RADIUS + radius * Math.cos(angle) - straight * Math.sin(angle);
  point.z = BEND_FROM_Z - radius * Math.sin(angle) - straight * Math.cos(angle);
  return point;
}

/** A bent copy. Normals stay as they were, so that things are lit as if they stood upright. */
export function bent(flat: BufferGeometry): BufferGeometry {
  return warped(flat.clone().setAttribute('land', flat.getAttribute('position')), bend);
}

/** Level land or water through each of `zs`, which run from far to near. */
export function expanse(zs: readonly number[], height = 0): BufferGeometry {
  const sheet = new PlaneGeometry(2, 1, 8, zs.length - 1);
  const { count } = sheet.getAttribute('position');
  warped(sheet, (point, index) => {
    const z = zs[Math.floor((index * zs.length) / count)]!;
    const reach = SPREAD.near + SPREAD.perUnit * Math.max(-z, 0);
    point.set(point.x * reach, height, z);
  });
  return bent(sheet);
}

/** A level receiver whose far left corner is `origin`. */
export function levelReceiver(origin: Vector3, width: number, height: number): Receiver {
  const [across, up, normal] = [new Vector3(1, 0, 0), new Vector3(0, 0, 1), new Vector3(0, 1, 0)];
  return { origin, across, up, normal, width, height };
}
