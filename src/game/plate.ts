// Gathers what the judge is given: the orders, one readback and the rules' record.
import type { HobDay, KnifeDay, OvenDay, ToasterDay } from '../content/day.ts';
import type { Tuning } from '../content/tuning.ts';
import type { SurfaceWords } from '../engine/fields/layout.ts';
import { faceOf } from '../scoring/face.ts';
import type { HobCase } from '../stations/hob/judging/hob.ts';
import type { Plate } from '../scoring/judge.ts';
import type { RoastCase } from '../stations/oven/judging.ts';
import { thicknessOf } from '../stations/knife/judging/spread.ts';
import type { TimingCase } from '../scoring/timing.ts';
import type { NamedBread, ToastCase } from '../stations/toaster/judging.ts';
import { meanKelvin, settledPeaks } from '../sim/items/inside.ts';
import type { OvenState } from '../stations/oven/rules/state.ts';
import { foodKelvin } from '../stations/oven/rules/warmth.ts';
import type { KitchenState } from '../sim/state.ts';
import { facesShownFirst, type ToasterState } from '../stations/toaster/rules/state.ts';
import { sliceKelvin } from '../stations/toaster/rules/warmth.ts';
import { crustCase, grillCases } from './fire-plate.ts';
import type { Plan } from './plan.ts';

type Readback = readonly SurfaceWords[];

function toastCase(
  { order }: ToasterDay,
  tuning: Tuning,
  { slice, faces: [front, back] }: ToasterState,
  surfaces: Readback,
  plain: boolean,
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
            kelvin: plain ? sliceKelvin(slice.heat) : null,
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

/** Of the face that is uppermost. With no toast on the plate there is nothing to judge them on. */
function knifeCases(
  { order }: KnifeDay,
  tuning: Tuning,
  { toaster, knife }: KitchenState,
  surfaces: Readback,
): Pick<Plate, 'spread' | 'rind' | 'rescue'> {
  const { slice } = toaster!;
  if (slice?.place !== 'plate') return {};
  const [upper, lower] = facesShownFirst(toaster!, slice);
  const bare = faceOf('Top', slice.bread, surfaces[upper]!);
  const underside = faceOf('Underside', slice.bread, surfaces[lower]!);
  if (order.task === 'rescue') {
    return {
      rescue: { face: bare, charFrom: tuning.cooking.charFrom, standards: tuning.judge.rescue },
    };
  }
  const { kind, name, runniness, rind } = tuning.spreads[order.spread];
  const { bits } = knife!.rind;
  const face = { ...bare, topping: { kind, thickness: thicknessOf(bare.words), bits } };
  const plate = runniness > 0 ? surfaces[knife!.plate]! : null;
  return {
    spread: {
      kind,
      name,
      thickness: order.thickness,
      face,
      underside,
      plate,
      standards: tuning.judge.spread,
    },
    rind: rind > 0 ? { face, bits, standards: tuning.judge.rind } : undefined,
  };
}

function hobCase(
  { order, medium }: HobDay,
  tuning: Tuning,
  { hob, env }: KitchenState,
  surfaces: Readback,
): HobCase {
  const { food, faces, spilt } = hob!;
  const { nuttyBastes, breaths, beads, helpings } = food;
  const cooked = tuning.hobFoods[order.food];
  return {
    kind: cooked.kind,
    order,
    faces: [
      faceOf('Front', cooked.kind, surfaces[faces[0]]!),
      faceOf('Back', cooked.kind, surfaces[faces[1]]!),
    ],
    peaks: settledPeaks(food, cooked, env.ambientKelvin),
    record: {
      nuttyBastes,
      breaths,
      beads,
      helpings,
      spilt,
      salted: food.salt !== null,
      grease: tuning.media[medium].greasiness > 0 ? food.grease : null,
    },
    charFrom: tuning.cooking.charFrom,
    standards: tuning.judge.hob,
  };
}

/** For a hob with more beside it. */
function timingCase(
  { day, tuning }: Plan,
  { hob, oven, toaster }: KitchenState,
): TimingCase | undefined {
  if (!hob || !(oven ?? toaster)) return undefined;
  const fried = { name: tuning.hobFoods[day.hob!.order.food].name, kelvin: meanKelvin(hob.food) };
  const roasted = oven
    ? [{ name: tuning.roasts[day.oven!.order.food].name, kelvin: foodKelvin(oven) }]
    : [];
  const toasted = toaster?.slice
    ? [{ name: 'Toast', kelvin: sliceKelvin(toaster.slice.heat) }]
    : [];
  return { parts: [fried, ...roasted, ...toasted], warmth: tuning.judge.plate.warmth };
}

export function plateFor(plan: Plan, kitchen: KitchenState, surfaces: Readback): Plate {
  const { day, seed, tuning } = plan;
  const knifeWork = day.knife && knifeCases(day.knife, tuning, kitchen, surfaces);
  const rescued = knifeWork?.rescue !== undefined;
  return {
    seed,
    weights: day.weights,
    toast: rescued
      ? undefined
      : day.toaster &&
        toastCase(day.toaster, tuning, kitchen.toaster!, surfaces, !day.knife && !day.hob),
    ...knifeWork,
    roast: day.oven && roastCase(day.oven, tuning, kitchen.oven!, surfaces),
    hob: day.hob && hobCase(day.hob, tuning, kitchen, surfaces),
    ...(day.grill && grillCases(day.grill, tuning, kitchen, surfaces)),
    crust: day.torch && crustCase(day.torch, tuning, kitchen.torch!, surfaces),
    timing: timingCase(plan, kitchen),
    bench: {
      alarms: kitchen.env.alarms,
      gullBites: kitchen.outdoors?.gull?.bites ?? 0,
      standards: tuning.judge.bench,
    },
  };
}
