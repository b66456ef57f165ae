import type { Vector } from '@dimforge/rapier3d-compat';

import { designOf } from '../../../../render/cutlery/designs.ts';
import { sectionsOf } from '../../../../render/cutlery/sections.ts';
import { VIEW_PITCH } from './dimensions.ts';
import type { DrawerPhysics } from './physics.ts';
import { distance, fromPiece, moved, type Sight } from './vectors.ts';

/** A place on a piece, in the drawer's axes. */
export interface TouchPoint {
  readonly id: string;
  readonly at: Vector;
  /** Whether another piece hides it from the camera. */
  readonly isCovered: boolean;
}

const SPACING = 0.07;
const VIEW_DIRECTION = { x: 0, y: -Math.sin(VIEW_PITCH), z: -Math.cos(VIEW_PITCH) };
const VIEW_DISTANCE = 3;

const spreads = new Map<string, Vector[]>();

/** Points spread evenly over a piece's outline, in its own axes. */
function spreadOver(id: string): Vector[] {
  const points: Vector[] = [];
  for (const member of designOf(id).members) {
    for (const { x, width, thickness, lift, offset } of sectionsOf(member)) {
      const lanes = Math.max(Math.round(width / SPACING), 1);
      for (let lane = 0; lane < lanes; lane++) {
        const z = offset + width * ((lane + 0.5) / lanes - 0.5);
        const point = { x, y: lift + thickness / 2, z };
        if (points.every((other) => distance(other, point) >= SPACING)) points.push(point);
      }
    }
  }
  return points;
}

/** The camera's line of sight to a point, near enough, as its lens is a long one. */
export function sightOf(point: Vector): Sight {
  return { origin: moved(point, VIEW_DIRECTION, -VIEW_DISTANCE), direction: VIEW_DIRECTION };
}

/** Points all over every piece in the drawer, the highest first. */
export function touchPoints(physics: DrawerPhysics): TouchPoint[] {
  const points = [...physics.poses()].flatMap(([id, pose]) => {
    const spread = spreads.get(id) ?? spreadOver(id);
    spreads.set(id, spread);
    return spread.map((point) => {
      const at = fromPiece(point, pose);
      return { id, at, isCovered: physics.pieceAlong(sightOf(at)) !== id };
    });
  });
  return points.toSorted((a, b) => b.at.y - a.at.y);
}
