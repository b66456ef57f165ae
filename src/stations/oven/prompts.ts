import { slotHotspot } from '../../recipe/controls.ts';
import { type Task, tasksAt } from '../../recipe/recipe.ts';
import type { Doneness } from '../../scoring/cooking.ts';
import { itemsIn } from '../../sim/items/slot.ts';
import { RULES } from './rules.ts';
import { type OvenSetup, type OvenState, TRAY } from './state.ts';
import type { DayScene } from '../../game/plan.ts';
import { AS_STEPS, type Prompt, type StationPrompts } from '../../prompts/prompt.ts';

type Lesson = Prompt | typeof AS_STEPS | null;

const SHUT_DOOR: Prompt = { text: 'Shut the door', hotspot: 'door' };

function loadingPrompt({ doorOpen, tray }: OvenState): Prompt | null {
  if (tray.place !== 'bench') return null;
  return doorOpen
    ? { text: 'Slide the tray in', hotspot: slotHotspot(TRAY) }
    : { text: 'Open the door', hotspot: 'door' };
}

function roastPrompt({ portion, wanted, inStack }: Task<Doneness>, oven: OvenState): Prompt | null {
  const byColour = wanted.browning !== undefined;
  if (oven.dial === 0)
    return { text: `Turn the oven up to ${byColour ? 8 : 3} or so`, hotspot: 'ovenDial' };
  if (oven.tray.place !== 'oven') return loadingPrompt(oven);
  if (oven.doorOpen) return { ...SHUT_DOOR, text: 'Shut the door to roast, or take the tray out' };
  const sign = portion.food.skin
    ? 'Take them out at a smell of caramel'
    : 'Take it out when it matches the swatch';
  const inside =
    inStack === 'base'
      ? 'Take it out when it has steamed a while'
      : 'Now and then, open the door and poke it';
  const text = byColour ? sign : inside;
  return { text, hotspot: 'ovenDial', does: 'door', when: () => true };
}

/** The steps, and a turn of the tray. */
function topping({ tray, dial, doorOpen }: OvenState, _: OvenSetup, scene: DayScene): Lesson {
  const hasBegun = itemsIn(TRAY, scene).some(({ cooked }) => cooked['roast']);
  const isDue = tray.place === 'oven' && dial > 0 && hasBegun && !tray.turned;
  if (!isDue || scene.kitchen.focus !== RULES.id) return AS_STEPS;
  const text = 'Halfway, open the door and turn the tray';
  return { text, hotspot: 'ovenDial', does: doorOpen ? 'turnTray' : 'door', when: () => true };
}

/** The roast is set going slowly before any step is begun. */
function juggling(oven: OvenState, _: OvenSetup, { kitchen, setup }: DayScene): Lesson {
  const [roast] = tasksAt(RULES.id, setup.recipe);
  if (!roast || kitchen.items.some(({ fresh, slot }) => !fresh && slot !== TRAY)) return AS_STEPS;
  if (oven.tray.place === 'oven' && oven.dial > 0) return oven.doorOpen ? SHUT_DOOR : AS_STEPS;
  const first = `${roast.portion.food.name} first`;
  if (kitchen.focus !== RULES.id) return { text: first, hotspot: 'oven', does: `look:${RULES.id}` };
  if (oven.dial === 0) return { text: `${first}, on a low dial. About 4`, hotspot: 'ovenDial' };
  return loadingPrompt(oven);
}

export const PROMPTS: StationPrompts<OvenSetup, OvenState, Doneness> = {
  steps: { roast: { slot: () => TRAY, prompt: roastPrompt } },
  lessons: { roasting: () => AS_STEPS, topping, juggling },
};
