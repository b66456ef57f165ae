import type { DayScene } from '../../../game/plan.ts';
import { isPlainlyPale } from '../../../prompts/colour.ts';
import type { Prompt, StationPrompts } from '../../../prompts/prompt.ts';
import { itemHotspot } from '../../../recipe/controls.ts';
import type { Task } from '../../../recipe/recipe.ts';
import { hasMiddle, middleKelvin } from '../../../scoring/cooking.ts';
import { through } from '../../../sim/tuning.ts';
import { foodOf, type Item, itemsOf } from '../../../sim/items/item.ts';
import { PLATE } from '../../../sim/items/slot.ts';
import { sidesOfFire } from '../rules/heap.ts';
import { piecesInHand } from '../rules/pieces.ts';
import { BOARD, GRATE, type Grilling, type GrillSetup, type GrillState } from '../state.ts';
import { BED, fanningPrompt, fatFirePrompt, lightingPrompt, rakingPrompt } from './fire.ts';
import { coveredPrompt, gratePrompt, isBeingFelt, pronounFor, searedOf } from './food.ts';

/** Food that came off this many kelvin short of its middle is plainly so, by its juice or its feel. */
const PLAINLY_UNDER_KELVIN = 10;
const TONGS = ['flip', 'left', 'right', 'take', 'poke'];

function isPlainlyUnder(item: Item, wanted: Grilling, scene: DayScene): boolean {
  const kelvin = middleKelvin(wanted, foodOf(item, scene));
  const least = through(kelvin - PLAINLY_UNDER_KELVIN, scene.setup.cooking.firmingKelvin);
  return hasMiddle(wanted) && item.firmness < least;
}

/** Those that have yet to go on, and those that came off too soon and have gone no further. */
function waitingOf(task: Task<Grilling>, scene: DayScene): Item[] {
  const { portion, wanted } = task;
  const isShort = (item: Item): boolean =>
    isPlainlyPale(item, searedOf(task), scene) || isPlainlyUnder(item, wanted, scene);
  return itemsOf(portion.name, scene).filter(
    (item) =>
      item.slot !== GRATE &&
      (!item.cooked['grill'] || ([BOARD, PLATE].includes(item.slot) && isShort(item))),
  );
}

function onGrateOf({ portion }: Task, scene: DayScene): Item[] {
  return itemsOf(portion.name, scene).filter(({ slot }) => slot === GRATE);
}

function layingPrompt(
  task: Task<Grilling>,
  waiting: Item,
  grill: GrillState,
  setup: GrillSetup,
  scene: DayScene,
): Prompt {
  const side = isPlainlyPale(waiting, searedOf(task), scene) ? 'hot' : 'cool';
  const where = side === 'hot' ? 'over the fire' : 'on the cool side';
  const isInHand = piecesInHand(setup, scene).includes(waiting);
  const them = isInHand ? pronounFor(task) : 'it';
  const text = `${waiting.cooked['grill'] ? `Not yet. Put ${them} back` : `Put ${them}`} ${where}`;
  return isInHand
    ? { text, hotspot: BED, does: sidesOfFire(grill)[side] }
    : { text, hotspot: itemHotspot(waiting.id), does: 'carry', to: GRATE };
}

function grillPrompt(
  task: Task<Grilling>,
  grill: GrillState,
  setup: GrillSetup,
  scene: DayScene,
): Prompt | null {
  const onGrate = onGrateOf(task, scene);
  if (grill.lidOn) return coveredPrompt(task, onGrate, grill, scene);
  const needsCoolSide = onGrate.length === 0 || hasMiddle(task.wanted);
  const fire =
    lightingPrompt(grill, setup, task.portion.food) ??
    (needsCoolSide ? rakingPrompt(grill) : null) ??
    // What a poke tells is soon gone, and the coals can wait that long.
    (onGrate.some((item) => isBeingFelt(item, scene)) ? null : fanningPrompt(grill, setup, scene));
  if (fire) return fire;
  // What came off too soon waits for the rest, which would burn while it was fetched.
  const waiting = waitingOf(task, scene).find(
    ({ cooked }) => !cooked['grill'] || onGrate.length === 0,
  );
  const prompt = waiting
    ? layingPrompt(task, waiting, grill, setup, scene)
    : gratePrompt(task, onGrate, grill, scene);
  const isOneOfMany = grill.chosen !== null && task.portion.ids.join() !== grill.chosen;
  return isOneOfMany && TONGS.includes(prompt.does ?? '')
    ? { text: 'Go back to working on all', hotspot: BED, does: 'choose' }
    : prompt;
}

export const PROMPTS: StationPrompts<GrillSetup, GrillState, Grilling> = {
  steps: {
    grill: {
      slot: () => BOARD,
      prompt: grillPrompt,
      isFinished: (task, _grill, _setup, scene) =>
        itemsOf(task.portion.name, scene).length === task.portion.ids.length &&
        onGrateOf(task, scene).length + waitingOf(task, scene).length === 0,
    },
  },
  warning: fatFirePrompt,
};
