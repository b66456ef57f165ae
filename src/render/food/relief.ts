// The upper face of a heap, so that what is dropped on it comes to rest there. Lengths are in its grid's widths.
import { Vector2 } from 'three/webgpu';

import { Raster } from '../baking/raster.ts';

/** A height at each point about an item's middle. */
export type Ground = (x: number, z: number) => number;

export interface Disc {
  readonly x: number;
  readonly z: number;
  readonly radius: number;
}

/** A plane through a disc's middle, and how it rises along x and z. */
export interface Rest {
  readonly y: number;
  readonly rise: Vector2;
}

const CELLS = 56;
/** A heap may spill a little past its grid. */
const SPAN = 1.2;
const BEARINGS = 10;
const RISES = [0.12, 0.25, 0.4, 0.6].flatMap((steepness) =>
  Array.from({ length: BEARINGS }, (_, nth) =>
    new Vector2(steepness, 0).rotateAround(new Vector2(), (2 * Math.PI * nth) / BEARINGS),
  ),
);
const SAGS = [0, 0.3, 0.6, 0.9, 1.2];
const LEVEL = new Vector2();

const middleOf = (cell: number): number => ((cell + 0.5) / CELLS - 0.5) * SPAN;
const cellAt = (along: number): number => Math.floor((along / SPAN + 0.5) * CELLS);

export class Relief {
  /** Of its grid, in slice widths. */
  readonly width: number;
  private readonly heights: Raster;

  constructor(width: number, ground: Ground = () => 0) {
    this.width = width;
    this.heights = new Raster(CELLS, CELLS).map((_, cell) =>
      ground(middleOf(cell % CELLS), middleOf(Math.floor(cell / CELLS))),
    );
  }

  /** As it is now, blurred over so many cells. */
  surface(blur = 0): Ground {
    const heights = this.heights.blurred(blur);
    return (x, z) => heights.sample(x / SPAN + 0.5, z / SPAN + 0.5);
  }

  /** How low a disc's middle can lie, if it rises so. */
  lowest(disc: Disc, rise = LEVEL): number {
    const { values } = this.heights;
    let y = -Infinity;
    this.under(disc, (cell, x, z) => (y = Math.max(y, values[cell]! - rise.x * x - rise.y * z)));
    return y;
  }

  /** It tips whichever way lets it lie lowest. */
  rest(disc: Disc): Rest {
    return [LEVEL, ...RISES]
      .map((rise) => ({ y: this.lowest(disc, rise), rise }))
      .reduce((best, each) => (each.y < best.y ? each : best));
  }

  cover(disc: Disc, { y, rise }: Rest): void {
    const { values } = this.heights;
    this.under(disc, (cell, x, z) => {
      values[cell] = Math.max(values[cell]!, y + rise.x * x + rise.y * z);
    });
  }

  /** Visits each cell, with its place from the disc's middle. The smallest disc has one. */
  private under(disc: Disc, visit: (cell: number, x: number, z: number) => void): void {
    const radius = Math.max(disc.radius, SPAN / CELLS);
    const from = (middle: number): number => Math.max(cellAt(middle - radius), 0);
    const to = (middle: number): number => Math.min(cellAt(middle + radius), CELLS - 1);
    for (let row = from(disc.z); row <= to(disc.z); row++)
      for (let column = from(disc.x); column <= to(disc.x); column++) {
        const [x, z] = [middleOf(column) - disc.x, middleOf(row) - disc.z];
        if (x * x + z * z <= radius * radius) visit(row * CELLS + column, x, z);
      }
  }
}

/** A dome: its height in the middle, and what it drops by, times the square of the way out. */
export interface Drape {
  readonly y: number;
  readonly sag: number;
}

/** How something limp and round lies: as low as it can, with nothing poking through. */
export function drapeOver(ground: Ground, radius: number): Drape {
  const along = Array.from({ length: CELLS }, (_, cell) => middleOf(cell));
  const points = along
    .flatMap((x) => along.map((z) => ({ square: x * x + z * z, y: ground(x, z) })))
    .filter(({ square }) => square < radius * radius);
  const meanHeight = ({ y, sag }: Drape): number => y - (sag * radius * radius) / 2;
  return SAGS.map((sag) => ({
    sag,
    y: Math.max(0, ...points.map(({ square, y }) => y + sag * square)),
  })).reduce((best, each) => (meanHeight(each) < meanHeight(best) ? each : best));
}
