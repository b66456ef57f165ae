// A cell's toasting as a few long runs of ticks in place of many single ones.
import type { Job } from '../engine/fields/ops.ts';
import { secondsToTicks } from '../sim/clock.ts';
import type { Command } from '../sim/commands.ts';
import { cookJob } from '../sim/cooking.ts';
import { stepKitchen } from '../sim/kitchen.ts';
import type { Effects } from '../sim/state.ts';
import { jobOn, type Recipe } from './recipe.ts';
import type { Variant } from './spec.ts';

type CookJob = Job<'cook'>;

function cooksAlike(first: CookJob, second: CookJob): boolean {
  return first.drying === second.drying && first.browning === second.browning;
}

/**
 * The rules are stepped only until the slice takes the whole of the power, which it does from the
 * first tick unless it has to thaw. The rest is steady.
 */
function runsOf({ setup, kitchen: seated }: Recipe, { power, seconds }: Variant): CookJob[] {
  const kitchen = structuredClone(seated);
  const { faces, slice } = kitchen.toaster!;
  const bread = setup.toaster!.breads[slice!.bread]!;
  const steady = cookJob(faces[0], bread, setup.cooking, power);
  const runs: CookJob[] = [];
  let commands: Command[] = [
    { type: 'toaster.dial', level: power },
    { type: 'toaster.lever', down: true },
  ];
  for (let ticksLeft = secondsToTicks(seconds); ticksLeft > 0; ticksLeft--) {
    const effects: Effects = { ops: [], events: [] };
    stepKitchen(kitchen, setup, commands, effects);
    commands = [];
    // With no power the rules ask for no cooking.
    const job = jobOn(effects.ops, 'cook', faces[0]) ?? cookJob(faces[0], bread, setup.cooking, 0);
    if (cooksAlike(job, steady)) return [...runs, { ...job, ticks: ticksLeft }];
    const last = runs.at(-1);
    runs.push(last && cooksAlike(last, job) ? { ...job, ticks: runs.pop()!.ticks + 1 } : job);
  }
  return runs;
}

/** In order, for a surface of the sweep's own, with none longer than `mostTicks`. */
export function* cookJobsOf(
  recipe: Recipe,
  variant: Variant,
  surface: number,
  mostTicks: number,
): Generator<CookJob, undefined> {
  for (const run of runsOf(recipe, variant)) {
    for (let done = 0; done < run.ticks; done += mostTicks) {
      yield { ...run, surface, ticks: Math.min(run.ticks - done, mostTicks) };
    }
  }
}
