// The jobs that ready a slice are taken from the rules, so that a cell is the game's own slice.
import { DAY_FORMAT, DAY_VERSION } from '../content/day.ts';
import type { Tuning } from '../content/tuning.ts';
import type { Job, Op, StepName } from '../engine/fields/ops.ts';
import { readDay } from '../game/days.ts';
import { type Plan, setupFor } from '../game/plan.ts';
import { applyTuning } from '../game/tuning.ts';
import { newKitchen, stepKitchen } from '../sim/kitchen.ts';
import type { KitchenSetup, KitchenState } from '../sim/state.ts';
import type { Effects } from '../sim/state.ts';
import type { SweepSpec, Variant } from './spec.ts';

/** How to ready the front face of a slice. The jobs still name the kitchen's surfaces. */
export interface Recipe {
  readonly emit: Job<'emit'>;
  readonly shape: Job<'shape'>;
  readonly expose: Job<'expose'>;
  readonly setup: KitchenSetup;
  /** With the slice seated and the lever still up. */
  readonly kitchen: KitchenState;
}

/** A day needs an order, though no judge sees a sweep. */
const ANY_ORDER = 0.5;

export function jobOn<Name extends StepName>(
  ops: readonly Op[],
  kernel: Name,
  surface: number,
): Job<Name> | undefined {
  const jobs = ops.flatMap((op) => (op.kernel === kernel ? (op.jobs as readonly Job<Name>[]) : []));
  return jobs.findLast((job) => job.surface === surface);
}

/** A day with nothing in it but the sweep's toaster, whose output is the power at once. */
export function sweepPlan({ bread, gear, seed }: SweepSpec, tuning: Tuning): Plan {
  const toaster = { gear, breads: [bread], order: { bread, browning: ANY_ORDER } };
  const day = readDay({ format: DAY_FORMAT, version: DAY_VERSION, title: 'Sweep', toaster });
  return { day, seed, tuning, withoutSources: true };
}

/** Loads a slice in the first tick and steps the rules until it is seated. */
function recipeFor(spec: SweepSpec, tuning: Tuning): Recipe {
  const setup = setupFor(sweepPlan(spec, tuning));
  const effects: Effects = { ops: [], events: [] };
  const kitchen = newKitchen(setup, effects);
  const toaster = kitchen.toaster!;
  stepKitchen(kitchen, setup, [{ type: 'toaster.load', bread: spec.bread }], effects);
  while (toaster.slice!.place !== 'slot') stepKitchen(kitchen, setup, [], effects);

  const [front] = toaster.faces;
  const expose = jobOn(effects.ops, 'expose', front)!;
  return {
    emit: jobOn(effects.ops, 'emit', expose.source)!,
    shape: jobOn(effects.ops, 'shape', front)!,
    expose,
    setup,
    kitchen,
  };
}

/** Variants that differ only in power or time share one recipe. */
export function recipeBook(spec: SweepSpec): (variant: Variant) => Recipe {
  const recipes = new Map<string, Recipe>();
  return ({ changes }) => {
    const key = JSON.stringify(changes);
    const recipe = recipes.get(key) ?? recipeFor(spec, applyTuning(changes, spec.tuning));
    recipes.set(key, recipe);
    return recipe;
  };
}
