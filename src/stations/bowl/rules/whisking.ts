// The streaks in a mixture are a field, which the whisk drags out and blends away where it passes.
import { GRID_SIZE } from '../../../engine/fields/layout.ts';
import type { Op } from '../../../engine/fields/ops.ts';
import { FACTOR_ONE, shareOf } from '../../../engine/math/fixed.ts';
import {
  circle,
  distanceBetween,
  GRID_MIDDLE,
  type Point,
  withinReach,
} from '../../../engine/math/geometry.ts';
import { TICK_SECONDS } from '../../../sim/clock.ts';
import { refuse } from '../../../sim/events.ts';
import type { Item } from '../../../sim/items/item.ts';
import { addToNote, noted, setNote } from '../../../sim/items/liquid.ts';
import { shapeOp } from '../../../sim/items/shape.ts';
import { itemsIn } from '../../../sim/items/slot.ts';
import { type Readings, summaryIn } from '../../../sim/readings.ts';
import { splashJob } from '../../../sim/splash.ts';
import type { Scene, TickContext } from '../../../sim/state.ts';
import { freeSurface, takeSurface } from '../../../sim/surfaces.ts';
import { through } from '../../../sim/tuning.ts';
import { BOWL, type BowlSetup, type BowlState } from '../state.ts';
import { mix, whyNotWhisk } from './mixing.ts';

/** In grid widths: the mixture, and how far from its middle the head of a whisk can go. */
const RADIUS = { mixture: 0.49, reach: 0.36 } as const;
/** Where the yolk or the flour lies as the whisk goes in. */
const BLOBS = {
  radius: 0.17,
  middles: [
    { x: 0.33, y: 0.58 },
    { x: 0.66, y: 0.6 },
    { x: 0.51, y: 0.31 },
  ],
} as const;
/** In grid widths. A longer move in one tick is more than the kernel drags, and does no more than this. */
const LONGEST_STROKE = 0.125;
/** The share of its own way that the whisk drags the mixture. */
const DRAG = 0.7;

/** The wall of the bowl keeps it in. */
export function withinBowl(at: Point): Point {
  return withinReach(at, RADIUS.reach);
}

export function moveWhisk(
  bowl: BowlState,
  setup: BowlSetup,
  to: Point,
  down: boolean,
  context: TickContext,
): void {
  const { whisk } = bowl;
  const at = withinBowl(to);
  if (!whisk.down) Object.assign(whisk, { was: at, wasTick: context.tick });
  const reason = down && !whisk.down ? whyNotWhisk(bowl, setup, context) : null;
  if (reason) refuse(context, reason);
  Object.assign(whisk, { at: to, down });
}

/** For when something goes in or comes out. */
export function forgetStreaks(bowl: BowlState, context: TickContext): void {
  if (bowl.streaks !== null) freeSurface(bowl.streaks, context);
  bowl.streaks = null;
}

function streaksOf(item: Item, context: TickContext): number {
  const surface = takeSurface('mixture', context);
  const left = 1 - noted(item, 'blended');
  context.ops.push(shapeOp([surface], [circle(GRID_MIDDLE, RADIUS.mixture)], 0));
  for (const at of BLOBS.middles) {
    const blob = { at, radius: BLOBS.radius, amount: left, ceiling: left, seed: item.seed };
    context.ops.push({
      kernel: 'splash',
      jobs: [splashJob(surface, { ...blob, field: 'streak' })],
    });
  }
  return surface;
}

function strokeOps(
  surface: number,
  from: Point,
  to: Point,
  blending: number,
  radius: number,
): Op[] {
  const share = Math.min(1, LONGEST_STROKE / distanceBetween(from, to));
  const drag = (axis: keyof Point): number =>
    Math.round(((to[axis] - from[axis]) * share * DRAG * GRID_SIZE * FACTOR_ONE) / 2);
  const head = {
    surface,
    x: shareOf(to.x),
    y: shareOf(to.y),
    steepness: Math.round(FACTOR_ONE / radius),
    dragX: drag('x'),
    dragY: drag('y'),
    blending: shareOf(blending),
  };
  return [0, 1].map((back) => ({ kernel: 'whisk', jobs: [{ ...head, back }] }));
}

export function stepWhisk(bowl: BowlState, setup: BowlSetup, context: TickContext): void {
  const { whisk, show } = bowl;
  const [from, to] = [whisk.was, withinBowl(whisk.at)];
  const grids = Math.min(distanceBetween(from, to), LONGEST_STROKE);
  if (!whisk.down || grids === 0) return;
  const pace = grids / (Math.max(context.tick - whisk.wasTick, 1) * TICK_SECONDS);
  Object.assign(whisk, { was: to, wasTick: context.tick });
  const items = whyNotWhisk(bowl, setup, context) ? [] : mix(setup, context);
  if (!items[0]) return;
  const { blending, brisk, radius, smoothFrom } = setup.tuning.whisk;
  const work = grids * through(pace, brisk);
  bowl.streaks ??= streaksOf(items[0], context);
  context.ops.push(...strokeOps(bowl.streaks, from, to, blending * work, radius));
  for (const item of items)
    if (noted(item, 'blended') >= smoothFrom) addToNote(item, 'beaten', work);
  Object.assign(show, { strokeTick: context.tick, pace });
}

export function senseStreaks(
  { streaks }: BowlState,
  { tuning }: BowlSetup,
  readings: Readings,
  scene: Scene,
): void {
  const left = streaks === null ? undefined : summaryIn(readings, streaks, 'streak')?.mean;
  if (left === undefined) return;
  for (const item of itemsIn(BOWL, scene))
    setNote(item, 'blended', Math.max(noted(item, 'blended'), 1 - left / tuning.whisk.freshStreak));
}
