import type { HobDay } from '../../../content/day.ts';
import { isSpitting } from '../rules/fat.ts';
import { type HobState, PEAK_SHIMMER } from '../rules/state.ts';
import { type Prompt, RING_THE_BELL } from '../../../ui/prompts/prompt.ts';

const FOAM_CLIMBING = 0.4;
const BEADED = 0.15;

export function panPrompt(hob: HobState): Prompt | null {
  const { dial, butter, food } = hob;
  if (food.place === 'resting') return RING_THE_BELL;
  if (dial === 0) return { text: 'Light it. About 7', hotspot: 'hobDial' };
  if (food.place === 'board') {
    if (butter?.stage === 'burnt') return { text: 'That has burnt. Use fresh', hotspot: 'butter' };
    return butter
      ? { text: 'In it goes, once the butter foams', hotspot: 'food', later: true }
      : { text: 'Butter first', hotspot: 'butter' };
  }
  if (isSpitting(hob))
    return { text: 'Move it off the spitting fat', hotspot: 'food', does: 'slide' };
  if (butter?.stage === 'noisette' && food.nuttyBastes === 0)
    return { text: 'Baste it now', hotspot: 'spoon' };
  if (food.flips === 0)
    return { text: 'Flip it every few seconds, to see', hotspot: 'spoon', does: 'flip' };
  return food.nuttyBastes > 0
    ? { text: 'Out when it matches the ticket', hotspot: 'spoon', does: 'food', later: true }
    : null;
}

export function liftingPrompt({ food, liftTick }: HobState): Prompt | null {
  return food.place === 'vessel' && food.flips > 0 && liftTick === null
    ? { text: 'Too hot? The dial is slow. Lift the pan', hotspot: 'handle' }
    : null;
}

export function swappingPrompt({ vessels }: HobDay, { source, vessel }: HobState): Prompt | null {
  const other = vessels.find((id) => id !== vessel);
  return source?.refusing && other
    ? { text: 'It will not heat that pan. Try this one', hotspot: `vessel:${other}` }
    : null;
}

export function pokingPrompt({ food }: HobState): Prompt | null {
  if (food.salt === null && food.place !== 'vessel')
    return { text: 'Salt it, before or after', hotspot: 'salt' };
  if (food.place === 'resting')
    return food.beads > BEADED
      ? { text: 'Let the beads of juice sink back in', hotspot: 'food', does: 'wait' }
      : RING_THE_BELL;
  return food.place === 'vessel' && food.flips > 0 && food.pokeTick === null
    ? { text: 'Poke it, to feel the middle', hotspot: 'handle', does: 'poke' }
    : null;
}

export function tossingPrompt({ dial, food, shimmer }: HobState): Prompt | null {
  if (food.place === 'board') {
    return dial === 0
      ? { text: 'Full flame', hotspot: 'hobDial' }
      : { text: 'In they go, once the wok shimmers', hotspot: 'food', later: true };
  }
  if (food.place !== 'vessel' || food.breaths > 1) return null;
  return {
    text: shimmer >= PEAK_SHIMMER ? 'It flickers. Toss' : 'Toss when it flickers',
    hotspot: 'handle',
    does: 'flip',
  };
}

export function boilingPrompt({ dial, food, foam, glassTick }: HobState): Prompt {
  if (food.place === 'resting') return RING_THE_BELL;
  if (dial === 0) return { text: 'Turn it right up', hotspot: 'hobDial' };
  if (foam > FOAM_CLIMBING) return { text: 'It is climbing. Turn it down', hotspot: 'hobDial' };
  if (food.place === 'board')
    return { text: 'In it goes, once the water boils', hotspot: 'food', later: true };
  return glassTick === null
    ? { text: 'Turn the glass', hotspot: 'glass' }
    : { text: 'Out when the sand has run', hotspot: 'hobDial', does: 'food', later: true };
}

export function fryingPrompt({ order }: HobDay, { dial, food }: HobState): Prompt | null {
  if (food.place !== 'board') return null;
  if (food.helpings !== order.helpings)
    return {
      text: `The ticket says ${order.helpings} handfuls`,
      hotspot: 'food',
      does: 'helpings',
    };
  return dial === 0
    ? { text: 'Heat the oil. About 9', hotspot: 'hobDial' }
    : { text: 'In they go, once the oil shimmers', hotspot: 'food', later: true };
}
