import type { DayScene } from '../../game/plan.ts';
import type { Prompt, StationPrompts } from '../../prompts/prompt.ts';
import { isAtWork, slotsIn } from '../../sim/items/slot.ts';
import { flamesIn } from './rules/gas.ts';
import { signsOf } from './rules/outdoors.ts';
import { LESSONS, type OutdoorsSetup, type OutdoorsState } from './state.ts';

/** Whether there is food on the heat, with nothing over it. */
function isFoodExposed(scene: DayScene): boolean {
  const slots = slotsIn(scene);
  return scene.kitchen.items.some(
    ({ slot }) => isAtWork(slots.get(slot)) && !slots.get(slot)?.closed,
  );
}

/** Gas feels any wind. Other fires mind only a gust, for its ash. */
function windPrompt({ windbreakUp, gustInSight }: OutdoorsState, scene: DayScene): Prompt | null {
  const { items, env } = scene.kitchen;
  if (windbreakUp || env.indoors || env.wind === 0) return null;
  const isTaught = LESSONS.includes(scene.setup.recipe.day.teaches);
  const isYetToCook = items.some(({ cooked }) => Object.keys(cooked).length === 0);
  if ((isTaught && isYetToCook) || flamesIn(scene).some(({ gasDial }) => gasDial > 0))
    return { text: 'The wind takes the heat. Windbreak up', hotspot: 'windbreak' };
  return gustInSight && isFoodExposed(scene)
    ? { text: 'A gust is coming. Windbreak up', hotspot: 'windbreak' }
    : null;
}

function warning(outdoors: OutdoorsState, _: OutdoorsSetup, scene: DayScene): Prompt | null {
  const { gullOverhead, failing, needsEmber, hissing } = signsOf(outdoors, scene);
  if (gullOverhead) return { text: 'A gull. Shoo it', hotspot: 'gull' };
  if (failing) return { text: 'The flame has gone yellow. Change the bottle', hotspot: 'bottle' };
  const wind = windPrompt(outdoors, scene);
  if (wind) return wind;
  if (needsEmber) return { text: 'Keep drawing the bow, fast, until it glows', hotspot: 'drill' };
  return hissing ? { text: 'The gas is not alight. Light it', hotspot: 'drill' } : null;
}

export const PROMPTS: StationPrompts<OutdoorsSetup, OutdoorsState> = { warning };
