import { seedFor } from '../../math/random.ts';
import { progress } from '../../math/scalar.ts';
import { TICK_SECONDS } from '../clock.ts';
import { splashJob } from '../splash.ts';
import type { Surroundings } from '../station.ts';
import {
  type Butter,
  BUTTER_STAGE_FROM,
  type ButterStage,
  type HobState,
  upperFace,
} from './state.ts';

const STAGES = Object.keys(BUTTER_STAGE_FROM) as ButterStage[];
/** Food that has landed draws the heat, and the butter takes this share of its dose. */
const SHIELDED_DOSE = 0.4;
const SMOKING_DOSE = [BUTTER_STAGE_FROM.burnt, BUTTER_STAGE_FROM.burnt + 25] as const;
const BURNT_SMOKE = 0.7;

const SPOONFUL = { at: { x: 0.5, y: 0.5 }, radius: 0.62 };
/** Hot butter brings pale patches up to a good crust, and can burn nothing. */
const BASTE_CEILING = 0.55;
const BASTE_BROWNING: Readonly<Record<ButterStage, number>> = {
  cold: 0,
  melting: 0,
  foaming: 0.08,
  noisette: 0.38,
  burnt: 0.2,
};
const BURNT_BITTERNESS = 0.5;
const GLOSS = 0.05;

export function stepButter(
  butter: Butter,
  level: number,
  shielded: boolean,
  around: Surroundings,
): void {
  butter.dose += level * (shielded ? SHIELDED_DOSE : 1) * TICK_SECONDS;
  const stage = STAGES.findLast((each) => butter.dose >= BUTTER_STAGE_FROM[each])!;
  if (stage === 'noisette' && butter.stage !== stage) around.events.push({ kind: 'butterBrowned' });
  butter.stage = stage;
}

export function butterSmoke(butter: Butter | null): number {
  return BURNT_SMOKE * progress(butter?.dose ?? 0, ...SMOKING_DOSE);
}

export function baste(hob: HobState, { stage }: Butter, around: Surroundings): void {
  const seed = seedFor(around.seed, `baste ${around.tick}`);
  const splashes = [
    { field: 'browning', amount: BASTE_BROWNING[stage], ceiling: BASTE_CEILING },
    { field: 'soaked', amount: GLOSS, ceiling: GLOSS },
    { field: 'damage', amount: stage === 'burnt' ? BURNT_BITTERNESS : 0 },
  ] as const;
  for (const splash of splashes.filter(({ amount }) => amount > 0)) {
    around.ops.push({
      kernel: 'splash',
      jobs: [splashJob(upperFace(hob), { ...SPOONFUL, ...splash, seed })],
    });
  }
  hob.food.basteTick = around.tick;
  if (stage === 'noisette') hob.food.nuttyBastes++;
  around.events.push({ kind: 'basted' });
}
