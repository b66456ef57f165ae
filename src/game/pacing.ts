// The two ways to drive a cook: by a clock, or as fast as its probes come back.
import { TICKS_PER_SECOND } from '../kitchen/clock.ts';
import type { Cook } from './cook.ts';

/** A frame makes up for no more time than this. A slower machine gets a slower game. */
const LONGEST_FRAME_SECONDS = 0.25;

/** Turns frame times into whole ticks. It never waits: a late probe just ends the frame's ticks. */
export class Pacer {
  #owedTicks = 0;

  /** The share of the next tick that has passed, for drawing between ticks. */
  get fraction(): number {
    return Math.min(this.#owedTicks, 1);
  }

  /** The caller flushes the backend afterwards. */
  frame(cook: Pick<Cook, 'advance'>, seconds: number, speed = 1): void {
    const ticksPerSecond = TICKS_PER_SECOND * speed;
    const mostOwed = Math.max(1, LONGEST_FRAME_SECONDS * ticksPerSecond);
    this.#owedTicks = Math.min(this.#owedTicks + Math.max(0, seconds) * ticksPerSecond, mostOwed);
    while (this.#owedTicks >= 1 && cook.advance()) this.#owedTicks--;
  }
}

/** Runs to a tick, or to the end of the cook if that comes first. */
export async function runUntil(cook: Cook, tick: number): Promise<void> {
  while (cook.kitchen.tick < tick && !cook.over) {
    if (cook.advance()) continue;
    cook.backend.flush();
    await cook.late?.arrived;
  }
  cook.backend.flush();
}
