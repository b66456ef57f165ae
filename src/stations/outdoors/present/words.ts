import { slotsIn } from '../../../sim/items/slot.ts';
import {
  AS_STEPS,
  type DayScene,
  type Prompt,
  type StationWords,
} from '../../../ui/station-words.ts';
import { flamesIn } from '../rules/gas.ts';
import { signsOf } from '../rules/outdoors.ts';
import type { OutdoorsPercept, OutdoorsSetup, OutdoorsState } from '../state.ts';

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

export const WORDS: StationWords<OutdoorsSetup, OutdoorsState, OutdoorsPercept> = {
  lessons: LESSONS,
  warning,
  events: {
    gustSeen: 'A rustle upwind. A gust is coming',
    blownOut: 'Phut. The wind has blown the flame out',
    bottleLow: 'The flame sputters and yellows. The gas is low',
    bottleEmpty: 'The flame dies. The bottle is empty',
    bottleSwapped: 'Clank. The full bottle is on',
    emberCaught: 'The tinder crackles. An ember',
    gullCried: 'A gull cries overhead',
    gullShooed: 'The gull flaps off, offended',
    gullStole: 'The gull gets a beakful, and laughs',
    neighbourSpoke: (view) => `The neighbour: “${view}”`,
  },
  dangers: ({ gullOverhead }) => [gullOverhead && 'Wings, close overhead'],
  notes: ({ failing }) => [failing && 'The flame is failing'],
};
