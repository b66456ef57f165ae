import type { CookRun } from './cook-run.ts';
import { type Snapshot, SNAPSHOT_INTERVAL_TICKS, takeSnapshot } from './snapshot.ts';

/** A surface is 0.4 MB a snapshot. Past this many, every other one goes. */
export const MOST_SNAPSHOTS = 48;

/** Snapshots of one cook under one set of kernels and one tuning. */
export class SnapshotShelf {
  readonly #byTick = new Map<number, Promise<Snapshot>>();
  #intervalTicks = SNAPSHOT_INTERVAL_TICKS;

  get ticks(): number[] {
    return [...this.#byTick.keys()];
  }

  /** Called after every tick. It takes a snapshot if one is due. */
  offer(cook: CookRun): void {
    const { tick } = cook.kitchen;
    if (tick % this.#intervalTicks !== 0 || this.#byTick.has(tick)) return;
    this.#byTick.set(tick, takeSnapshot(cook));
    if (this.#byTick.size <= MOST_SNAPSHOTS) return;
    this.#intervalTicks *= 2;
    this.drop((held) => held % this.#intervalTicks !== 0);
  }

  latestUpTo(tick: number): Promise<Snapshot> | undefined {
    return this.#byTick.get(Math.max(...this.ticks.filter((held) => held <= tick)));
  }

  drop(unwanted: (tick: number) => boolean): void {
    for (const tick of this.ticks.filter(unwanted)) this.#byTick.delete(tick);
  }
}
