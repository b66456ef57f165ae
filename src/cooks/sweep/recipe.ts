// The jobs that ready a slice are taken from the rules, so that a cell is the game's own slice.
import type { Tuning } from '../../content/tuning.ts';
import type { Job, Op, StepName } from '../../fields/ops.ts';
import { applyTuning } from '../../game/tuning.ts';
import type { Cooking, Food } from '../../kitchen/cooking.ts';
import { newKitchen, stepKitchen } from '../../kitchen/kitchen.ts';
import type { KitchenSetup } from '../../kitchen/state.ts';
import type { Effects } from '../../kitchen/station.ts';
import type { SweepSpec, Variant } from './spec.ts';

/** How to ready the front face of a slice. The jobs still name the kitchen's surfaces. */
export interface Recipe {
  readonly emit: Job<'emit'>;
  readonly shape: Job<'shape'>;
  readonly expose: Job<'expose'>;
  readonly food: Food;
  readonly cooking: Cooking;
}

function jobOn<Name extends StepName>(
  ops: readonly Op[],
  kernel: Name,
  surface: number,
): Job<Name> {
  const jobs = ops.flatMap((op) => (op.kernel === kernel ? (op.jobs as readonly Job<Name>[]) : []));
  return jobs.findLast((job) => job.surface === surface)!;
}

/** Loads a slice in the first tick and steps the rules until it is seated. */
function recipeFor(spec: SweepSpec, tuning: Tuning): Recipe {
  const food = tuning.breads[spec.bread as keyof Tuning['breads']];
  const gear = tuning.toasters[spec.gear as keyof Tuning['toasters']];
  const setup: KitchenSetup = {
    seed: spec.seed,
    cooking: tuning.cooking,
    toaster: { gear, breads: { [spec.bread]: food } },
  };
  const effects: Effects = { ops: [], events: [] };
  const kitchen = newKitchen(setup, effects);
  const toaster = kitchen.toaster!;
  stepKitchen(kitchen, setup, [{ type: 'toaster.load', bread: spec.bread }], effects);
  while (toaster.slice!.place !== 'slot') stepKitchen(kitchen, setup, [], effects);

  const [front] = toaster.faces;
  const expose = jobOn(effects.ops, 'expose', front);
  return {
    emit: jobOn(effects.ops, 'emit', expose.source),
    shape: jobOn(effects.ops, 'shape', front),
    expose,
    food,
    cooking: tuning.cooking,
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
