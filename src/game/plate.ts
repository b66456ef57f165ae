// Gathers what the judge is given: the orders, one readback and the rules' record.
import type { OvenDay, ToasterDay } from '../content/day.ts';
import type { Tuning } from '../content/tuning.ts';
import type { SurfaceWords } from '../fields/layout.ts';
import type { Plate } from '../judge/judge.ts';
import type { RoastCase } from '../judge/roast.ts';
import type { NamedBread, ToastCase } from '../judge/toast.ts';
import type { OvenState } from '../kitchen/oven/state.ts';
import type { KitchenState } from '../kitchen/state.ts';
import type { ToasterState } from '../kitchen/toaster/state.ts';
import { sliceKelvin } from '../kitchen/toaster/warmth.ts';
import type { Plan } from './plan.ts';

type Readback = readonly SurfaceWords[];

function toastCase(
  { order }: ToasterDay,
  tuning: Tuning,
  { slice, faces: [front, back] }: ToasterState,
  surfaces: Readback,
): ToastCase {
  const named = (id: string): NamedBread => ({
    id,
    name: tuning.breads[id as keyof Tuning['breads']].name,
  });
  return {
    order: { bread: named(order.bread), browning: order.browning },
    served:
      slice?.place === 'plate'
        ? {
            bread: named(slice.bread),
            front: surfaces[front]!,
            back: surfaces[back]!,
            kelvin: sliceKelvin(slice.heat),
          }
        : null,
    charFrom: tuning.cooking.charFrom,
    standards: tuning.judge.toast,
  };
}

function roastCase(
  { order }: OvenDay,
  tuning: Tuning,
  oven: OvenState,
  surfaces: Readback,
): RoastCase {
  const { blisterFrom, collapseFrom } = tuning.roasts[order.food];
  return {
    order,
    tray: surfaces[oven.surface]!,
    blisterFrom,
    collapseFrom,
    standards: tuning.judge.roast,
  };
}

export function plateFor(
  { day, seed, tuning }: Plan,
  kitchen: KitchenState,
  surfaces: Readback,
): Plate {
  return {
    seed,
    weights: day.weights,
    toast: day.toaster && toastCase(day.toaster, tuning, kitchen.toaster!, surfaces),
    roast: day.oven && roastCase(day.oven, tuning, kitchen.oven!, surfaces),
    bench: { alarms: kitchen.env.alarms, standards: tuning.judge.bench },
  };
}
