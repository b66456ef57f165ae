// What can be seen and heard of the juicer. Each hazard has its sign here, which comes before its harm.
import { toStep } from '../../../engine/math/scalar.ts';
import { fullnessOf } from '../../../sim/items/drink.ts';
import { foodOf } from '../../../sim/items/item.ts';
import { SIGN_STEP } from '../../../sim/percept.ts';
import { pictureIn, type Readings } from '../../../sim/readings.ts';
import type { Scene } from '../../../sim/state.ts';
import type { JuicerPercept, JuicerSetup, JuicerState } from '../state.ts';
import type { JuicerTuning } from '../tuning.ts';
import { glassBeneath, halfInHand } from './fruit.ts';
import { blockageOf, isRunning, levelOf } from './straining.ts';

/** Ridges squeak once they take this much pith in a second, as a share of a half's. */
export const SQUEAKS_FROM = 0.004;
/** A dribble shows from this share of the juice, and a blocked strainer from this share of it. */
const DRIBBLES_FROM = 0.02;
const CLOGGED_FROM = 0.5;

export function isSqueaking({ rasp }: JuicerState): boolean {
  return rasp >= SQUEAKS_FROM;
}

export function isDribbling({ tipped, flow }: JuicerState): boolean {
  return tipped >= DRIBBLES_FROM && flow > 0;
}

export function isBrimming(juicer: JuicerState, tuning: JuicerTuning): boolean {
  return levelOf(juicer, tuning) >= tuning.strainer.brimsFrom;
}

export function perceive(
  juicer: JuicerState,
  { tuning }: JuicerSetup,
  readings: Readings,
  scene: Scene,
): JuicerPercept {
  const [half, glass] = [halfInHand(juicer, scene), glassBeneath(juicer, scene)];
  const picture = half && pictureIn(readings, half.surface, 'juice');
  return {
    fruit: juicer.fruit?.id ?? null,
    half: juicer.fruit?.mounted ?? 0,
    picture: picture?.map((cell) => (cell === null ? null : toStep(cell, SIGN_STEP))) ?? null,
    force: juicer.force,
    squeaking: isSqueaking(juicer),
    dribbling: isDribbling(juicer),
    brimming: isBrimming(juicer, tuning),
    clogged: blockageOf(juicer, tuning) >= CLOGGED_FROM,
    running: isRunning(juicer, scene.kitchen.tick),
    fullness: glass ? toStep(fullnessOf(glass, foodOf(glass, scene)), SIGN_STEP) : null,
  };
}
