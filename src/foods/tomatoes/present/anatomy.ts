import type { Rgb } from '../../../engine/math/ramp.ts';
import type { Random } from '../../../engine/math/random.ts';
import { smooth } from '../../../render/easing.ts';

// Places on a cut face are polar, with a radius of 1 at the skin.

/** Something small that lies in or on the cut face. Its sizes are half-lengths. */
export interface Fleck {
  readonly radius: number;
  readonly bearing: number;
  readonly heading: number;
  readonly length: number;
  readonly breadth: number;
  readonly colour: Rgb;
  readonly opacity: number;
}

const CHAMBER_OUTER_RADIUS = 0.79;
const WALL_HALF_THICKNESS = 0.04;
const ROUNDING = 0.16;
const SEEDS_PER_FACE = 36;

/** A minimum with its corner rounded off. */
function softMinimum(a: number, b: number): number {
  const overlap = Math.max(ROUNDING - Math.abs(a - b), 0) / ROUNDING;
  return Math.min(a, b) - (overlap * overlap * ROUNDING) / 4;
}

/** How far a point is inside a seed chamber. It is negative in the flesh. */
export function chamberDepth(radius: number, bearing: number, chambers: number): number {
  // No two chambers are the same size.
  const uneven =
    bearing + 0.16 * Math.sin(bearing + chambers) + 0.1 * Math.sin(radius * 4 + bearing);
  const share = ((((uneven * chambers) / (2 * Math.PI)) % 1) + 1) % 1;
  const fromWall = (Math.min(share, 1 - share) * 2 * Math.PI * radius) / chambers;
  // The core bulges into each chamber, and the seeds hang from the bulge.
  const core = 0.2 + 0.17 * smooth(Math.abs(share - 0.5), 0.36, 0);
  const between = softMinimum(radius - core, CHAMBER_OUTER_RADIUS - radius);
  return softMinimum(between, fromWall - WALL_HALF_THICKNESS);
}

function seeds(chambers: number, random: Random): Fleck[] {
  const slots = Array.from({ length: SEEDS_PER_FACE }, (_, index): Fleck => {
    const bearing = (2 * Math.PI * (index + random.between(-0.25, 0.25))) / SEEDS_PER_FACE;
    return {
      radius: (index % 2 === 0 ? 0.5 : 0.62) + random.between(-0.04, 0.04),
      bearing,
      heading: bearing + random.between(-0.45, 0.45),
      length: random.between(0.055, 0.072),
      breadth: random.between(0.028, 0.038),
      colour: [250, random.between(180, 208), 92],
      // Some lie deep in the gel.
      opacity: random.between(0.4, 1),
    };
  });
  return slots.filter(({ radius, bearing }) => chamberDepth(radius, bearing, chambers) > 0.025);
}

function sprinkle(
  count: number,
  size: number,
  stretch: number,
  colour: Rgb,
  random: Random,
): Fleck[] {
  return Array.from({ length: count }, () => {
    const breadth = size * random.between(0.6, 1.2);
    const radius = 0.88 * Math.sqrt(random.between(0.02, 1));
    const [bearing, heading] = [random.between(0, 2 * Math.PI), random.between(0, Math.PI)];
    return { radius, bearing, heading, length: breadth * stretch, breadth, colour, opacity: 1 };
  });
}

/** Seeds, then pepper, salt and thyme over them. */
export function flecks(chambers: number, random: Random): Fleck[] {
  return [
    ...seeds(chambers, random),
    ...sprinkle(14, 0.013, 1.3, [48, 30, 22], random),
    ...sprinkle(8, 0.017, 1.3, [255, 240, 230], random),
    ...sprinkle(3, 0.04, 2.3, [84, 122, 48], random),
    ...sprinkle(3, 0.028, 2.1, [60, 94, 40], random),
  ];
}
