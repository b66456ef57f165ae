import type { DayScene } from '../../game/plan.ts';
import { isPlainlyPale } from '../../prompts/colour.ts';
import type { Prompt, StationPrompts } from '../../prompts/prompt.ts';
import { itemHotspot } from '../../recipe/controls.ts';
import type { Task } from '../../recipe/recipe.ts';
import type { Doneness } from '../../scoring/cooking.ts';
import { foodOf, type Item, itemsOf } from '../../sim/items/item.ts';
import { hasArrived, itemsIn, PLATE } from '../../sim/items/slot.ts';
import { CIRCLE_RADII, lapOf } from './circles.ts';
import { STAND, type TorchSetup, type TorchState } from './state.ts';
import { middleShare } from './track.ts';

/** The share of the flame that the middle is owed. */
const MIDDLE_SHARE = 0.22;

function unfinished({ portion, wanted }: Task<Doneness>, scene: DayScene): Item[] {
  return itemsOf(portion.name, scene).filter(
    (item) => !('torch' in item.cooked) || isPlainlyPale(item, wanted.browning, scene),
  );
}

function torchPrompt(
  task: Task<Doneness>,
  { firing, strain }: TorchState,
  { tuning }: TorchSetup,
  scene: DayScene,
): Prompt | null {
  const [item] = itemsIn(STAND, scene);
  const waiting = unfinished(task, scene);
  const hotspot = itemHotspot((item ?? waiting[0])?.id ?? '');
  const wait = { hotspot, does: 'wait' };
  if (strain >= tuning.ticksFrom)
    return {
      ...wait,
      text: firing ? 'The glass is ticking. Let go' : 'Wait for the glass to be quiet',
    };
  const { noun, browned = 'brown' } = task.portion.food;
  if (!item)
    return firing
      ? { ...wait, text: 'Let go' }
      : { text: `Put the ${noun} under the torch`, hotspot, does: 'carry', to: STAND };
  if (!hasArrived(item, scene)) return null;
  if (!firing && !waiting.includes(item))
    return {
      text: `Put the ${foodOf(item, scene).noun} on the plate`,
      hotspot,
      does: 'carry',
      to: PLATE,
    };
  const isMiddleOwed = (middleShare(item) ?? 1) < MIDDLE_SHARE;
  if (firing) return { ...wait, text: `Keep moving, edge and middle. Let go at ${browned}` };
  return {
    text: `Hold, and circle ${isMiddleOwed ? 'the middle' : 'just inside the rim'}`,
    hotspot,
    does: 'tool',
    path: () => lapOf(CIRCLE_RADII[isMiddleOwed ? 'middle' : 'edge']),
  };
}

export const PROMPTS: StationPrompts<TorchSetup, TorchState, Doneness> = {
  steps: {
    torch: {
      prompt: torchPrompt,
      isFinished: (task, { firing }, _, scene) => !firing && unfinished(task, scene).length === 0,
    },
  },
};
