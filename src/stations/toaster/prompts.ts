import type { DayScene } from '../../game/plan.ts';
import { isPlainlyDark, isPlainlyPale, looksLike } from '../../prompts/colour.ts';
import type { Prompt, StationPrompts } from '../../prompts/prompt.ts';
import { smells } from '../../prompts/signs.ts';
import { takeUpPrompt } from '../../prompts/tickets.ts';
import { itemHotspot, stockHotspot } from '../../recipe/controls.ts';
import type { Task } from '../../recipe/recipe.ts';
import { shadeName } from '../../recipe/words.ts';
import { browningOf, countOf, foodOf, type Item, itemCalled } from '../../sim/items/item.ts';
import { hasArrived, itemsIn } from '../../sim/items/slot.ts';
import { wantsTurning } from '../../sim/items/turning.ts';
import type { Scene } from '../../sim/state.ts';
import { ownSlices, sliceOnPlate } from './commands.ts';
import { isFull, whyNotToast } from './rules.ts';
import { type Smell, SMELL_WORDS, smellBefore } from './smells.ts';
import { SLOT, type ToasterSetup, type ToasterState, type Toasting } from './state.ts';

/** Outside these, toast takes too long or cannot be caught. */
const DIAL = { least: 3, usual: 5, most: 7, gentle: 3 };
/** From this browning a cook is better off watching than turning the dial. */
const COLOURING = 0.1;
/** Until it is this dry, steam pours off it. */
const STEAM_THINS_DRYNESS = 0.8;

const dialTo = (level: number, text: string): Prompt => ({ text, hotspot: 'dial', level });
const pop = (text: string): Prompt => ({ text, hotspot: 'lever' });

function popAtSmell({ id }: Item, smell: Smell): Prompt {
  return {
    ...pop(`Pop the lever at a ${SMELL_WORDS[smell]} smell, or a sharp one`),
    when: smells({ ids: [id] }, smell),
  };
}

function isToasted(slice: Item | undefined, task: Task<Toasting>, scene: Scene): boolean {
  if (slice?.food !== task.portion.food.id || slice.slot === SLOT) return false;
  const isInTheAir = !hasArrived(slice, scene) && slice.show.from?.slot === SLOT;
  if (isInTheAir || !('toast' in slice.cooked)) return false;
  const isCommitted = whyNotToast(slice, foodOf(slice, scene), scene) !== null;
  return isCommitted || !isPlainlyPale(slice, task.wanted.browning, scene);
}

function slotPrompt(
  slice: Item,
  browning: number,
  { dial, leverDown }: ToasterState,
  { gear }: ToasterSetup,
  teaches: string,
): Prompt {
  if (!leverDown || browningOf(slice) < COLOURING) {
    if (teaches === 'easing' && dial > DIAL.gentle)
      return dialTo(DIAL.gentle, `Sugar burns fast. Dial down to ${DIAL.gentle}`);
    const level = teaches === 'easing' ? DIAL.gentle : DIAL.usual;
    if (dial > DIAL.most || dial < DIAL.least)
      return dialTo(level, `Turn the dial to ${level} or so`);
  }
  if (!leverDown) return { text: 'Press the lever', hotspot: 'lever' };
  if (teaches === 'waiting' && slice.doneness[0].dryness < STEAM_THINS_DRYNESS)
    return { text: 'It has to dry. Wait for the steam to thin', hotspot: 'lever', does: 'wait' };
  const isFirstGo = teaches === 'turning' && countOf(slice, 'slottedAtBrowning') < COLOURING;
  if (!gear.glassSides) return popAtSmell(slice, isFirstGo ? 'faint' : smellBefore(browning));
  const warning = teaches === 'waiting' ? 'Now it is quick. ' : '';
  return {
    ...pop(`${warning}Pop it when it looks ${shadeName(browning)}`),
    when: looksLike({ ids: [slice.id] }, browning),
  };
}

function toastPrompt(
  task: Task<Toasting>,
  toaster: ToasterState,
  setup: ToasterSetup,
  scene: DayScene,
): Prompt | null {
  const { food, ids } = task.portion;
  const { recipe, portions } = scene.setup;
  const [inSlot] = ownSlices(scene).toSorted(
    (first, second) => browningOf(second) - browningOf(first),
  );
  if (!inSlot && isFull(setup, scene)) return takeUpPrompt(itemsIn(SLOT, scene)[0]!, scene);
  const slice =
    inSlot ?? ids.map((id) => itemCalled(id, scene)).find((each) => !isToasted(each, task, scene));
  const name = food.name.toLowerCase();
  const take = { hotspot: stockHotspot(food.id), does: `bread:${food.id}` };
  if (!slice) return { ...take, text: `Take the ${name} bread` };
  if (!hasArrived(slice, scene)) return null;
  if (slice.food !== portions.find((each) => each.name === slice.portion)?.food.id)
    return inSlot && toaster.leverDown
      ? pop('Wrong bread. Pop it')
      : { ...take, text: `The ticket says ${name}` };
  const { teaches } = recipe.day;
  if (inSlot && toaster.leverDown && isPlainlyDark(slice, task.wanted.browning, scene))
    return pop('It is too dark. Pop it now');
  if (inSlot) return slotPrompt(slice, task.wanted.browning ?? 0, toaster, setup, teaches);
  const hotspot = itemHotspot(slice.id);
  if (slice !== sliceOnPlate(toaster, scene) || slice.show.from?.slot !== SLOT)
    return { text: 'Put it in the toaster', hotspot, does: 'carry', to: SLOT };
  return teaches === 'turning' && wantsTurning(slice, 'toast', slice.turned)
    ? { text: 'One end is hotter. Turn it', hotspot, does: 'turn' }
    : { text: 'Still pale. Put it back', hotspot, does: 'putBack' };
}

export const PROMPTS: StationPrompts<ToasterSetup, ToasterState, Toasting> = {
  hasRoom: (_, setup, scene) => !isFull(setup, scene),
  steps: {
    toast: {
      slot: () => SLOT,
      prompt: toastPrompt,
      isFinished: (task, _state, _setup, scene) =>
        task.portion.ids.every((id) => isToasted(itemCalled(id, scene), task, scene)),
    },
  },
};
