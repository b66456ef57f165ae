import type { Vector } from '@dimforge/rapier3d-compat';

import type { Random } from '../../../../engine/math/random.ts';
import { clamp, lerp } from '../../../../engine/math/scalar.ts';
import { collisionBoxes } from './boxes.ts';
import { REACH } from './dimensions.ts';
import { fromPiece, moved, type Pose, turned } from './vectors.ts';

export interface Drop extends Pose {
  readonly id: string;
}

/** The piece that everyone is looking for, and the share of drawers that have it at the bottom. */
const WANTED = 'butter_knife';
const BURIED_SHARE = 0.85;
/** This many pieces are dropped across it, spaced from its tip to its tail. */
const COVERING_PIECES = 4;
const DROP_Y = 0.62;
/** The room kept between a falling piece's axis and the walls. */
const WALL_CLEARANCE = 0.2;

/** Where along its own x axis a piece begins and ends. */
function ends(id: string): [tip: number, tail: number] {
  const boxes = collisionBoxes(id);
  const [first, last] = [boxes[0]!, boxes.at(-1)!];
  return [first.centre[0] - first.halfSize[0], last.centre[0] + last.halfSize[0]];
}

/** A level pose at any heading that fits, with the piece's middle as near to `over` as it can be. */
export function dropOver(id: string, over: Vector, random: Random): Drop {
  const [tip, tail] = ends(id);
  const halfLength = (tail - tip) / 2;
  const steepest = Math.asin(Math.min((REACH.z - WALL_CLEARANCE) / halfLength, 1));
  const yaw = random.between(-steepest, steepest) + random.pick([0, Math.PI]);
  const rotation = { x: 0, y: Math.sin(yaw / 2), z: 0, w: Math.cos(yaw / 2) };
  const along = turned({ x: 1, y: 0, z: 0 }, rotation);
  const fitted = (axis: 'x' | 'z'): number => {
    const play = REACH[axis] - WALL_CLEARANCE - Math.abs(along[axis]) * halfLength;
    return clamp(over[axis], -play, play);
  };
  const middle = { x: fitted('x'), y: DROP_Y, z: fitted('z') };
  return { id, position: moved(middle, along, -(tip + tail) / 2), rotation };
}

export function anywhere(random: Random, share = 1): Vector {
  const across = (reach: number): number => share * random.between(-reach, reach);
  return { x: across(REACH.x), y: 0, z: across(REACH.z) };
}

/** How the pieces are thrown in, first to last. */
export function jumble(ids: readonly string[], random: Random): Drop[] {
  const isBuried = random.between(0, 1) < BURIED_SHARE;
  const [first, ...rest] = ids
    .map((id) => ({ id, turn: isBuried && id === WANTED ? -1 : random.between(0, 1) }))
    .toSorted((a, b) => a.turn - b.turn)
    .map(({ id }) => id);
  if (first === undefined) return [];
  const bottom = dropOver(first, anywhere(random, 0.4), random);
  const above = rest.map((id, index) => {
    // The rest are thrown wide, or the pile would be one tall heap.
    if (index >= COVERING_PIECES) return dropOver(id, anywhere(random, 2), random);
    const x = lerp(...ends(first), (index + 0.5) / COVERING_PIECES);
    return dropOver(id, fromPiece({ x, y: 0, z: 0 }, bottom), random);
  });
  return [bottom, ...above];
}
