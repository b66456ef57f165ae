import type { Day } from '../../src/recipe/day.ts';
import { DEFAULT_TUNING } from '../../src/content/tuning.ts';
import { botFor } from '../../src/bots/bots.ts';
import { type BotStyle } from '../../src/bots/styles.ts';
import { CpuBackend } from '../../src/engine/fields/cpu/cpu-backend.ts';
import { CLOSING_TICK, CookRun } from '../../src/game/cook-run.ts';
import { KITCHEN_SURFACES } from '../../src/sim/surfaces.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { DEFAULT_SEED, setupFor } from '../../src/game/plan.ts';
import { sum } from '../../src/engine/math/scalar.ts';
import { isUnderWay } from '../../src/sim/clock.ts';
import { HANDLING_TICKS } from '../../src/sim/items/handling.ts';
import { stationOf } from '../../src/sim/items/slot.ts';
import type { Effects } from '../../src/sim/state.ts';

/** A day is about the first of these verbs that it has, and is shown this far through that work. */
const STARS: readonly { verbs: readonly string[]; share: number }[] = [
  { verbs: ['grill', 'torch'], share: 0.6 },
  { verbs: ['fry', 'deep_fry', 'boil'], share: 0.85 },
  { verbs: ['roast'], share: 0.95 },
  { verbs: ['spread', 'scrape'], share: 0.55 },
  { verbs: ['toast'], share: 0.92 },
];

/** Rehearses a day on the mirror, and gives the tick at which its chief work is well along. */
export async function keyMoment(day: Day, style: BotStyle): Promise<number> {
  const plan = { day, seed: DEFAULT_SEED, tuning: DEFAULT_TUNING };
  const { tasks } = setupFor(plan).recipe;
  const [{ station, share } = { station: '', share: 0.5 }] = STARS.flatMap((star) =>
    tasks.filter(({ verb }) => star.verbs.includes(verb)).map((task) => ({ ...task, ...star })),
  );
  const busyTicks: number[] = [];
  let [brushes, cookedSeconds] = [false, 0];
  const cook = new CookRun(plan, new CpuBackend(KITCHEN_SURFACES), {
    player: botFor(plan, style),
    onEffects({ ops }: Effects) {
      brushes = ops.some((op) => op.kernel === 'brush');
    },
    onTick({ kitchen }) {
      const held = kitchen.items.filter(({ slot }) => stationOf(slot, { kitchen }) === station);
      const before = cookedSeconds;
      cookedSeconds = sum(
        held.flatMap(({ cooked }) => Object.values(cooked).map(({ seconds }) => seconds)),
      );
      const { lidOn = false } = (kitchen.stations['grill'] ?? {}) as { lidOn?: boolean };
      const isInTheAir = held.some(({ flipTick }) =>
        isUnderWay(flipTick, HANDLING_TICKS.flip, kitchen.tick),
      );
      const isBusy = (brushes || cookedSeconds > before) && !isInTheAir;
      if (isBusy && kitchen.focus === station && !lidOn) busyTicks.push(kitchen.tick);
    },
  });
  await runUntil(cook, CLOSING_TICK);
  return busyTicks[Math.floor(busyTicks.length * share)] ?? Math.floor(cook.kitchen.tick * share);
}
