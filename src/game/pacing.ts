// The two ways to drive a cook: by a clock, or as fast as its probes come back.
import { TICKS_PER_SECOND } from '../sim/clock.ts';
import type { CookRun } from './cook-run.ts';

/** A frame makes up for no more time than this. A slower machine gets a slower game. */
const LONGEST_FRAME_SECONDS = 0.25;

/** In commands and ops. A cook that asks for far more than a hand can is slowed, so that the page still answers. */
const MOST_WORK_AT_ONCE = 500;

/** Turns frame times into whole ticks. It never waits: a late probe just ends the frame's ticks. */
export class Pacer {
  #owedTicks = 0;

  /** The share of the next tick that has passed, for drawing between ticks. */
  get fraction(): number {
    return Math.min(this.#owedTicks, 1);
  }

  /** The caller flushes the backend afterwards. */
  frame(cook: Pick<CookRun, 'advance' | 'work'>, seconds: number, speed = 1): void {
    const ticksPerSecond = TICKS_PER_SECOND * speed;
    const mostOwed = Math.max(1, LONGEST_FRAME_SECONDS * ticksPerSecond);
    this.#owedTicks = Math.min(this.#owedTicks + Math.max(0, seconds) * ticksPerSecond, mostOwed);
    const enough = cook.work + MOST_WORK_AT_ONCE;
    while (this.#owedTicks >= 1 && cook.work < enough && cook.advance()) this.#owedTicks--;
  }
}

/** Runs to a tick, or to the end of the cook if that comes first. */
export function runUntil(cook: CookRun, tick: number): Promise<void> {
  return runWhile(cook, () => cook.kitchen.tick < tick);
}

/** Runs one tick, and as many more as it takes to obey all that has been sent. */
export function runUntilObeyed(cook: CookRun): Promise<void> {
  const { tick } = cook.kitchen;
  return runWhile(cook, () => cook.kitchen.tick === tick || cook.queued.length > 0);
}

/** Runs towards a tick, but stops early after a flood of work. */
export function runStretch(cook: CookRun, tick: number): Promise<void> {
  const enough = cook.work + MOST_WORK_AT_ONCE;
  return runWhile(cook, () => cook.kitchen.tick < tick && cook.work < enough);
}

async function runWhile(cook: CookRun, isWanted: () => boolean): Promise<void> {
  while (isWanted() && !cook.over) {
    if (cook.advance()) continue;
    cook.backend.flush();
    await cook.late?.arrived;
  }
  cook.backend.flush();
}
