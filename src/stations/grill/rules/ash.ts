// A strong gust lifts ash onto the food. It is mess, and never heat.
import { randomStream } from '../../../engine/math/random.ts';
import { secondsToTicks } from '../../../sim/clock.ts';
import { foodOf, sidesOf } from '../../../sim/items/item.ts';
import { stainOn } from '../../../sim/items/making.ts';
import { baseOf } from '../../../sim/items/slot.ts';
import { gustFelt } from '../../../sim/sources/environment.ts';
import { splashJob } from '../../../sim/splash.ts';
import type { TickContext } from '../../../sim/state.ts';
import { GRATE, type GrillSetup } from '../state.ts';

export function blowAsh({ tuning: { ash } }: GrillSetup, context: TickContext): void {
  const { tick, env, setup } = context;
  if (tick % secondsToTicks(ash.seconds) !== 0 || gustFelt(env) < setup.weather.strongGust) return;
  const flake = { field: 'ash', radius: ash.radius, ceiling: 1 } as const;
  const random = randomStream(context.seed, `ash ${tick}`);
  const exposed = context.kitchen.items.filter((item) => baseOf(item, context).slot === GRATE);
  const jobs = exposed.flatMap((item) => {
    const stain = stainOn(item, sidesOf(item)[0], context);
    const at = { x: random.between(0.1, 0.9), y: random.between(0.35, 0.65) };
    const amount = foodOf(item, context).ashSticks;
    return stain === null ? [] : splashJob(stain, { ...flake, amount, at, seed: random.word() });
  });
  if (jobs.length === 0) return;
  context.ops.push({ kernel: 'splash', jobs });
  context.events.push({ kind: 'ashBlown' });
}
