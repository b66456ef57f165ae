import { distanceBetween, type Point } from '../engine/math/geometry.ts';
import type { HeldTool } from '../recipe/controls.ts';
import { type Kitchen, sendIfNew, withinGrid } from './kitchen.ts';

/** To keep replays short, the rules hear of a move only when it has gone this many grid widths. */
const WORKING_STRIDE = 0.02;
/** A tool that has gone less than a stride still gets there after this long. */
const CATCH_UP_TICKS = 8;

/** A pointer's id, or another device. */
export type Holder = number | 'keys' | 'pad';

/** Holds the tool for every device, and lets one of them press it down at a time. */
export class Hand {
  readonly #kitchen: Kitchen;
  #aim: { readonly tool: HeldTool; readonly at: Point } | null = null;
  #holder: Holder | null = null;
  /** How long a move has gone untold, or null when none has. */
  #ticksUntold: number | null = null;

  constructor(kitchen: Kitchen) {
    this.#kitchen = kitchen;
  }

  get tool(): HeldTool | undefined {
    return this.#kitchen.controls().tool;
  }

  get holder(): Holder | null {
    return this.#holder;
  }

  /** Where the hand is, which the picture shows ahead of the rules. Null until it has moved. */
  get at(): Point | null {
    return this.#aim && this.#aim.tool.name === this.tool?.name ? this.#aim.at : null;
  }

  moveTo(to: Point): void {
    const tool = this.#toolInHand();
    if (!tool) return;
    const at = tool.hotspot === undefined ? to : withinGrid(to);
    this.#aim = { tool, at };
    this.#ticksUntold ??= 0;
    const stride = this.#holder === null ? tool.liftedStride : WORKING_STRIDE;
    if (distanceBetween(at, tool.at) >= stride) this.#catchUp();
  }

  /** False when there is no tool, or it is already down. */
  press(by: Holder, where?: Point): boolean {
    const tool = this.#toolInHand();
    if (!tool || this.#holder !== null) return false;
    const at = where ?? this.at ?? tool.at;
    this.#aim = { tool, at };
    this.#catchUp();
    this.#holder = by;
    this.#kitchen.send(tool.press(at, true));
    return true;
  }

  lift(by: Holder): void {
    if (this.#holder !== by || !this.#aim) return;
    this.#catchUp();
    this.#holder = null;
    this.#kitchen.send(this.#aim.tool.press(this.#aim.at, false));
  }

  /** Forgets the cook that has been left, without a word to the new one. */
  empty(): void {
    this.#aim = null;
    this.#holder = null;
  }

  tick(): void {
    if (!this.#aim || !this.#toolInHand() || this.#ticksUntold === null) return;
    if (++this.#ticksUntold >= CATCH_UP_TICKS) this.#catchUp();
  }

  /** The tool on offer. One that has been taken away is first let go of, or it would go on working. */
  #toolInHand(): HeldTool | undefined {
    const { tool } = this;
    if (this.#aim && this.#aim.tool.name !== tool?.name) {
      if (this.#holder !== null) this.lift(this.#holder);
      this.empty();
    }
    return tool;
  }

  #catchUp(): void {
    const { tool, at } = this;
    this.#ticksUntold = null;
    if (!tool || !at) return;
    const down = this.#holder !== null;
    sendIfNew(this.#kitchen, tool.move(at, down), tool.move(tool.at, down));
  }
}
