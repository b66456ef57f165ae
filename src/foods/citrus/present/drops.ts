// Juice that has been sprinkled: a glossy bead on each of the item's outlines.
import { normalLocal, reflect, varying, vec3 } from 'three/tsl';
import type { BufferGeometry, Mesh, Node } from 'three/webgpu';

import { distanceBetween, type Outline, type Point } from '../../../engine/math/geometry.ts';
import { mean } from '../../../engine/math/scalar.ts';
import { CLEAR, coat, filmMesh } from '../../../render/effects/patterns.ts';
import { assemble } from '../../../render/modelling/parts.ts';
import { lathe } from '../../../render/modelling/shapes.ts';
import { sculpted } from '../../../render/modelling/vertices.ts';
import { toEye, toWorld } from '../../../render/shading/daylight.ts';
import { LAYER } from '../../../render/shading/layers.ts';

const TO_LAMP = vec3(-0.3, 0.9, -0.3).normalize();
/** In a bead's radii. */
const BEAD = [
  [1, 0],
  [0.92, 0.1],
  [0.6, 0.17],
  [0, 0.2],
] as const;

export function middleOf(outline: Outline): Point {
  return { x: mean(outline.map(({ x }) => x)), y: mean(outline.map(({ y }) => y)) };
}

function beadOn(outline: Outline, index: number): BufferGeometry {
  const middle = middleOf(outline);
  const radius = distanceBetween(middle, outline[0]!);
  return sculpted(lathe(BEAD, 14), (point) => {
    const bearing = Math.atan2(point.x, point.z);
    const lobed =
      1 + 0.12 * Math.sin(2 * bearing + index) + 0.07 * Math.sin(3 * bearing + 2 * index);
    point.set(point.x * lobed, point.y, point.z * lobed).multiplyScalar(radius);
  }).translate(middle.x - 0.5, 0, 0.5 - middle.y);
}

/** There must be at least one. */
export function dropsGeometry(outlines: readonly Outline[]): BufferGeometry {
  return assemble(outlines.map(beadOn));
}

export function createDrops(flesh: Node<'vec3'>, outlines: readonly Outline[]): Mesh {
  const normal = varying(toWorld(normalLocal)).normalize();
  const glint = reflect(varying(toEye).negate(), normal).dot(TO_LAMP).smoothstep(0.93, 0.985);
  const steep = normal.y.smoothstep(0.55, 0.95).oneMinus();
  const bead = coat(
    coat(CLEAR, flesh, steep.mul(0.1).add(0.42)),
    flesh.pow3().mul(0.7),
    steep.mul(0.6),
  );
  return filmMesh(coat(bead, vec3(1), glint.mul(0.85)), LAYER.halos, dropsGeometry(outlines));
}
