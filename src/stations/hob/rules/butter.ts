import { GRID_MIDDLE } from '../../../engine/math/geometry.ts';
import { seedFor } from '../../../engine/math/random.ts';
import { progress } from '../../../engine/math/scalar.ts';
import { isUnderWay, TICK_SECONDS } from '../../../sim/clock.ts';
import { refuse } from '../../../sim/events.ts';
import { is } from '../../../sim/items/food.ts';
import {
  addToHistory,
  countOf,
  foodOf,
  type Item,
  sidesOf,
  upperFace,
} from '../../../sim/items/item.ts';
import { stainOn } from '../../../sim/items/making.ts';
import { itemsIn, itemsLyingIn } from '../../../sim/items/slot.ts';
import { type Splash, splashJob } from '../../../sim/splash.ts';
import type { Scene, TickContext } from '../../../sim/state.ts';
import { slotOf } from './burners.ts';
import { type ButterStage, HOB_TICKS, type HobSetup, type HobState, panOf } from './state.ts';
import { browningShare, emptyVessel, fill } from './vessel.ts';

const GLOSS = 0.05;
const BROWN_BUTTER = 'brownButter';

function stageAt(dose: number, { tuning: { butter } }: HobSetup): ButterStage {
  const stages = Object.keys(butter.from) as ButterStage[];
  return stages.findLast((stage) => dose >= butter.from[stage]) ?? 'cold';
}

/** It comes on just before the freckles do, and fades as they blacken. */
function nuttinessAt(dose: number, { tuning: { butter } }: HobSetup): number {
  const { from, graceDose, fadingDose } = butter;
  const outside = Math.max(from.noisette - dose, dose - graceDose - from.burnt);
  return progress(outside, fadingDose, 0);
}

/** How much of the taste of brown butter its crust has taken, 0..1. */
export function brownButterOn(item: Item): number {
  return countOf(item, BROWN_BUTTER);
}

/** A fresh knob takes the place of whatever butter was there. */
export function addButter(hob: HobState, setup: HobSetup, context: TickContext): void {
  if (!setup.hasButter) return refuse(context, 'There is no butter out today.');
  if (panOf(hob, setup).medium.depth > 0) return refuse(context, 'Butter needs a dry pan.');
  hob.butter = { dose: 0, stage: 'cold' };
  fill(hob.heat, setup.tuning.media.butter, 1, setup.tuning, context);
  context.events.push({ kind: 'butterAdded' });
}

export function whyNotWipe(hob: HobState, { hasCloth }: HobSetup, scene: Scene): string | null {
  if (!hasCloth) return 'There is no cloth out today.';
  if (!hob.butter) return 'The pan is clean.';
  return itemsIn(slotOf(hob), scene).length > 0 ? 'Take the food out first.' : null;
}

export function wipePan(hob: HobState, setup: HobSetup, context: TickContext): void {
  const reason = whyNotWipe(hob, setup, context);
  if (reason) return refuse(context, reason);
  hob.butter = null;
  emptyVessel(hob, setup, context);
  hob.show.wipeTick = context.tick;
  context.events.push({ kind: 'panWiped' });
}

export function stepButter(hob: HobState, setup: HobSetup, context: TickContext): void {
  const { butter, level } = hob;
  if (!butter) return;
  const [food] = itemsLyingIn(slotOf(hob), context).map((item) => foodOf(item, context));
  // A piece that draws more heat than is usual leaves less for the butter.
  const heft = food?.draw ? food.draw / food.usual.draw : 1;
  const share = food ? Math.min(setup.tuning.butter.shieldedDose / heft, 1) : 1;
  const slowness = butter.dose < setup.tuning.butter.from.foaming ? setup.knob.melting : 1;
  butter.dose += (level * share * TICK_SECONDS) / slowness;
  const stage = stageAt(butter.dose, setup);
  if (stage === 'noisette' && butter.stage !== stage)
    context.events.push({ kind: 'butterBrowned' });
  butter.stage = stage;
}

/** A spoonful for each item. */
export function baste(
  items: readonly Item[],
  hob: HobState,
  setup: HobSetup,
  context: TickContext,
): void {
  const { butter } = hob;
  if (isUnderWay(hob.basteTick, HOB_TICKS.baste, context.tick)) return;
  if (!butter) return refuse(context, 'There is no butter in the pan.');
  if (butter.stage === 'cold') return refuse(context, 'The butter has not melted.');
  const { graceDose, spoonful, spoonGrids, ceiling, burntBitterness } = setup.tuning.butter;
  const stage = butter.stage === 'burnt' ? stageAt(butter.dose - graceDose, setup) : butter.stage;
  const seed = seedFor(context.seed, `baste ${context.tick}`);
  const heat = browningShare(hob, setup);
  const nutty = heat * nuttinessAt(butter.dose, setup);
  const pour = (
    surface: number | null,
    splash: Pick<Splash, 'field' | 'amount' | 'ceiling'>,
  ): void => {
    if (surface === null || splash.amount === 0) return;
    const job = splashJob(surface, { at: GRID_MIDDLE, radius: spoonGrids, ...splash, seed });
    context.ops.push({ kernel: 'splash', jobs: [job] });
  };
  // It runs off a shell.
  for (const item of items.filter((each) => !is(foodOf(each, context), 'shell'))) {
    pour(upperFace(item), { field: 'browning', amount: spoonful[stage] * heat, ceiling });
    pour(upperFace(item), { field: 'soaked', amount: GLOSS, ceiling: GLOSS });
    if (stage === 'burnt')
      pour(stainOn(item, sidesOf(item)[0], context), {
        field: 'bitterness',
        amount: burntBitterness,
      });
    addToHistory(item, stage === 'burnt' ? 'burntBastes' : 'bastes');
    if (nutty > brownButterOn(item)) item.history[BROWN_BUTTER] = nutty;
  }
  hob.basteTick = context.tick;
  context.events.push({ kind: 'basted' });
}
