// The zone field: coals poured, raked and burning down, or a gas burner's fixed pattern.
import type { Stacking } from '../../../engine/fields/parity/cases.ts';
import { GRID_SIZE } from '../../../engine/fields/layout.ts';
import type { Job, Op } from '../../../engine/fields/ops.ts';
import { decay } from '../../../engine/math/decay.ts';
import { amountOf, FACTOR_ONE, shareOf } from '../../../engine/math/fixed.ts';
import { circle, GRID_MIDDLE, type Point } from '../../../engine/math/geometry.ts';
import { seedFor } from '../../../engine/math/random.ts';
import { TICK_SECONDS } from '../../../sim/clock.ts';
import { shapeOp } from '../../../sim/items/shape.ts';
import type { TickContext } from '../../../sim/state.ts';
import {
  burnsCoals,
  DEEPEST_COALS,
  GRATE_RADIUS,
  type GrillSetup,
  type GrillState,
  ROUND_TICKS,
} from '../state.ts';
import type { GrillTuning } from '../tuning.ts';

interface Heap {
  readonly at: Point;
  readonly radius: number;
  /** As a share of the deepest that coals can lie. */
  readonly height: number;
}

/** A chimneyful, which raked to one side fills a little under half of the bowl. */
const CHIMNEY_HEAP: Heap = { at: GRID_MIDDLE, radius: 0.52, height: 0.6 };
const GAS_BURNER: readonly Heap[] = [0.2, 0.5, 0.8].map((y) => ({
  at: { x: 0.17, y },
  radius: 0.33,
  height: 1,
}));

export function stackingOf({ source, tuning }: GrillSetup, { seed }: TickContext): Stacking {
  return {
    seed: seedFor(seed, 'coals'),
    deepest: amountOf(DEEPEST_COALS),
    lumpiness: shareOf(source.unevenness * tuning.coals.lumpiness),
  };
}

function pourOp(bed: number, { at, radius, height }: Heap, alight: number, stacking: Stacking): Op {
  const job: Job<'pour'> = {
    surface: bed,
    stacking,
    x: shareOf(at.x),
    y: shareOf(at.y),
    steepness: Math.round(FACTOR_ONE / radius),
    height: shareOf(height),
    alight: shareOf(alight),
  };
  return { kernel: 'pour', jobs: [job] };
}

export function layBed(bed: number, setup: GrillSetup, context: TickContext): void {
  const bowl = circle(GRID_MIDDLE, GRATE_RADIUS - 1 / GRID_SIZE);
  context.ops.push(shapeOp([bed], [bowl], 0));
  if (burnsCoals(setup)) return;
  context.ops.push(...GAS_BURNER.map((heap) => pourOp(bed, heap, 1, stackingOf(setup, context))));
}

export function pourCoals(
  { bed }: GrillState,
  setup: GrillSetup,
  alight: number,
  context: TickContext,
): void {
  context.ops.push(pourOp(bed, CHIMNEY_HEAP, alight, stackingOf(setup, context)));
}

export function changeBed(
  { bed }: GrillState,
  { heatKept, depthKept, stoke }: GrillTuning['coals']['fanned'],
  context: TickContext,
): void {
  const job = {
    surface: bed,
    heatKept: shareOf(heatKept),
    depthKept: shareOf(depthKept),
    stoke: shareOf(stoke),
  };
  context.ops.push({ kernel: 'smoulder', jobs: [job] });
}

/** One round's cooling. */
export function burnDown(
  grill: GrillState,
  { source, tuning: { coals } }: GrillSetup,
  alight: boolean,
  context: TickContext,
): void {
  const seconds = ROUND_TICKS * TICK_SECONDS;
  const lasts = source.bedSeconds * (grill.lidOn ? coals.lidKeeps : 1);
  const heatKept = decay(seconds / (alight ? lasts : coals.dousedSeconds));
  const depthKept = alight ? decay(seconds / (lasts * coals.depthOutlastsHeat)) : 1;
  changeBed(grill, { heatKept, depthKept, stoke: 0 }, context);
}
