// The rake's head follows the hand at a pace of its own, so how commands arrive changes nothing.
import { GRID_SIZE } from '../../../engine/fields/layout.ts';
import { shareOf } from '../../../engine/math/fixed.ts';
import type { Point } from '../../../engine/math/geometry.ts';
import { clamp } from '../../../engine/math/scalar.ts';
import type { TickContext } from '../../../sim/state.ts';
import { stackingOf } from './bed.ts';
import {
  type GrillSetup,
  type GrillState,
  type Rake,
  RAKE_HALF_WIDTH,
  type RakeStop,
} from '../state.ts';

/** The most that the kernel sweeps in one push. */
const TEXELS_PER_TICK = 4;
/** Stops past this many replace the last, so that the head is never far behind the hand. */
const MOST_STOPS = 24;
const LAST_TEXEL = GRID_SIZE - 1;

const texelOf = (grids: number): number => clamp(Math.round(grids * GRID_SIZE), 0, LAST_TEXEL);

export function aimRake({ path }: Rake, stop: RakeStop): void {
  if (path.length >= MOST_STOPS) path.pop();
  path.push(stop);
}

function push(
  grill: GrillState,
  setup: GrillSetup,
  axis: keyof Point,
  texels: number,
  context: TickContext,
): void {
  const { at } = grill.rake;
  const backward = texels < 0;
  const job = {
    surface: grill.bed,
    stacking: stackingOf(setup, context),
    alongY: Number(axis === 'y'),
    backward: Number(backward),
    start: backward ? LAST_TEXEL - texelOf(at[axis]) : texelOf(at[axis]),
    stride: Math.abs(texels),
    middle: texelOf(axis === 'x' ? at.y : at.x),
    halfWidth: Math.round(RAKE_HALF_WIDTH * GRID_SIZE),
    grip: shareOf(setup.tuning.coals.grip),
  };
  context.ops.push({ kernel: 'rake', jobs: [job] });
}

/** One push. True when that has not brought the head to the stop. */
function moveToward(
  grill: GrillState,
  setup: GrillSetup,
  stop: RakeStop,
  context: TickContext,
): boolean {
  const { rake } = grill;
  const gap = { x: texelOf(stop.x) - texelOf(rake.at.x), y: texelOf(stop.y) - texelOf(rake.at.y) };
  const longest = Math.max(Math.abs(gap.x), Math.abs(gap.y));
  const share = Math.min(1, TEXELS_PER_TICK / longest);
  // The head faces the way that it mostly goes. A hand's wobble across that moves no coals.
  const axis = Math.abs(gap.x) === longest ? 'x' : 'y';
  if (longest > 0) push(grill, setup, axis, Math.round(gap[axis] * share), context);
  const moved = (along: keyof Point): number =>
    (texelOf(rake.at[along]) + Math.round(gap[along] * share)) / GRID_SIZE;
  rake.at = { x: moved('x'), y: moved('y') };
  return longest > TEXELS_PER_TICK;
}

export function stepRake(grill: GrillState, setup: GrillSetup, context: TickContext): void {
  const { rake } = grill;
  for (let stop = rake.path[0]; stop; stop = rake.path[0]) {
    if (rake.down && moveToward(grill, setup, stop, context)) return;
    rake.at = { x: stop.x, y: stop.y };
    rake.down = stop.down;
    rake.path.shift();
  }
}
