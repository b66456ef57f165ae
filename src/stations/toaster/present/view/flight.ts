import { progress } from '../../../../engine/math/scalar.ts';

export interface Position {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export interface Flight {
  readonly from: Position;
  readonly to: Position;
  /** The greatest height reached. It must be above `clearY` and both ends. */
  readonly apexY: number;
  /** The slot guides the slice straight up until its centre is this high. */
  readonly clearY: number;
}

export interface FlightPoint extends Position {
  /** The share of the free flight that is done: 0 while in the slot, 1 on landing. */
  readonly airborne: number;
}

/**
 * Where a popped slice is when `share` (0..1) of its flight has passed. Gravity is constant
 * throughout. From the moment that it clears the slot, so is its horizontal velocity.
 */
export function flightPoint({ from, to, apexY, clearY }: Flight, share: number): FlightPoint {
  // With the flight's duration as the unit of time, a fall of h takes sqrt(h / halfGravity).
  const rise = Math.sqrt(apexY - from.y);
  const fall = Math.sqrt(apexY - to.y);
  const halfGravity = (rise + fall) * (rise + fall);
  const apexShare = rise / (rise + fall);
  const clearShare = apexShare - Math.sqrt((apexY - Math.max(clearY, from.y)) / halfGravity);
  const fromApex = progress(share, 0, 1) - apexShare;
  const airborne = progress(share, clearShare, 1);
  return {
    x: from.x + (to.x - from.x) * airborne,
    y: apexY - halfGravity * fromApex * fromApex,
    z: from.z + (to.z - from.z) * airborne,
    airborne,
  };
}
