import type { Tuning } from '../../content/tuning.ts';
import type { Ramp } from '../../engine/math/ramp.ts';
import type { Stage, StageOptions } from '../../render/stage-types.ts';
import type { KitchenSetup } from '../../sim/state.ts';

/** Each food's colour as it browns, by its id. */
export type Ramps = Readonly<Record<string, Ramp>>;

/** One version of all that only shapes the picture. */
export interface Looks {
  /** Of the swap that brought them, or 0 for those that the page loaded. */
  readonly number: number;
  /** Whose save that was. */
  readonly file: string;
  readonly createStage: (options: StageOptions) => Promise<Stage>;
  readonly ramps: Ramps;
}

export function rampsOf({ foods }: Tuning): Ramps {
  return Object.fromEntries(Object.entries(foods).map(([id, { ramp }]) => [id, ramp]));
}

export function sameRamps(first: Ramps | Ramp, second: Ramps | Ramp): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}

/** A ramp reaches the stage inside the cook's setup. This changes it there, and leaves the cook alone. */
function recoloured(setup: KitchenSetup, ramps: Ramps): KitchenSetup {
  const foods = Object.entries(setup.foods).map(([id, food]) => {
    const ramp = ramps[id] ?? food.ramp;
    return [
      id,
      sameRamps(ramp, food.ramp) ? food : { ...food, ramp, usual: { ...food.usual, ramp } },
    ] as const;
  });
  return { ...setup, foods: Object.fromEntries(foods) };
}

/** A stage that draws any cook in these looks. */
export async function stageIn(
  { createStage, ramps }: Looks,
  options: StageOptions,
): Promise<Stage> {
  const stage = await createStage(options);
  return {
    ...stage,
    prepare: (setup) => stage.prepare(recoloured(setup, ramps)),
    buildModels: ({ kitchen, setup }) =>
      stage.buildModels({ kitchen, setup: recoloured(setup, ramps) }),
  };
}
