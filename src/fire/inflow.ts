import { sum } from '../engine/math/scalar.ts';
import type { Arrival } from './reach.ts';

/** The fires that are heating one node. Each comes and goes at a constant cost, on average. */
export class Inflow {
  /** From all of them. */
  watts = 0;
  /** The most that the running total has held since it was last added up afresh, W. */
  #peak = 0;
  // Two lists cost less than one set, because in most steps no fire goes out.
  #begun: Arrival[] = [];
  #ended: Arrival[] = [];

  add(arrival: Arrival): void {
    this.#begun.push(arrival);
    this.watts += arrival.watts;
    this.#peak = Math.max(this.#peak, this.watts);
  }

  remove(arrival: Arrival): void {
    this.#ended.push(arrival);
    this.watts -= arrival.watts;
    if (this.watts > this.#peak / 2) return;
    // A great fire leaves its rounding behind, which could swamp the small ones that remain.
    this.watts = sum(this.arrivals().map(({ watts }) => watts));
    this.#peak = this.watts;
  }

  arrivals(): readonly Arrival[] {
    const ended = new Set(this.#ended);
    this.#begun = this.#begun.filter((arrival) => !ended.has(arrival));
    this.#ended = [];
    return this.#begun;
  }
}
