// Held keys and sticks. They move things by the kitchen's ticks, so they slow and pause with it.
import { FOOD_GRIDS_PER_SECOND, type Slide, slideTo } from '../game/carrying.ts';
import { TICK_SECONDS } from '../sim/clock.ts';
import { distanceBetween, type Point } from '../engine/math/geometry.ts';
import { lerp, progress } from '../engine/math/scalar.ts';
import type { Hand } from './hand.ts';
import { type Kitchen, sendIfNew, withinGrid } from './kitchen.ts';

/** Which way a device is pushing each thing, with y up the screen and a length of 1 at most. */
export interface Push {
  readonly tool: Point;
  readonly food: Point;
}

export const STILL: Point = { x: 0, y: 0 };
export const NO_PUSH: Push = { tool: STILL, food: STILL };

/** What a tap too short for any tick moves a thing by, in grid widths. */
const TAP_GRIDS = 0.025;
/** A tool sets off slowly, so that it can be placed finely. */
const STARTING_PACE = 0.3;
const TICKS_TO_FULL_PACE = 12;
const TICKS_PER_FOOD_MOVE = 3;
/** Food on a grate goes from bar to bar, so the push may run this far ahead of it, in grid widths. */
const FOOD_SLACK = 0.09;

function isPushed({ x, y }: Point): boolean {
  return x !== 0 || y !== 0;
}

function along(from: Point, way: Point, grids: number): Point {
  return withinGrid({ x: from.x + way.x * grids, y: from.y + way.y * grids });
}

export class Steering {
  readonly #kitchen: Kitchen;
  readonly #hand: Hand;
  readonly #pushes = { keys: NO_PUSH, pad: NO_PUSH };
  /** Where each piece of food has been pushed to, by its id. */
  readonly #foodAims = new Map<string, Point>();
  #ticksHeld = 0;

  constructor(kitchen: Kitchen, hand: Hand) {
    this.#kitchen = kitchen;
    this.#hand = hand;
  }

  get slides(): Slide[] {
    return this.#kitchen.controls().loads.flatMap(({ slide }) => (slide?.steered ? slide : []));
  }

  hold(device: 'keys' | 'pad', push: Push): void {
    this.#pushes[device] = push;
  }

  tap({ tool, food }: Push): void {
    this.#moveTool(tool, TAP_GRIDS);
    this.#moveFood(food, TAP_GRIDS);
  }

  tick(): void {
    const push = Object.values(this.#pushes).find(
      ({ tool, food }) => isPushed(tool) || isPushed(food),
    );
    this.#ticksHeld = push ? this.#ticksHeld + 1 : 0;
    if (!push) return;
    const pace = lerp(STARTING_PACE, 1, progress(this.#ticksHeld, 0, TICKS_TO_FULL_PACE));
    this.#moveTool(push.tool, pace * (this.#hand.tool?.gridsPerSecond ?? 0) * TICK_SECONDS);
    if (this.#ticksHeld % TICKS_PER_FOOD_MOVE === 0) {
      this.#moveFood(push.food, FOOD_GRIDS_PER_SECOND * TICKS_PER_FOOD_MOVE * TICK_SECONDS);
    }
  }

  #moveTool(way: Point, grids: number): void {
    const { tool, at } = this.#hand;
    if (!tool || !isPushed(way)) return;
    const onGrid = { x: tool.mirrored?.x ? -way.x : way.x, y: tool.mirrored?.y ? -way.y : way.y };
    this.#hand.moveTo(along(at ?? tool.at, onGrid, grids));
  }

  #moveFood(way: Point, grids: number): void {
    if (!isPushed(way)) return;
    for (const { item, at } of this.slides) {
      const aim = this.#foodAims.get(item);
      const from = aim && distanceBetween(aim, at) <= FOOD_SLACK ? aim : at;
      const to = along(from, way, grids);
      this.#foodAims.set(item, to);
      sendIfNew(this.#kitchen, slideTo(item, to), slideTo(item, from));
    }
  }
}
