import { type Pending, ready } from '../engine/fields/backend.ts';

/**
 * A probe asked for at tick t is delivered at exactly t + 15 on every backend. The quarter second
 * covers the slowest browser's readback, and is the scripted cooks' reaction time. Changing it
 * changes every hash.
 */
export const PROBE_DELAY_TICKS = 15;

export interface Delivery<Value> {
  readonly dueTick: number;
  readonly value: Value;
}

/** Probes on their way, oldest first. */
export class Schedule<Value> {
  readonly #waiting: { readonly dueTick: number; readonly pending: Pending<Value> }[];

  constructor(deliveries: readonly Delivery<Value>[] = []) {
    this.#waiting = deliveries.map(({ dueTick, value }) => ({ dueTick, pending: ready(value) }));
  }

  add(askedTick: number, pending: Pending<Value>): void {
    this.#waiting.push({ dueTick: askedTick + PROBE_DELAY_TICKS, pending });
  }

  /** The probe that this tick must wait for, if there is one. */
  lateAt(tick: number): Pending<Value> | undefined {
    const next = this.#waiting[0];
    return next?.dueTick === tick && next.pending.value === undefined ? next.pending : undefined;
  }

  /** Never early, however soon it came back. */
  takeDueAt(tick: number): Value | undefined {
    return this.#waiting[0]?.dueTick === tick ? this.#waiting.shift()!.pending.value : undefined;
  }

  /** All that is on its way now, once it has arrived. The backend must be flushed. */
  outstanding(): Promise<Delivery<Value>[]> {
    return Promise.all(
      this.#waiting.map(async ({ dueTick, pending }) => ({
        dueTick,
        value: await pending.arrived,
      })),
    );
  }
}
