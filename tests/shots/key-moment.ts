import type { Day } from '../../src/recipe/day.ts';
import { DEFAULT_TUNING } from '../../src/content/tuning.ts';
import { type BotStyle, botFor } from '../../src/bots/bots.ts';
import { CpuBackend } from '../../src/engine/fields/cpu/cpu-backend.ts';
import { CLOSING_TICK, CookRun } from '../../src/game/cook-run.ts';
import { KITCHEN_SURFACES } from '../../src/sim/surfaces.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { DEFAULT_SEED } from '../../src/game/plan.ts';
import type { StationName } from '../../src/sim/state.ts';
import type { Effects } from '../../src/sim/state.ts';

/** A day is about the first of these that it has. Each kernel runs while that station's work is on. */
const STARS: readonly { station: StationName; kernel: string; share: number }[] = [
  { station: 'grill', kernel: 'sear', share: 0.6 },
  { station: 'torch', kernel: 'cook', share: 0.6 },
  { station: 'hob', kernel: 'cook', share: 0.85 },
  { station: 'oven', kernel: 'cook', share: 0.95 },
  { station: 'knife', kernel: 'brush', share: 0.55 },
  { station: 'toaster', kernel: 'cook', share: 0.92 },
];

/** Rehearses a day on the mirror, and gives the tick at which its chief work is well along. */
export async function keyMoment(day: Day, style: BotStyle): Promise<number> {
  const { station, kernel, share } = STARS.find((star) => day[star.station] !== undefined)!;
  const plan = { day, seed: DEFAULT_SEED, tuning: DEFAULT_TUNING };
  const busyTicks: number[] = [];
  let busy = false;
  const cook = new CookRun(plan, new CpuBackend(KITCHEN_SURFACES), {
    player: botFor(plan, style),
    onEffects({ ops }: Effects) {
      busy = ops.some((op) => op.kernel === kernel);
    },
    onTick({ kitchen }) {
      const isOnShow = kitchen.focus === station && !kitchen.grill?.lidOn;
      if (busy && isOnShow) busyTicks.push(kitchen.tick);
    },
  });
  await runUntil(cook, CLOSING_TICK);
  return busyTicks[Math.floor(busyTicks.length * share)] ?? Math.floor(cook.kitchen.tick * share);
}
