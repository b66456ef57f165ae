import type { DayScene } from '../../game/plan.ts';
import { isPlainlyPale, looksLike } from '../../prompts/colour.ts';
import type { Prompt, StationPrompts } from '../../prompts/prompt.ts';
import { itemHotspot } from '../../recipe/controls.ts';
import type { Task } from '../../recipe/recipe.ts';
import type { Doneness } from '../../scoring/cooking.ts';
import { isUnderWay, secondsToTicks } from '../../sim/clock.ts';
import { itemsSeen } from '../../sim/glances.ts';
import { browningOf, foodOf, type Item, itemsOf } from '../../sim/items/item.ts';
import { hasArrived, itemsIn, PLATE } from '../../sim/items/slot.ts';
import { CIRCLE_RADII, lapOf, palerHalfOfRim } from './circles.ts';
import { STAND, type TorchSetup, type TorchState } from './state.ts';
import { middleShare } from './track.ts';

/** The share of the flame that the middle is owed. */
const MIDDLE_SHARE = 0.22;
/** From this browning there is a colour to judge, and this long is given for that after each go. */
const COLOURING = 0.1;
const JUDGING_TICKS = secondsToTicks(1.2);

/** Only the player says that it is done, by taking it from under the torch. */
function unfinished({ portion, wanted }: Task<Doneness>, scene: DayScene): Item[] {
  return itemsOf(portion.name, scene).filter(
    (item) =>
      item.slot === STAND ||
      !('torch' in item.cooked) ||
      isPlainlyPale(item, wanted.browning, scene),
  );
}

function torchPrompt(
  task: Task<Doneness>,
  { at, firing, strain, show }: TorchState,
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
  const food = foodOf(item, scene);
  const toPlate = { hotspot, does: 'carry', to: PLATE };
  if (!firing && !waiting.includes(item))
    return { ...toPlate, text: `Put the ${food.noun} on the plate` };
  const dish = { ids: [item.id] };
  const when = looksLike(dish, task.wanted.browning ?? 0);
  if (firing) {
    const text = `Keep moving, edge and middle. Let go at ${browned}`;
    return { text, hotspot, does: 'tool', path: () => [at], when };
  }
  const hasColour = browningOf(item, food) >= COLOURING;
  if (hasColour && isUnderWay(show.busyTick, JUDGING_TICKS, scene.kitchen.tick))
    return { ...toPlate, text: 'To the plate, if it matches the ticket', when };
  const isMiddleOwed = (middleShare(item) ?? 1) < MIDDLE_SHARE;
  // A whole lap can now take it from too pale to too dark.
  if (hasColour && !isMiddleOwed)
    return {
      text: 'Too pale? Sweep the paler half of the rim',
      hotspot,
      does: 'tool',
      path: (percept) => palerHalfOfRim(itemsSeen(dish, percept)[0]?.picture ?? []),
    };
  const lead = hasColour ? 'Too pale? Hold' : 'Hold';
  return {
    text: `${lead}, and circle ${isMiddleOwed ? 'the middle' : 'just inside the rim'}`,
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
