// Looks a day's ids up in the tables, for the rules and for the judge.
import * as v from 'valibot';

import type { Day } from '../content/day.ts';
import type { Tuning } from '../content/tuning.ts';
import type { SurfaceWords } from '../fields/layout.ts';
import type { Plate } from '../judge/judge.ts';
import type { NamedBread, ToastCase } from '../judge/toast.ts';
import type { KitchenSetup, KitchenState } from '../kitchen/state.ts';
import type { ToasterState } from '../kitchen/toaster/state.ts';

export const MAX_SEED = 0xffffffff;
export const DEFAULT_SEED = 1;
export const SeedSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_SEED));

/** With its commands, this decides every bit of a cook. */
export interface Plan {
  readonly day: Day;
  readonly seed: number;
  readonly tuning: Tuning;
}

export function setupFor({ day, seed, tuning }: Plan): KitchenSetup {
  return {
    seed,
    cooking: tuning.cooking,
    toaster: {
      gear: tuning.toasters[day.toaster.gear],
      breads: Object.fromEntries(day.toaster.breads.map((id) => [id, tuning.breads[id]])),
    },
  };
}

function toastCase(
  { day, tuning }: Plan,
  { slice, faces }: ToasterState,
  surfaces: readonly SurfaceWords[],
): ToastCase {
  const named = (id: string): NamedBread => ({
    id,
    name: tuning.breads[id as keyof Tuning['breads']].name,
  });
  const { order } = day.toaster;
  return {
    order: { bread: named(order.bread), browning: order.browning },
    served:
      slice?.place === 'plate'
        ? {
            bread: named(slice.bread),
            front: surfaces[faces[0]]!,
            back: surfaces[faces[1]]!,
            kelvin: slice.kelvin,
          }
        : null,
    charFrom: tuning.cooking.charFrom,
    standards: tuning.judge.toast,
  };
}

export function plateFor(
  plan: Plan,
  kitchen: KitchenState,
  surfaces: readonly SurfaceWords[],
): Plate {
  return { seed: plan.seed, toast: kitchen.toaster && toastCase(plan, kitchen.toaster, surfaces) };
}
