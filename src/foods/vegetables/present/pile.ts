import { randomStream } from '../../../engine/math/random.ts';
import { clamp, sum } from '../../../engine/math/scalar.ts';
import { Raster } from '../../../render/baking/raster.ts';
import { smooth } from '../../../render/easing.ts';
import type { Footprint, Piece } from './piece.ts';

/** Where a piece has come to rest, about the middle of the grid. Angles are in radians. */
export interface Seat {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly yaw: number;
  /** How far its +x end is raised. */
  readonly pitch: number;
}

const CELLS = 64;
const STEEPEST_SLOPE = 0.55;
/** The share of a piece's thickness that the next one rests on. Food gives a little. */
const FIRMNESS = 0.75;
const ALONG = Array.from({ length: 29 }, (_, index) => index / 28 - 0.5);
const ACROSS = [-0.45, -0.22, 0, 0.22, 0.45];
/** A served piece is tried in this many places, and stays in the best. */
const TRIES = 14;
/** A piece that is straight above another, by this many grid widths, takes a share of its light. */
const OVERHANG = { height: 0.05, reach: 0.3, share: 0.4 } as const;

/** The top of the pieces that have been dropped so far, over the grid. */
class Pile {
  private readonly heights = new Raster(CELLS, CELLS);

  /** A piece tilts to rest on the highest thing under each of its halves. */
  seat(at: Footprint, thickness: number): Seat {
    const ground = ALONG.map((along) =>
      Math.max(...ACROSS.map((across) => this.heights.values[this.cell(at, along, across)]!)),
    );
    const clearance = (slope: number): number =>
      Math.max(...ground.map((height, index) => height - slope * ALONG[index]! * at.length));
    const slopes = ALONG.map((share) => 2 * share * STEEPEST_SLOPE);
    const slope = slopes.reduce(
      (best, each) => (clearance(each) < clearance(best) ? each : best),
      0,
    );
    const y = clearance(slope) + thickness / 2;
    return { x: at.centre.x - 0.5, y, z: 0.5 - at.centre.y, yaw: at.yaw, pitch: Math.atan(slope) };
  }

  drop(at: Footprint, thickness: number): Seat {
    const seat = this.seat(at, thickness);
    for (const along of ALONG) {
      const top = seat.y + Math.tan(seat.pitch) * along * at.length + thickness * (FIRMNESS - 0.5);
      for (const across of ACROSS) this.heights.values[this.cell(at, along, across)] = top;
    }
    return seat;
  }

  private cell({ centre, yaw, length, width }: Footprint, along: number, across: number): number {
    const x = centre.x + along * length * Math.cos(yaw) - across * width * Math.sin(yaw);
    const y = centre.y + along * length * Math.sin(yaw) + across * width * Math.cos(yaw);
    const index = (share: number): number => clamp(Math.floor(share * CELLS), 0, CELLS - 1);
    return this.heights.wrap(index(x), index(y));
  }
}

/** How much of a piece the others overhang, 0..1. */
export function burialOf(seat: Seat, seats: readonly Seat[]): number {
  const overhangs = seats.map(({ x, y, z }) => {
    const nearness = smooth(Math.hypot(x - seat.x, z - seat.z), OVERHANG.reach, 0);
    return nearness * smooth(y - seat.y, 0, OVERHANG.height);
  });
  return 1 - Math.exp(-sum(overhangs) * OVERHANG.share);
}

/** The pieces where they lie on the grid, each on those before it. */
export function scatter(pieces: readonly Piece[]): Seat[] {
  const pile = new Pile();
  return pieces.map(({ lies, thickness }) => pile.drop(lies, thickness));
}

/** The pieces in a mound. Each rests only on earlier ones, so the first few are a mound too. */
export function heap(pieces: readonly Piece[], radius: number): Seat[] {
  const pile = new Pile();
  const random = randomStream(4, 'heap');
  return pieces.map(({ lies, thickness }) => {
    const tries = Array.from({ length: TRIES }, () => {
      const [bearing, reach] = [
        random.between(0, 2 * Math.PI),
        radius * Math.sqrt(random.between(0, 1)),
      ];
      const centre = { x: 0.5 + reach * Math.cos(bearing), y: 0.5 + reach * Math.sin(bearing) };
      const at = { ...lies, centre, yaw: random.between(0, 2 * Math.PI) };
      return { at, cost: pile.seat(at, thickness).y + 0.22 * reach };
    });
    const best = tries.reduce((least, each) => (each.cost < least.cost ? each : least));
    return pile.drop(best.at, thickness);
  });
}
