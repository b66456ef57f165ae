// What a blade does at an angle: pressure against yield, and the dab that follows from them.
import { GRID_SIZE, TEXELS } from '../../../engine/fields/layout.ts';
import type { Job } from '../../../engine/fields/ops.ts';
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
import type { Cutlery } from '../cutlery.ts';
import type { Spread } from '../spreads.ts';
import { type BladeWork, type KnifeSetup, type KnifeState, SCRAPE_ANGLE } from '../state.ts';
import type { Handling, KnifeTuning } from '../tuning.ts';

const MOST_REACH_TEXELS = 32;
const FURROW_TEXELS = 2.6;

export function toolOf({ tool }: KnifeState, { tuning }: KnifeSetup): Cutlery | undefined {
  return tool === null ? undefined : tuning.cutlery[tool];
}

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

/** The other way about. It is 0 for a pressure that the blade has even when flat. */
function angleFor(pressure: number, tool: Cutlery, handling: Handling): number {
  return Math.max(0, (pressure / tool.pressure - handling.flatPressure) / handling.anglePressure);
}

/** The angle from which a tool's edge is more than the crumb will bear. */
export function cutAngleOf(tool: Cutlery, handling: Handling): number {
  return tool.edge > 0
    ? Math.min(1, angleFor(handling.crumbStrength / tool.edge, tool, handling))
    : 1;
}

/** The angle from which a spread flows. */
export function yieldAngleOf(
  spread: Spread,
  kelvin: { readonly spread: number; readonly toast: number },
  tool: Cutlery,
  handling: Handling,
): number {
  const pressure =
    valueAt(spread.yieldByKelvin, kelvin.spread) *
    valueAt(handling.yieldByToastKelvin, kelvin.toast);
  return angleFor(pressure, tool, handling);
}

export function thicknessLeftAt(angle: number, { flatThickness, bareAngle }: Handling): number {
  return flatThickness * progress(angle, bareAngle, 0);
}

/** The thickest order that a blade at this angle can meet. */
export function thickestAt(angle: number, { handling, standards }: KnifeTuning): number {
  return thicknessLeftAt(angle, handling) * (1 + standards.spread.thickness.full);
}

export function workOf({ angle, yieldAngle, cutAngle, smeared }: KnifeState): BladeWork {
  if (angle > SCRAPE_ANGLE) return 'scraping';
  if (smeared && angle < yieldAngle) return 'tearing';
  // The very sharpest cut even when they lie flat.
  if (angle >= cutAngle) return 'cutting';
  return smeared ? 'spreading' : 'gliding';
}

export const NO_HARM = { tear: 0, crush: 0, lift: 0, liftFloor: 0, gouge: 0 };
const harmOf = (value: number): number => Math.min(amountOf(value), AMOUNT_ONE);

type Bite = typeof NO_HARM & Pick<Job<'brush'>, 'furrowDepth' | 'thickness' | 'flow'>;

function biteOf(knife: KnifeState, tool: Cutlery, handling: Handling): Bite {
  const { angle, yieldAngle } = knife;
  if (angle > SCRAPE_ANGLE) {
    const fierceness = progress(angle, SCRAPE_ANGLE, 1);
    return {
      ...NO_HARM,
      furrowDepth: 0,
      thickness: 0,
      flow: shareOf(handling.scrapingFlow),
      lift: harmOf(lerp(handling.gentleLift, handling.fierceLift, fierceness) * tool.pressure),
      liftFloor: harmOf(lerp(handling.gentleFloor, handling.fierceFloor, fierceness)),
      gouge: harmOf(handling.gouge * lerp(handling.gentleGouge, 1, fierceness) * tool.edge),
    };
  }
  const drags = angle < yieldAngle;
  const pressure = pressureAt(angle, tool, handling);
  const shortfall = Math.max(0, pressureAt(yieldAngle, tool, handling) - pressure);
  return {
    ...NO_HARM,
    furrowDepth: shareOf(drags ? handling.draggedFurrows : tool.furrows),
    thickness: readingOf(thicknessLeftAt(angle, handling)),
    flow: shareOf(drags ? handling.drag : handling.flow),
    tear: harmOf(handling.tear * shortfall),
    crush: harmOf(handling.crush * Math.max(0, pressure * tool.edge - handling.crumbStrength)),
  };
}

/** A dab with the blade's middle at a point of the face, as it would be with one coat or none. */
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
    capacity: Math.min(Math.round(dipMass(tool) * handling.heapedDips), AMOUNT_MAX),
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
