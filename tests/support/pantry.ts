// Cooking in the open kitchen, with no recipe.
import { play } from '../../src/bots/bots.ts';
import { OPEN_DAY } from '../../src/content/days.ts';
import { CookRun } from '../../src/game/cook-run.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { recordedPlayer } from '../../src/game/recording.ts';
import { mirror } from './backends.ts';
import { planFor, usualPlan } from './cooking.ts';

const FETCHING_TICKS = 120;

export const OPEN_PLAN = planFor(OPEN_DAY);
export const take = (food, to = 'pantry.counter') => [{ type: 'take', food, to }, 1.1];

/**
 * Fetches a recipe's foods from the shelves, and then makes the moves that the careful cook made
 * for that recipe. Its items must be called by their foods' ids, as the pantry calls them.
 */
export async function improvise(day) {
  const plan = usualPlan(day);
  const { replay } = await play(plan, 'careful', mirror());
  const fetching = new CookRun(plan, mirror()).kitchen.items.map(({ food, slot }) => ({
    type: 'take',
    food,
    to: slot,
  }));
  const jars = day.steps.flatMap((step) =>
    step.with ? { type: 'knife.jar', spread: step.with } : [],
  );
  const beforehand = [...fetching, ...jars].map((command) => ({ tick: 0, command }));
  const moves = replay.commands.flatMap(({ tick, command }) => {
    const own =
      command.type === 'toaster.load'
        ? { type: 'take', food: command.bread, to: 'toaster.slot' }
        : command;
    return command.type === 'serve' ? [] : { tick: tick + FETCHING_TICKS, command: own };
  });
  const cook = new CookRun(OPEN_PLAN, mirror(), {
    player: recordedPlayer([...beforehand, ...moves]),
  });
  await runUntil(cook, replay.ticks + FETCHING_TICKS);
  for (const { id, slot } of cook.kitchen.items)
    if (!slot.startsWith('on:')) cook.send({ type: 'carry', item: id, to: 'plate' });
  cook.send({ type: 'serve' });
  await runUntil(cook, cook.kitchen.tick + 1);
  return cook.outcome();
}
