// Counting seconds fails: one try's commands, given again at the same ticks on another try's ingredients.
import { play } from '../../src/bots/bots.ts';
import { DEFAULT_TUNING } from '../../src/content/tuning.ts';
import { CpuBackend } from '../../src/engine/fields/cpu/cpu-backend.ts';
import { CookRun } from '../../src/game/cook-run.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { recordedPlayer } from '../../src/game/recording.ts';
import { KITCHEN_SURFACES } from '../../src/sim/surfaces.ts';

export const MOST_BLIND_SHARE = 0.25;

const planOf = (day, seed) => ({ day, seed, tuning: DEFAULT_TUNING });

/** What the careful cook's commands for one seed earn on others, each `{ day, seed }`. */
export async function blindResults(day, seed, others) {
  const { replay } = await play(planOf(day, seed), 'careful', new CpuBackend(KITCHEN_SURFACES));
  const results = [];
  for (const other of others) {
    const cook = new CookRun(
      planOf(other.day ?? day, other.seed),
      new CpuBackend(KITCHEN_SURFACES),
      {
        player: recordedPlayer(replay.commands),
        closingTick: replay.ticks,
      },
    );
    await runUntil(cook, replay.ticks);
    results.push((await cook.outcome()).result);
  }
  return results;
}
