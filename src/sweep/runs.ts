// A cell's cooking as a few long runs of ticks in place of many single ones.
import type { Job } from '../engine/fields/ops.ts';
import { secondsToTicks } from '../sim/clock.ts';
import type { Command } from '../sim/commands.ts';
import { thawedShare } from '../sim/items/inside.ts';
import { foodOf } from '../sim/items/item.ts';
import { stepKitchen } from '../sim/kitchen.ts';
import type { Effects } from '../sim/state.ts';
import { jobOn, type Readying } from './readying.ts';

type CookJob = Job<'cook'>;

/** With no power, the rules ask for no cooking. */
const IDLE: CookJob = { surface: 0, ticks: 1, drying: 0, browning: 0, wetPace: 0 };

/** The rules are stepped only until the food has thawed, and so takes the whole of the power. The rest is steady. */
export function runsOf(ready: Readying, start: readonly Command[], seconds: number): CookJob[] {
  const scene = { kitchen: structuredClone(ready.kitchen), setup: ready.setup };
  const item = scene.kitchen.items[0]!;
  const runs: CookJob[] = [];
  for (let ticksLeft = secondsToTicks(seconds); ticksLeft > 0; ticksLeft--) {
    const effects: Effects = { ops: [], events: [] };
    stepKitchen(scene, runs.length === 0 ? start : [], effects);
    const job = jobOn(effects.ops, 'cook', item.faces[0]) ?? IDLE;
    if (job === IDLE || thawedShare(item.inside, foodOf(item, scene)) === 1)
      return [...runs, { ...job, ticks: ticksLeft }];
    const isAsLast = runs.at(-1)?.drying === job.drying && runs.at(-1)?.browning === job.browning;
    runs.push(isAsLast ? { ...job, ticks: runs.pop()!.ticks + 1 } : job);
  }
  return runs;
}

/** In order, for a surface of the sweep's own, with none longer than `mostTicks`. */
export function* cookJobsOf(
  runs: readonly CookJob[],
  surface: number,
  mostTicks: number,
): Generator<CookJob, undefined> {
  for (const run of runs) {
    for (let done = 0; done < run.ticks; done += mostTicks) {
      yield { ...run, surface, ticks: Math.min(run.ticks - done, mostTicks) };
    }
  }
}
