import type { DayScene } from '../../game/plan.ts';
import { isPlainlyDark, isPlainlyPale, looksLike } from '../../prompts/colour.ts';
import { type Prompt, RING_THE_BELL, type StationPrompts } from '../../prompts/prompt.ts';
import { itemHotspot } from '../../recipe/controls.ts';
import type { Task } from '../../recipe/recipe.ts';
import { capitalised } from '../../recipe/words.ts';
import type { Doneness } from '../../scoring/cooking.ts';
import { itemsSeen } from '../../sim/glances.ts';
import type { Food } from '../../sim/items/food.ts';
import { browningOf, foodOf, type Item, itemsOf } from '../../sim/items/item.ts';
import { hasArrived, itemsIn, PLATE } from '../../sim/items/slot.ts';
import { CIRCLE_RADII, lapOf, palerHalfOfRim } from './circles.ts';
import { STAND, type TorchSetup, type TorchState } from './state.ts';
import { middleShare } from './track.ts';

/** The share of the flame that the middle is owed. */
const MIDDLE_SHARE = 0.22;
/** From this browning there is a colour to judge. */
const COLOURING = 0.1;

/** Only the player says that it is done, by ringing or by taking it from under the torch. */
function unfinished({ portion, wanted }: Task<Doneness>, scene: DayScene): Item[] {
  return itemsOf(portion.name, scene).filter(
    (item) =>
      item.slot === STAND ||
      !('torch' in item.cooked) ||
      isPlainlyPale(item, wanted.browning, scene),
  );
}

/** In words that follow a condition. */
function anotherGo(item: Item, food: Food): Prompt {
  const torch = { hotspot: itemHotspot(item.id), does: 'tool' };
  const isMiddleOwed = (middleShare(item) ?? 1) < MIDDLE_SHARE;
  // A whole lap can now take it from too pale to too dark.
  if (browningOf(item, food) >= COLOURING && !isMiddleOwed)
    return {
      ...torch,
      text: 'sweep the paler half of the rim',
      path: (percept) => palerHalfOfRim(itemsSeen({ ids: [item.id] }, percept)[0]?.picture ?? []),
    };
  return {
    ...torch,
    text: `hold, and circle ${isMiddleOwed ? 'the middle' : 'just inside the rim'}`,
    path: () => lapOf(CIRCLE_RADII[isMiddleOwed ? 'middle' : 'edge']),
  };
}

function torchPrompt(
  task: Task<Doneness>,
  { at, firing, strain }: TorchState,
  { tuning }: TorchSetup,
  scene: DayScene,
): Prompt | null {
  const [item] = itemsIn(STAND, scene);
  const waiting = unfinished(task, scene);
  const hotspot = itemHotspot((item ?? waiting[0])?.id ?? '');
  const wait = { hotspot, does: 'wait' };
  if (strain >= tuning.ticksFrom)
    return { ...wait, text: 'The glass is ticking. Let go until it is quiet' };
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
  const { browning = 0 } = task.wanted;
  const when = looksLike(dish, browning);
  const isDark = isPlainlyDark(item, browning, scene);
  if (firing) {
    const letGo = { hotspot, does: 'tool', path: () => [at] };
    return isDark
      ? { ...letGo, text: 'It is too dark. Let go' }
      : { ...letGo, text: `Keep moving, edge and middle. Let go at ${browned}`, when };
  }
  const more = anotherGo(item, food);
  if (isPlainlyPale(item, browning, scene)) return { ...more, text: capitalised(more.text) };
  const isLast = waiting.length === 1 && scene.setup.recipe.tasks.at(-1)?.step === task.step;
  const finish = isLast
    ? { ...RING_THE_BELL, text: 'ring the bell' }
    : { ...toPlate, text: 'put it on the plate' };
  return isDark
    ? { ...finish, text: `It wants no more, so ${finish.text}` }
    : {
        ...finish,
        text: `If it matches the ticket, ${finish.text}. If not, ${more.text}`,
        when,
        otherwise: more,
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
