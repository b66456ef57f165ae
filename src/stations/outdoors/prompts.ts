import { slotsIn } from '../../sim/items/slot.ts';
import { flamesIn } from './rules/gas.ts';
import { signsOf } from './rules/outdoors.ts';
import type { OutdoorsSetup, OutdoorsState } from './state.ts';
import type { DayScene } from '../../game/plan.ts';
import { AS_STEPS, type Prompt, type StationPrompts } from '../../prompts/prompt.ts';

const asSteps = (): typeof AS_STEPS => AS_STEPS;
const LESSONS = { camping: asSteps, slopes: asSteps };

/** Whether the wind can get at a flame, or at food that is cooking. */
function isExposed(scene: DayScene): boolean {
  const slots = slotsIn(scene);
  return (
    flamesIn(scene).some(({ gasDial, covered }) => gasDial > 0 && !covered) ||
    scene.kitchen.items.some(({ slot }) => slots.get(slot)?.whyNotServe && !slots.get(slot)?.closed)
  );
}

function windPrompt({ windbreakUp, gustInSight }: OutdoorsState, scene: DayScene): Prompt | null {
  if (windbreakUp) return null;
  const isTaught = scene.setup.recipe.day.teaches in LESSONS;
  if (isTaught && (scene.kitchen.items.every(({ fresh }) => fresh) || isExposed(scene)))
    return { text: 'The wind takes the heat. Windbreak up', hotspot: 'windbreak' };
  const isDue = gustInSight && isExposed(scene);
  return isDue ? { text: 'A gust is coming. Windbreak up', hotspot: 'windbreak' } : null;
}

function warning(outdoors: OutdoorsState, _: OutdoorsSetup, scene: DayScene): Prompt | null {
  const { gullOverhead, failing, needsEmber, hissing } = signsOf(outdoors, scene);
  if (gullOverhead) return { text: 'Shoo it', hotspot: 'gull' };
  if (failing) return { text: 'The flame has gone yellow. Change the bottle', hotspot: 'bottle' };
  const wind = windPrompt(outdoors, scene);
  if (wind) return wind;
  if (needsEmber) return { text: 'Draw the bow, fast, until it glows', hotspot: 'drill' };
  return hissing ? { text: 'Light it from the ember', hotspot: 'drill' } : null;
}

export const PROMPTS: StationPrompts<OutdoorsSetup, OutdoorsState> = {
  lessons: LESSONS,
  warning,
};
