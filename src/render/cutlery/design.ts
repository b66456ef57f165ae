import type { Finish } from '../modelling/finishes.ts';

// Lengths are in slice widths. A piece lies along x with its handle toward +x, the middle of its
// working part at the origin, that part's underside at y = 0, and any cutting edge toward +z.

/**
 * A control point of a member's smooth outline. `lift` is the height of its underside and `offset`
 * the z of its middle. Two at one x make a round end, and a repeated one makes a sharp corner.
 */
export type Station = readonly [
  x: number,
  width: number,
  thickness: number,
  lift?: number,
  offset?: number,
];

export interface Serration {
  readonly from: number;
  readonly to: number;
  readonly pitch: number;
  readonly depth: number;
}

/** One solid, swept along x: a blade, bowl, tine, bolster or handle. */
export interface Member {
  readonly finish: Finish;
  readonly stations: readonly Station[];
  /** The exponent of its cross-section: 2 is an ellipse, and more is squarer. */
  readonly squareness?: number;
  /** The share of its width that is ground down to a cutting edge. */
  readonly grind?: number;
  /** How deep it is hollowed at its widest. */
  readonly dish?: number;
  readonly serration?: Serration;
}

export interface Design {
  /** The working part comes first, and the handle last. */
  readonly members: readonly Member[];
  /** Where along x brass rivets go through the handle. */
  readonly rivets?: readonly number[];
  /** Where along x one collision box ends and the next begins. */
  readonly joints: readonly number[];
}
