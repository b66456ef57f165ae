// These days can come before any at the kitchen's hob, so they teach that too.
import type { HobState } from '../../hob/rules/state.ts';
import { perceiveOutdoors } from '../rules/percept.ts';
import type { OutdoorsState } from '../rules/state.ts';
import { boilingPrompt } from '../../hob/present/prompts.ts';
import { type Prompt, RING_THE_BELL } from '../../../ui/prompts/prompt.ts';

const SHELTER: Prompt = { text: 'The wind takes the heat. Windbreak up', hotspot: 'windbreak' };

export function campPrompt(hob: HobState, outdoors: OutdoorsState): Prompt {
  const { needsEmber, alight } = perceiveOutdoors(outdoors);
  if (hob.food.place === 'resting') return RING_THE_BELL;
  if (!outdoors.windbreakUp && !hob.lidOn) return SHELTER;
  if (needsEmber) return { text: 'Draw the bow, fast, until it glows', hotspot: 'drill' };
  return hob.dial > 0 && !alight
    ? { text: 'Light it from the ember', hotspot: 'drill' }
    : boilingPrompt(hob);
}

export function slopePrompt({ dial, food, turnTick }: HobState, outdoors: OutdoorsState): Prompt {
  if (perceiveOutdoors(outdoors).gullOverhead) return { text: 'Shoo it', hotspot: 'gull' };
  if (food.place === 'resting') return RING_THE_BELL;
  if (!outdoors.windbreakUp) return SHELTER;
  if (dial === 0) return { text: 'Light it. About 7', hotspot: 'hobDial' };
  if (food.place === 'board')
    return { text: 'In it goes, once the pan shimmers', hotspot: 'food', later: true };
  if (turnTick === null)
    return { text: 'One end is hotter. Turn the pan', hotspot: 'handle', does: 'turnPan' };
  if (food.flips === 0)
    return { text: 'Flip it every few seconds, to see', hotspot: 'handle', does: 'flip' };
  return {
    text: 'Turn the pan between flips. Out when the flesh matches the ticket',
    hotspot: 'handle',
    does: 'food',
    later: true,
  };
}
