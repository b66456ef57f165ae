// The jobs that ready a piece are taken from the rules, so that a cell is the game's own food.
import type { Job, Op, StepName } from '../engine/fields/ops.ts';
import { currentChanges } from '../formats/v1/tuning.ts';
import { dayOf } from '../game/days.ts';
import { type Plan, setupFor } from '../game/plan.ts';
import { applyTuning } from '../game/tuning.ts';
import { newKitchen, stepKitchen } from '../sim/kitchen.ts';
import type { Effects, Scene } from '../sim/state.ts';
import { sweepableOf, type SweepSpec, type Variant } from './spec.ts';

/** How to ready a front face, and its kitchen with the heat still off. The jobs name that kitchen's surfaces. */
export interface Readying extends Scene {
  readonly emit: Job<'emit'>;
  readonly shape: Job<'shape'>;
  readonly expose: Job<'expose'>;
}

export function jobOn<Name extends StepName>(
  ops: readonly Op[],
  kernel: Name,
  surface: number,
): Job<Name> | undefined {
  const jobs = ops.flatMap((op) => (op.kernel === kernel ? (op.jobs as readonly Job<Name>[]) : []));
  return jobs.findLast((job) => job.surface === surface);
}

/** A day with nothing in it but the sweep's gear, whose output is the power at once. */
export function sweepPlan({ bread, gear, seed, tuning }: SweepSpec, { changes }: Variant): Plan {
  const { verb, gearKind } = sweepableOf(gear);
  const steps = [{ do: verb, item: 'cell' }];
  const day = dayOf({
    title: 'Sweep',
    variation: 0,
    items: { cell: bread },
    steps,
    gear: { [gearKind]: gear },
  });
  return { day, seed, tuning: applyTuning(currentChanges(changes), tuning), withoutSources: true };
}

/** Loads the food in the first tick, and steps the rules until it has arrived. */
function readyingFor(spec: SweepSpec, variant: Variant): Readying {
  const setup = setupFor(sweepPlan(spec, variant));
  const effects: Effects = { ops: [], events: [] };
  const scene = { kitchen: newKitchen(setup, effects), setup };
  stepKitchen(scene, sweepableOf(spec.gear).load(spec.bread), effects);
  const { faces, arrivalTick } = scene.kitchen.items[0]!;
  while (scene.kitchen.tick <= arrivalTick) stepKitchen(scene, [], effects);
  const expose = jobOn(effects.ops, 'expose', faces[0])!;
  const emit = jobOn(effects.ops, 'emit', expose.source)!;
  return { ...scene, emit, shape: jobOn(effects.ops, 'shape', faces[0])!, expose };
}

/** Variants that differ only in power or time are readied alike. */
export function readyings(spec: SweepSpec): (variant: Variant) => Readying {
  const known = new Map<string, Readying>();
  return (variant) => {
    const key = JSON.stringify(variant.changes);
    const readying = known.get(key) ?? readyingFor(spec, variant);
    known.set(key, readying);
    return readying;
  };
}
