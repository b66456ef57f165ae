// A strong gust lifts ash onto the food. It is mess, and never heat.
import { randomStream } from '../../math/random.ts';
import { secondsToTicks } from '../clock.ts';
import { STRONG_GUST } from '../outdoors/state.ts';
import { gustFelt } from '../sources/environment.ts';
import { splashJob } from '../splash.ts';
import type { Surroundings } from '../station.ts';
import type { GrillSetup } from './setup.ts';
import { type GrillState, sidesUpperFirst } from './state.ts';

const TICKS_BETWEEN_FLURRIES = secondsToTicks(0.5);
const FLAKE = { field: 'damage', radius: 0.12 } as const;

export function blowAsh({ pieces }: GrillState, { food }: GrillSetup, around: Surroundings): void {
  if (around.tick % TICKS_BETWEEN_FLURRIES !== 0 || gustFelt(around.env) < STRONG_GUST) return;
  const random = randomStream(around.seed, `ash ${around.tick}`);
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
  around.ops.push({ kernel: 'splash', jobs });
  around.events.push({ kind: 'ashBlown' });
}
