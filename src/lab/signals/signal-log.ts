import { TICK_SECONDS } from '../../sim/clock.ts';
import type { KitchenState } from '../../sim/state.ts';

export const SAMPLE_INTERVAL_TICKS = 6;

/** Null where the value did not exist, such as a slice's before one is taken. */
export type Samples = (number | null)[];

function visitLeaves(
  branch: object,
  prefix: string,
  visit: (path: string, value: number) => void,
): void {
  for (const [key, value] of Object.entries(branch) as [string, unknown][]) {
    if (typeof value === 'number' || typeof value === 'boolean') visit(prefix + key, Number(value));
    else if (typeof value === 'object' && value) visitLeaves(value, `${prefix}${key}.`, visit);
  }
}

/** Every number and flag in the rules' state over the cook, by its dotted path. */
export class SignalLog {
  readonly byPath = new Map<string, Samples>();
  /** The paths that have had more than one value. */
  readonly moving = new Set<string>();
  readonly #firstValues = new Map<string, number>();
  #count = 0;

  get seconds(): number[] {
    return Array.from(
      { length: this.#count },
      (_, index) => index * SAMPLE_INTERVAL_TICKS * TICK_SECONDS,
    );
  }

  /** Called after every tick. A stretch that is cooked a second time is already here. */
  sample({ tick, ...state }: KitchenState): void {
    if (tick !== this.#count * SAMPLE_INTERVAL_TICKS) return;
    const index = this.#count++;
    for (const samples of this.byPath.values()) samples.push(null);
    visitLeaves(state, '', (path, value) => {
      if (!this.byPath.has(path)) {
        this.byPath.set(path, Array<null>(this.#count).fill(null));
        this.#firstValues.set(path, value);
      }
      this.byPath.get(path)![index] = value;
      if (value !== this.#firstValues.get(path)) this.moving.add(path);
    });
  }

  dropAfter(tick: number): void {
    this.#count = Math.min(this.#count, Math.floor(tick / SAMPLE_INTERVAL_TICKS) + 1);
    for (const samples of this.byPath.values()) samples.length = this.#count;
  }

  clear(): void {
    this.byPath.clear();
    this.moving.clear();
    this.#count = 0;
  }
}
