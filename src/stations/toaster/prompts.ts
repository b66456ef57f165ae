import { itemHotspot, stockHotspot } from '../../recipe/controls.ts';
import type { Task } from '../../recipe/recipe.ts';
import { shadeName } from '../../recipe/words.ts';
import { countOf, type Item, itemCalled } from '../../sim/items/item.ts';
import { hasArrived, itemsIn, PLATE } from '../../sim/items/slot.ts';
import type { Scene } from '../../sim/state.ts';
import { sliceOnPlate } from './commands.ts';
import { isToasting } from './rules.ts';
import { SLOT, type ToasterSetup, type ToasterState, type Toasting } from './state.ts';
import { AS_STEPS, type Prompt, type StationPrompts } from '../../prompts/prompt.ts';

const popWhen = (text: string): Prompt => ({ text, hotspot: 'lever', when: () => true });

function isToasted(slice: Item | undefined, { portion }: Task, scene: Scene): boolean {
  if (slice?.food !== portion.food.id || slice.slot === SLOT) return false;
  return 'toast' in slice.cooked && (hasArrived(slice, scene) || slice.show.from?.slot !== SLOT);
}

function toastPrompt(
  task: Task<Toasting>,
  toaster: ToasterState,
  { gear }: ToasterSetup,
  scene: Scene,
): Prompt | null {
  const { food, ids } = task.portion;
  const shade = shadeName(task.wanted.browning ?? 0);
  if (isToasting(toaster, scene))
    return popWhen(`Pop it when it ${gear.glassSides ? 'looks' : 'smells'} ${shade}`);
  const [inSlot] = itemsIn(SLOT, scene);
  const slice =
    inSlot ?? ids.map((id) => itemCalled(id, scene)).find((each) => !isToasted(each, task, scene));
  const name = food.name.toLowerCase();
  if (!slice) return { text: `Take the ${name} bread`, hotspot: stockHotspot(food.id) };
  if (slice.food !== scene.setup.portions.find((each) => each.name === slice.portion)?.food.id)
    return { text: `The ticket says ${name}`, hotspot: stockHotspot(food.id) };
  if (!hasArrived(slice, scene)) return null;
  if (inSlot) return { text: 'Press the lever', hotspot: 'lever' };
  return { text: 'Put it in the toaster', hotspot: itemHotspot(slice.id), does: 'carry', to: SLOT };
}

function turningPrompt(
  toaster: ToasterState,
  _: ToasterSetup,
  scene: Scene,
): Prompt | typeof AS_STEPS {
  const slice = itemsIn(SLOT, scene)[0] ?? sliceOnPlate(toaster, scene);
  const isFirstGo = slice !== undefined && countOf(slice, 'slotted') === 1;
  if (isToasting(toaster, scene)) {
    return popWhen(
      isFirstGo
        ? 'Pop it at the first warm smell'
        : 'It is hot now, so this go is quick. Pop it at a golden smell',
    );
  }
  if (!isFirstGo || slice.slot !== PLATE) return AS_STEPS;
  return slice.turned
    ? { text: 'Now put it back', hotspot: 'bell', does: 'putBack' }
    : { text: 'Turn it, then put it back', hotspot: 'bell', does: 'turn' };
}

export const PROMPTS: StationPrompts<ToasterSetup, ToasterState, Toasting> = {
  steps: {
    toast: {
      slot: () => SLOT,
      prompt: toastPrompt,
      isFinished: (task, _state, _setup, scene) =>
        task.portion.ids.every((id) => isToasted(itemCalled(id, scene), task, scene)),
    },
  },
  lessons: { toasting: () => AS_STEPS, turning: turningPrompt },
};
