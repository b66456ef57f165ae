// What a blade does at an angle: pressure against yield, and the dab that follows from them.
import type { Job } from '../../../engine/fields/ops.ts';
import { GRID_SIZE, TEXELS } from '../../../engine/fields/layout.ts';
import { valueAt } from '../../../engine/math/curve.ts';
import {
  AMOUNT_MAX,
  AMOUNT_ONE,
  amountOf,
  FACTOR_ONE,
  READING_ONE,
  readingOf,
  shareOf,
} from '../../../engine/math/fixed.ts';
import type { Point } from '../../../engine/math/geometry.ts';
import { scramble } from '../../../engine/math/hash.ts';
import { clamp, lerp, progress } from '../../../engine/math/scalar.ts';
import {
  type BladeWork,
  type Cutlery,
  type Handling,
  type KnifeState,
  SCRAPE_ANGLE,
  type Spread,
} from './state.ts';

const MOST_REACH_TEXELS = 32;
const FURROW_TEXELS = 2.6;
/** A blade can be heaped to this many dips by what it picks up. */
const HEAPED_DIPS = 1.5;
/** A spread that will not flow goes on in lumps, however smooth the blade. */
const DRAGGED_FURROWS = 0.9;
const SCRAPING_FLOW = 0.15;
/** The share of the full gouge that a blade just past the scraping angle has. */
const GENTLE_GOUGE = 0.15;

export function reachOf(tool: Cutlery): number {
  return clamp(Math.round(tool.reachTexels), 1, MOST_REACH_TEXELS);
}

/** One dip, in readings summed over texels. */
export function dipMass(tool: Cutlery): number {
  return Math.min(Math.round(tool.load * TEXELS * READING_ONE), AMOUNT_MAX);
}

function pressureAt(angle: number, tool: Cutlery, handling: Handling): number {
  return (handling.flatPressure + handling.anglePressure * angle) * tool.pressure;
}

export function angleFor(pressure: number, tool: Cutlery, handling: Handling): number {
  return Math.max(0, (pressure / tool.pressure - handling.flatPressure) / handling.anglePressure);
}

export function yieldOf(
  spread: Spread,
  spreadKelvin: number,
  toastKelvin: number,
  handling: Handling,
): number {
  return (
    valueAt(spread.yieldByKelvin, spreadKelvin) * valueAt(handling.yieldByToastKelvin, toastKelvin)
  );
}

export function workAt(angle: number, yieldAngle: number): BladeWork {
  if (angle > SCRAPE_ANGLE) return 'scraping';
  return angle < yieldAngle ? 'tearing' : 'spreading';
}

type Bite = Pick<
  Job<'brush'>,
  'furrowDepth' | 'thickness' | 'flow' | 'tear' | 'crush' | 'lift' | 'liftFloor' | 'gouge'
>;

const NO_HARM = { tear: 0, crush: 0, lift: 0, liftFloor: 0, gouge: 0 };
const harmOf = (value: number): number => Math.min(amountOf(value), AMOUNT_ONE);

function biteOf({ angle, yieldAngle }: KnifeState, tool: Cutlery, handling: Handling): Bite {
  const work = workAt(angle, yieldAngle);
  if (work === 'scraping') {
    const fierceness = progress(angle, SCRAPE_ANGLE, 1);
    return {
      ...NO_HARM,
      furrowDepth: 0,
      thickness: 0,
      flow: shareOf(SCRAPING_FLOW),
      lift: harmOf(lerp(handling.gentleLift, handling.fierceLift, fierceness) * tool.pressure),
      liftFloor: harmOf(lerp(handling.gentleFloor, handling.fierceFloor, fierceness)),
      gouge: harmOf(handling.gouge * lerp(GENTLE_GOUGE, 1, fierceness) * tool.edge),
    };
  }
  const pressure = pressureAt(angle, tool, handling);
  const shortfall = Math.max(0, pressureAt(yieldAngle, tool, handling) - pressure);
  return {
    ...NO_HARM,
    furrowDepth: shareOf(work === 'tearing' ? DRAGGED_FURROWS : tool.furrows),
    thickness: readingOf(handling.flatThickness * progress(angle, handling.bareAngle, 0)),
    flow: shareOf(work === 'tearing' ? handling.drag : handling.flow),
    tear: work === 'tearing' ? harmOf(handling.tear * shortfall) : 0,
    crush: harmOf(handling.crush * Math.max(0, pressure * tool.edge - handling.crumbStrength)),
  };
}

/** A dab with the blade's middle at a point in the face's grid coordinates. */
export function dabJob(
  face: number,
  knife: KnifeState,
  tool: Cutlery,
  handling: Handling,
  at: Point,
): Job<'brush'> {
  // Texel centres are at whole numbers.
  const x = at.x * GRID_SIZE - 0.5;
  const y = at.y * GRID_SIZE - 0.5;
  // Furrows run along the stroke and keep their places on the blade.
  const perColumn = (-knife.heading.y * FACTOR_ONE) / FURROW_TEXELS;
  const perRow = (knife.heading.x * FACTOR_ONE) / FURROW_TEXELS;
  return {
    surface: face,
    blade: knife.blade,
    capacity: Math.min(Math.round(dipMass(tool) * HEAPED_DIPS), AMOUNT_MAX),
    x: Math.round(x * FACTOR_ONE),
    y: Math.round(y * FACTOR_ONE),
    reach: reachOf(tool),
    furrowAt: Math.round(MOST_REACH_TEXELS * FACTOR_ONE - x * perColumn - y * perRow),
    furrowPerColumn: Math.round(perColumn),
    furrowPerRow: Math.round(perRow),
    // A bare edge has the same nicks on every stroke. Spread heaps up on it differently each time.
    seed: scramble(knife.angle > SCRAPE_ANGLE ? 1 : knife.strokes),
    ...biteOf(knife, tool, handling),
  };
}
