import { GRID_MIDDLE } from '../../../engine/math/geometry.ts';
import { seedFor } from '../../../engine/math/random.ts';
import { progress } from '../../../engine/math/scalar.ts';
import { TICK_SECONDS } from '../../../sim/clock.ts';
import { splashJob } from '../../../sim/splash.ts';
import type { TickContext } from '../../../sim/state.ts';
import {
  type Butter,
  BUTTER_STAGE_FROM,
  type ButterStage,
  type HobState,
  upperFace,
} from './state.ts';
import { browningShare } from './vessel.ts';

const STAGES = Object.keys(BUTTER_STAGE_FROM) as ButterStage[];
/** Food that has landed draws the heat, and the butter takes this share of its dose. */
const SHIELDED_DOSE = 0.4;
const SMOKING_DOSE = [BUTTER_STAGE_FROM.burnt, BUTTER_STAGE_FROM.burnt + 25] as const;
const BURNT_SMOKE = 0.7;

const SPOONFUL = { at: GRID_MIDDLE, radius: 0.62 };
/** Hot butter brings pale patches most of the way to a crust. The pan must do the rest. */
const BASTE_CEILING = 0.5;
const BASTE_BROWNING: Readonly<Record<ButterStage, number>> = {
  cold: 0,
  melting: 0,
  foaming: 0.08,
  noisette: 0.38,
  burnt: 0.2,
};
const BURNT_BITTERNESS = 0.5;
const GLOSS = 0.05;

/** Whoever bastes as the last sign of noisette reaches them is in time: about half a second. */
const GRACE_DOSE = 1.5;

function stageAt(dose: number): ButterStage {
  return STAGES.findLast((stage) => dose >= BUTTER_STAGE_FROM[stage])!;
}

export function stepButter(
  butter: Butter,
  level: number,
  shielded: boolean,
  context: TickContext,
): void {
  butter.dose += level * (shielded ? SHIELDED_DOSE : 1) * TICK_SECONDS;
  const stage = stageAt(butter.dose);
  if (stage === 'noisette' && butter.stage !== stage)
    context.events.push({ kind: 'butterBrowned' });
  butter.stage = stage;
}

export function butterSmoke(butter: Butter | null): number {
  return BURNT_SMOKE * progress(butter?.dose ?? 0, ...SMOKING_DOSE);
}

export function baste(hob: HobState, butter: Butter, context: TickContext): void {
  const stage = butter.stage === 'burnt' ? stageAt(butter.dose - GRACE_DOSE) : butter.stage;
  const seed = seedFor(context.seed, `baste ${context.tick}`);
  const heat = browningShare(hob.heat);
  const splashes = [
    { field: 'browning', amount: BASTE_BROWNING[stage] * heat, ceiling: BASTE_CEILING },
    { field: 'soaked', amount: GLOSS, ceiling: GLOSS },
    { field: 'damage', amount: stage === 'burnt' ? BURNT_BITTERNESS : 0 },
  ] as const;
  for (const splash of splashes.filter(({ amount }) => amount > 0)) {
    context.ops.push({
      kernel: 'splash',
      jobs: [splashJob(upperFace(hob), { ...SPOONFUL, ...splash, seed })],
    });
  }
  hob.food.basteTick = context.tick;
  if (stage === 'noisette' && heat > 0) hob.food.nuttyBastes++;
  context.events.push({ kind: 'basted' });
}
