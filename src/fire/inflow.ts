import type { Arrival } from './reach.ts';

/** The fires that are heating one node. Each comes and goes at a constant cost, on average. */
export class Inflow {
  readonly arrivals = new Set<Arrival>();
  /** From all of them. */
  watts = 0;
  /** The most that the running total has held since it was last added up afresh, W. */
  #peak = 0;

  add(arrival: Arrival): void {
    this.arrivals.add(arrival);
    this.watts += arrival.watts;
    this.#peak = Math.max(this.#peak, this.watts);
  }

  remove(arrival: Arrival): void {
    this.arrivals.delete(arrival);
    this.watts -= arrival.watts;
    if (this.watts > this.#peak / 2) return;
    // A great fire leaves its rounding behind, which could swamp the small ones that remain.
    this.watts = 0;
    for (const { watts } of this.arrivals) this.watts += watts;
    this.#peak = this.watts;
  }
}
