// A scripted cook's hands, which can do no more than a player's, and no faster.
import { stationCalled } from '../content/catalogue.ts';
import { distanceBetween, type Point } from '../engine/math/geometry.ts';
import { type Random, randomStream } from '../engine/math/random.ts';
import { lerp } from '../engine/math/scalar.ts';
import { isSameData } from '../formats/text/key-order.ts';
import { FOOD_GRIDS_PER_SECOND } from '../game/carrying.ts';
import type { HeldTool } from '../recipe/controls.ts';
import { secondsToTicks, TICKS_PER_SECOND } from '../sim/clock.ts';
import type { Command, KitchenCommand } from '../sim/commands.ts';
import { pointOf } from '../sim/grid-steps.ts';
import { itemCalled } from '../sim/items/item.ts';
import type { Scene } from '../sim/state.ts';
import { hasStation, stationIn } from '../sim/station.ts';

const PRESS_GAP_TICKS = secondsToTicks(0.2);
/** A hand takes up to this many ticks more to carry out a decision. */
const MOST_JITTER_TICKS = 4;
/** The rules hear of a tool each time that it has gone this many grid widths. */
const STRIDE_GRIDS = 0.04;

/** It yields once a tick: the command of that tick, if any. */
type Work = Generator<Command | null, void, void>;

function toolIn(scene: Scene): HeldTool | undefined {
  const { focus } = scene.kitchen;
  const { state, setup } = stationIn(focus, scene);
  return stationCalled(focus).controls(state, setup, scene, []).tool;
}

/** Where a command takes the tool, or null if it is not one that moves it. */
function aimOf(command: Command, tool: HeldTool): Point | null {
  const corner = tool.move({ x: 1, y: 1 }, false);
  const share = (axis: string): number => Number(command[axis]) / Number(corner[axis]);
  return command.type === corner.type ? { x: share('x'), y: share('y') } : null;
}

function ticksToGo(from: Point, to: Point, gridsPerSecond: number): number {
  return Math.ceil((distanceBetween(from, to) / gridsPerSecond) * TICKS_PER_SECOND);
}

export class Hands {
  readonly #jitter: Random;
  #scene!: Scene;
  #work: Work | null = null;
  #pressedTick = -Infinity;
  #isToolDown = false;

  constructor(seed: number) {
    this.#jitter = randomStream(seed, 'hands');
  }

  get areBusy(): boolean {
    return this.#work !== null;
  }

  begin(commands: readonly Command[]): void {
    if (commands.length > 0) this.#work = this.#carryOut(commands);
  }

  /** What they do in this tick. */
  tick(scene: Scene): Command[] {
    this.#scene = scene;
    const step = this.#work?.next();
    if (step?.done) this.#work = null;
    return step?.value ? [step.value] : [];
  }

  *#wait(ticks: number): Work {
    for (let left = ticks; left > 0; left--) yield null;
  }

  *#press(command: Command): Work {
    yield* this.#wait(this.#pressedTick + PRESS_GAP_TICKS - this.#scene.kitchen.tick);
    this.#pressedTick = this.#scene.kitchen.tick;
    yield command;
  }

  *#steer(tool: HeldTool, to: Point): Work {
    const strides = Math.ceil(distanceBetween(tool.at, to) / STRIDE_GRIDS);
    let at = tool.at;
    for (let stride = 1; stride <= strides; stride++) {
      const share = stride / strides;
      const point = { x: lerp(tool.at.x, to.x, share), y: lerp(tool.at.y, to.y, share) };
      const move = tool.move(point, this.#isToolDown);
      const next = aimOf(move, tool)!;
      yield* this.#wait(ticksToGo(at, next, tool.gridsPerSecond) - 1);
      yield move;
      at = next;
    }
  }

  *#turnTo({ type }: Command): Work {
    const [station = '', name] = type.split('.');
    const isElsewhere = name !== undefined && station !== this.#scene.kitchen.focus;
    if (isElsewhere && hasStation(this.#scene.setup, station) && stationCalled(station).look)
      yield* this.#press({ type: 'look', station });
  }

  *#give(command: Command): Work {
    yield* this.#turnTo(command);
    const tool = toolIn(this.#scene);
    const aim = tool && aimOf(command, tool);
    if (tool && aim) {
      yield* this.#steer(tool, aim);
      if (isSameData(command, tool.move(aim, this.#isToolDown))) return;
    }
    if (tool && command.type === tool.press(tool.at, true).type)
      this.#isToolDown = isSameData(command, tool.press(aim ?? tool.at, true));
    const slide = command as KitchenCommand;
    if (slide.type === 'slide') {
      const from = itemCalled(slide.item, this.#scene)?.at ?? pointOf(slide);
      yield* this.#wait(ticksToGo(from, pointOf(slide), FOOD_GRIDS_PER_SECOND));
    }
    yield* this.#press(command);
  }

  *#carryOut(commands: readonly Command[]): Work {
    // A stroke that is under way goes on without a stumble.
    if (!this.#isToolDown) yield* this.#wait(this.#jitter.whole(0, MOST_JITTER_TICKS));
    for (const command of commands) yield* this.#give(command);
  }
}
