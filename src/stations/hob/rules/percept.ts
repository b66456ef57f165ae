import { progress, toStep } from '../../../engine/math/scalar.ts';
import { isUnderWay, secondsToTicks } from '../../../sim/clock.ts';
import { itemsOf } from '../../../sim/items/item.ts';
import { SIGN_STEP } from '../../../sim/percept.ts';
import type { Scene } from '../../../sim/state.ts';
import { inUse, notInUse, slotOf } from './burners.ts';
import { isSpitting } from './fat.ts';
import { type FilmPercept, perceiveFilm } from './film/sensing.ts';
import { isFlickering } from './pan.ts';
import { scorching } from './signs.ts';
import { type ButterStage, type Cooktop, type HobSetup, type HobState, panOf } from './state.ts';

/** Of the burner in use. */
export interface HobPercept {
  /** The id of its pan's slot. */
  readonly slot: string;
  /** The same of the other burner, if there is one. */
  readonly other?: HobPercept;
  readonly dial: number;
  readonly vessel: string;
  readonly isWater: boolean;
  readonly lifted: boolean;
  /** The ids of the pans that are set out for a step on an item, for each that is in the kitchen. */
  readonly pans: readonly {
    readonly step: number;
    readonly item: string;
    readonly ids: readonly string[];
  }[];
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
  readonly flaring: boolean;
  readonly sand: 'unturned' | 'running' | 'run';
  /** The share of it that is in the upper bulb. */
  readonly sandLeft: number;
  /** Of the wettest liquid in the pan, if there is one. */
  readonly film: FilmPercept | null;
}

const SCORCHING_HEARD = 0.2;

export function sandOf({ glass }: HobState, { kitchen }: Scene): HobPercept['sand'] {
  if (!glass) return 'unturned';
  return isUnderWay(glass.tick, secondsToTicks(glass.seconds), kitchen.tick) ? 'running' : 'run';
}

function sandLeft({ glass }: HobState, { kitchen }: Scene): number {
  return glass ? progress(kitchen.tick - glass.tick, secondsToTicks(glass.seconds), 0) : 0;
}

function perceiveBurner(hob: HobState, setup: HobSetup, scene: Scene): HobPercept {
  const { breathes, medium } = panOf(hob, setup);
  return {
    slot: slotOf(hob),
    dial: hob.dial,
    vessel: hob.vessel,
    isWater: medium.touch === 'water',
    lifted: hob.lifted,
    pans: setup.tasks.flatMap(({ step, pans: ids, portion }) =>
      itemsOf(portion.name, scene).map(({ id: item }) => ({ step, item, ids })),
    ),
    refusing: hob.source?.refusing ?? false,
    glow: Math.round(hob.output),
    flickering: isFlickering(hob, setup),
    shimmer: toStep(hob.shimmer, SIGN_STEP),
    scorching: !breathes && scorching(hob, setup, scene) > SCORCHING_HEARD,
    bubbling: toStep(hob.bubbling, SIGN_STEP),
    foam: toStep(hob.foam, SIGN_STEP),
    butter: hob.butter?.stage ?? null,
    fatWarning: isSpitting(hob, setup),
    flaring: hob.fat.flare > 0,
    sand: sandOf(hob, scene),
    sandLeft: toStep(sandLeft(hob, scene), SIGN_STEP),
    film: perceiveFilm(hob, scene),
  };
}

export function perceive(cooktop: Cooktop, setup: HobSetup, _: unknown, scene: Scene): HobPercept {
  const other = notInUse(cooktop);
  return {
    ...perceiveBurner(inUse(cooktop), setup, scene),
    ...(other && { other: perceiveBurner(other, setup, scene) }),
  };
}
