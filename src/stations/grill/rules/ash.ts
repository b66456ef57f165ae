// A strong gust lifts ash onto the food. It is mess, and never heat.
import { randomStream } from '../../../engine/math/random.ts';
import { secondsToTicks } from '../../../sim/clock.ts';
import { STRONG_GUST } from '../../outdoors/rules/state.ts';
import { gustFelt } from '../../../sim/sources/environment.ts';
import { splashJob } from '../../../sim/splash.ts';
import type { TickContext } from '../../../sim/state.ts';
import type { GrillSetup } from './setup.ts';
import { type GrillState, sidesUpperFirst } from './state.ts';

const TICKS_BETWEEN_FLURRIES = secondsToTicks(0.5);
const FLAKE = { field: 'damage', radius: 0.12 } as const;

export function blowAsh({ pieces }: GrillState, { food }: GrillSetup, context: TickContext): void {
  if (context.tick % TICKS_BETWEEN_FLURRIES !== 0 || gustFelt(context.env) < STRONG_GUST) return;
  const random = randomStream(context.seed, `ash ${context.tick}`);
  const jobs = pieces
    .filter(({ place }) => place === 'grate')
    .map((piece) => {
      const at = { x: random.between(0.1, 0.9), y: random.between(0.35, 0.65) };
      return splashJob(sidesUpperFirst(piece)[0], {
        ...FLAKE,
        amount: food.ashSticks,
        at,
        seed: random.word(),
      });
    });
  if (jobs.length === 0) return;
  context.ops.push({ kernel: 'splash', jobs });
  context.events.push({ kind: 'ashBlown' });
}
