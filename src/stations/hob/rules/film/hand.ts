// One hand works a liquid in the pan. What it holds depends on the liquid: a ladle, the pan, or a spatula.
import { GRID_SIZE } from '../../../../engine/fields/layout.ts';
import type { Job } from '../../../../engine/fields/ops.ts';
import { shareOf } from '../../../../engine/math/fixed.ts';
import {
  distanceBetween,
  GRID_MIDDLE,
  type Point,
  withinReach,
} from '../../../../engine/math/geometry.ts';
import { clamp, lerp } from '../../../../engine/math/scalar.ts';
import { secondsToTicks, TICK_SECONDS } from '../../../../sim/clock.ts';
import { NO_TILT } from '../../../../sim/items/film.ts';
import { foodOf, type Item, sidesOf } from '../../../../sim/items/item.ts';
import {
  addToNote,
  filmOn,
  hasNote,
  isLadled,
  noted,
  SET_FROM,
  setNote,
} from '../../../../sim/items/liquid.ts';
import { itemsLyingIn } from '../../../../sim/items/slot.ts';
import { wetOp } from '../../../../sim/items/touching.ts';
import type { Scene, TickContext } from '../../../../sim/state.ts';
import { through } from '../../../../sim/tuning.ts';
import { slotOf } from '../burners.ts';
import { type Hand, type HobSetup, type HobState } from '../state.ts';
import { alongItem, pourOut, shareInCup } from './film.ts';
import { texelAt } from './ops.ts';

export type PanTool = 'ladle' | 'pan' | 'spatula';

/** How far from the middle a ladle can be held, in grid widths. All of its stream then lands in the pan. */
const LADLE_REACH = 0.38;
/** The limit that the kernel states, in texels. A faster stroke skips. */
const LONGEST_PUSH = 8;
/** A pan that dips less than this is level. */
const LEAST_TILT = 0.01;

/** The liquid that is being worked, and with what. */
export function workIn(hob: HobState, scene: Scene): { item: Item; tool: PanTool } | null {
  for (const item of itemsLyingIn(slotOf(hob), scene)) {
    const food = foodOf(item, scene);
    if (food.film?.makes === 'curds') return { item, tool: 'spatula' };
    if (!isLadled(food) || hasNote(item, 'runnyAtFlip')) continue;
    if (shareInCup(item, food) > 0) return { item, tool: 'ladle' };
    if (noted(item, 'set') < SET_FROM) return { item, tool: 'pan' };
  }
  return null;
}

export function moveHand(hob: HobState, at: Point, down: boolean): void {
  const hand = (hob.hand ??= { at, down, was: at, tilt: NO_TILT });
  if (!hand.down) hand.was = at;
  Object.assign(hand, { at, down });
}

const fromMiddle = ({ x, y }: Point): Point => ({ x: x - GRID_MIDDLE.x, y: y - GRID_MIDDLE.y });

/** Where the stream falls, as the cook sees it. */
export function ladleAt(at: Point): Point {
  return withinReach(at, LADLE_REACH);
}

function onItem(at: Point, item: Item, hob: HobState): Point {
  const { x, y } = alongItem(fromMiddle(at), item, hob);
  return { x: GRID_MIDDLE.x + x, y: GRID_MIDDLE.y + y };
}

function ladle(item: Item, hand: Hand, hob: HobState, setup: HobSetup, context: TickContext): void {
  const { radiusTexels, seconds } = setup.tuning.film.ladle;
  const at = onItem(ladleAt(hand.at), item, hob);
  pourOut(item, at, Math.round(radiusTexels), secondsToTicks(seconds), context);
  if (shareInCup(item, foodOf(item, context)) > 0) return;
  // Or the same press would go on to tilt the pan.
  hand.down = false;
  context.events.push({ kind: 'ladleEmptied' });
}

function stir(item: Item, hand: Hand, hob: HobState, setup: HobSetup, context: TickContext): void {
  const surface = filmOn(item);
  if (surface === undefined || distanceBetween(hand.was, hand.at) === 0) return;
  const { radiusTexels, grip, wetting } = setup.tuning.film.spatula;
  const [from, to] = [onItem(hand.was, item, hob), onItem(hand.at, item, hob)];
  const head = { surface, x: texelAt(to.x), y: texelAt(to.y), radius: Math.round(radiusTexels) };
  const pushes = (['x', 'y'] as const).flatMap((axis, alongY): Job<'curdle'>[] => {
    const shift = clamp(texelAt(to[axis]) - texelAt(from[axis]), -LONGEST_PUSH, LONGEST_PUSH);
    return shift === 0 ? [] : [{ ...head, alongY, shift, grip: shareOf(grip), seed: item.seed }];
  });
  const grids = Math.min(distanceBetween(from, to), LONGEST_PUSH / GRID_SIZE);
  for (const job of pushes) context.ops.push({ kernel: 'curdle', jobs: [job] });
  context.ops.push(wetOp(item, sidesOf(item)[1], wetting * grids));
  addToNote(item, 'stirred', grids);
  setNote(item, 'movedTick', context.tick);
}

/** The pan dips toward the hand, and more steeply the further out that is. */
function dip(hand: Hand, isHeld: boolean, { tuning }: HobSetup): void {
  const { grids, lagSeconds } = tuning.film.tilting;
  const reach = distanceBetween(hand.at, GRID_MIDDLE);
  const steepness = isHeld && reach > 0 ? through(reach, grids) / reach : 0;
  const follow = (axis: keyof Point): number =>
    lerp(hand.tilt[axis], fromMiddle(hand.at)[axis] * steepness, TICK_SECONDS / lagSeconds);
  const tilt = { x: follow('x'), y: follow('y') };
  hand.tilt = steepness > 0 || distanceBetween(tilt, NO_TILT) > LEAST_TILT ? tilt : NO_TILT;
}

export function stepHand(hob: HobState, setup: HobSetup, context: TickContext): void {
  const { hand } = hob;
  if (!hand) return;
  const work = hand.down ? workIn(hob, context) : null;
  if (work?.tool === 'ladle') ladle(work.item, hand, hob, setup, context);
  if (work?.tool === 'spatula') stir(work.item, hand, hob, setup, context);
  // A pan that is being tilted stays in hand although its film has set.
  const [held] = itemsLyingIn(slotOf(hob), context).filter((item) =>
    isLadled(foodOf(item, context)),
  );
  const isTilting = hand.down && held !== undefined && work?.tool !== 'ladle';
  dip(hand, isTilting, setup);
  if (isTilting && hand.tilt !== NO_TILT) {
    addToNote(held, 'tilted', TICK_SECONDS * distanceBetween(hand.tilt, NO_TILT));
    setNote(held, 'movedTick', context.tick);
  }
  hand.was = hand.at;
}
