// When a morning's cook is sent to another ticket. Otherwise the one in hand is left to be their choice.
import { customerName } from '../content/service/regulars.ts';
import { isBegun } from '../game/controls.ts';
import { type DayScene, recipeInHand } from '../game/plan.ts';
import type { Task } from '../recipe/recipe.ts';
import type { Doneness } from '../scoring/cooking.ts';
import { CALLS_FROM_SHARE, shareOnHeat } from './pressing.ts';
import type { Prompt } from './prompt.ts';

/** What has no colour to go by, such as an egg, is taken to be just that far on. */
function needOf(task: Task<Doneness>, scene: DayScene): number | null {
  const share = task.heats ? shareOnHeat(task, scene) : null;
  return share !== null && task.wanted.browning === undefined ? CALLS_FROM_SHARE : share;
}

/** `withRoom` are the stations at which the cook need not wait for another ticket's food. */
export function ticketPrompt(scene: DayScene, withRoom: readonly string[]): Prompt | null {
  const { tasks } = scene.setup.recipe;
  const own = recipeInHand(scene).tasks;
  const onHeat = tasks.flatMap((task) => {
    const need = needOf(task, scene);
    return need === null ? [] : { task, need };
  });
  // Food of its own on the heat keeps the cook where they are, so that they are not sent to and fro.
  if (onHeat.some(({ task }) => own.includes(task))) return null;
  const next = own.find((task) => !isBegun(task, scene));
  const calling = onHeat.find(
    ({ task, need }) =>
      need >= CALLS_FROM_SHARE ||
      (task.station === next?.station && !withRoom.includes(task.station)),
  );
  return calling ? takeUpPrompt({ portion: calling.task.portion.name }, scene) : null;
}

/** To the ticket of something that is on the heat. */
export function takeUpPrompt({ portion }: { portion: string }, { setup }: DayScene): Prompt {
  const { ticket = 0, food } = setup.portions.find(({ name }) => name === portion)!;
  const name = customerName(setup.recipe.day.tickets![ticket]!.for);
  return {
    text: `${name} has ${food.noun} on the heat. Look in on it`,
    hotspot: '',
    does: `ticket:${ticket + 1}`,
  };
}
