import type { Picture } from '../../../engine/fields/summary.ts';
import { toStep } from '../../../engine/math/scalar.ts';
import { isUnderWay, secondsToTicks } from '../../../sim/clock.ts';
import { isSpitting } from './fat.ts';
import type { HobSetup } from './setup.ts';
import {
  type ButterStage,
  type FoodPlace,
  HOB_TICKS,
  type HobState,
  PEAK_SHIMMER,
} from './state.ts';
import { scorching } from './vessel.ts';

export interface HobPercept {
  readonly dial: number;
  readonly vessel: string;
  /** The beeping of an induction hob under a pan that it cannot heat. */
  readonly refusing: boolean;
  /** The size of the flame or the glow of the coil, 0..10. */
  readonly glow: number;
  readonly shimmer: number;
  /** A wok at its peak. */
  readonly flickering: boolean;
  /** Food in a pan that is too hot for it, which roars where it sizzled. */
  readonly scorching: boolean;
  readonly bubbling: number;
  readonly foam: number;
  readonly butter: ButterStage | null;
  /** Whether fat is spitting or alight over a flame. */
  readonly fatWarning: boolean;
  readonly sand: 'unturned' | 'running' | 'run';
  readonly foodPlace: FoodPlace;
  readonly foodX: number;
  readonly flips: number;
  readonly beads: number;
  /** Known only while a finger is on it. */
  readonly firmness: number | null;
  /** The browning of the upper side. */
  readonly picture: Picture | null;
}

const SCORCHING_HEARD = 0.2;
const SIGN_STEP = 0.05;
/** A poke is remembered for this many times as long as it lasts, so that its caption can be read. */
const POKE_LINGERS = 2.5;

function sandOf({ glassTick }: HobState, setup: HobSetup, tick: number): HobPercept['sand'] {
  if (glassTick === null) return 'unturned';
  return isUnderWay(glassTick, secondsToTicks(setup.glassSeconds), tick) ? 'running' : 'run';
}

export function perceiveHob(
  hob: HobState,
  setup: HobSetup,
  tick: number,
  picture: Picture | null,
): HobPercept {
  const { food, source } = hob;
  const vessel = setup.vessels[hob.vessel]!;
  return {
    dial: hob.dial,
    vessel: hob.vessel,
    refusing: source?.refusing ?? false,
    glow: Math.round(hob.output),
    flickering: vessel.breathes && hob.shimmer >= PEAK_SHIMMER,
    shimmer: toStep(hob.shimmer, SIGN_STEP),
    scorching: food.place === 'vessel' && !vessel.breathes && scorching(hob.heat) > SCORCHING_HEARD,
    bubbling: toStep(hob.bubbling, SIGN_STEP),
    foam: toStep(hob.foam, SIGN_STEP),
    butter: hob.butter?.stage ?? null,
    fatWarning: isSpitting(hob),
    sand: sandOf(hob, setup, tick),
    foodPlace: food.place,
    foodX: toStep(food.at.x, SIGN_STEP),
    flips: food.flips,
    beads: toStep(food.beads, SIGN_STEP),
    firmness: isUnderWay(food.pokeTick, HOB_TICKS.poke * POKE_LINGERS, tick)
      ? toStep(food.firmness, SIGN_STEP)
      : null,
    picture,
  };
}
