import type { DayScene } from '../../game/plan.ts';
import { type Prompt, RING_THE_BELL, type StationPrompts } from '../../prompts/prompt.ts';
import { itemHotspot } from '../../recipe/controls.ts';
import { unplaced } from '../../recipe/laying.ts';
import type { Task } from '../../recipe/recipe.ts';
import { capitalised } from '../../recipe/words.ts';
import { partOf } from '../../sim/items/drink.ts';
import { foodOf, hasBecome, type Item, itemsOf } from '../../sim/items/item.ts';
import { hasArrived, itemUnder, stationOf, topOf } from '../../sim/items/slot.ts';
import { type Percept, seenOf } from '../../sim/percept.ts';
import { CIRCLE_RADII, lapOf, looksEmpty, wetterPart } from './circles.ts';
import { SPOUT } from './commands.ts';
import { PLAINLY_WET } from './controls.ts';
import { halvesFor } from './orders.ts';
import { glassBeneath, glassOf, halfInHand, wetnessOf } from './rules/fruit.ts';
import { RULES } from './rules/rules.ts';
import { isBrimming, isDribbling, isSqueaking } from './rules/signs.ts';
import { isRunning } from './rules/straining.ts';
import { type JuicerSetup, type JuicerState, OTHER_HALF, REAMER } from './state.ts';

const WAIT = { hotspot: REAMER, does: 'wait' };
const CIRCLE: Prompt = {
  text: 'hold, and circle where it is still wet',
  hotspot: REAMER,
  does: 'tool',
  path: (percept) => lapOf(CIRCLE_RADII[wetterPart(seenOf(RULES, percept).picture ?? [])]),
};

const isEmpty = (percept: Percept): boolean => looksEmpty(seenOf(RULES, percept).picture ?? [1]);

function carrying(item: Item, to: string, text: string): Prompt {
  return { text, hotspot: itemHotspot(item.id), does: 'carry', to };
}

/** Only the player says that a glass is done, by ringing or by taking it away. */
function unfinished(task: Task, juicer: JuicerState, scene: DayScene): Item[] {
  const astray = unplaced(task, scene).filter(({ slot }) => !itemUnder(slot, scene));
  return itemsOf(task.portion.name, scene).filter(
    (item) =>
      !hasBecome(item, 'juice') ||
      item.slot === SPOUT ||
      astray.includes(item) ||
      (item === glassOf(juicer, scene) && partOf(item, 'juice') === 0),
  );
}

/** In words that follow a condition. */
function lastStep(glass: Item, task: Task, isLast: boolean, scene: DayScene): Prompt {
  const [base] = itemsOf(task.on ?? '', scene);
  if (base) {
    const text = `sprinkle it over the ${foodOf(base, scene).noun}`;
    const prompt = carrying(glass, topOf(base), text);
    return glass.slot === SPOUT ? { text, hotspot: prompt.hotspot, does: 'glassOut' } : prompt;
  }
  return isLast
    ? { ...RING_THE_BELL, text: 'ring the bell' }
    : { text: 'put the glass on the plate', hotspot: itemHotspot(glass.id), does: 'glassOut' };
}

function whilePressing(juicer: JuicerState, { tuning }: JuicerSetup): Prompt {
  const letGo = { hotspot: REAMER, does: 'tool', path: () => [juicer.at] };
  if (isBrimming(juicer, tuning)) return { ...letGo, text: 'The strainer is brimming. Let go' };
  if (isDribbling(juicer)) return { ...CIRCLE, text: 'It is spilling. Make smaller circles' };
  return isSqueaking(juicer)
    ? { ...letGo, text: 'That squeak is pith. Let go, and look' }
    : { ...CIRCLE, text: 'Small circles for the middle, wide for the rim. Let go to look' };
}

function reamerPrompt(
  task: Task,
  juicer: JuicerState,
  setup: JuicerSetup,
  finish: Prompt,
  scene: DayScene,
): Prompt | null {
  const half = halfInHand(juicer, scene);
  if (!half || !juicer.fruit) return null;
  if (juicer.down) return whilePressing(juicer, setup);
  if (isBrimming(juicer, setup.tuning)) return { ...WAIT, text: 'Let the strainer drain' };
  if (juicer.force !== 'firm')
    return { text: 'Press firmly: no more, and no less', hotspot: REAMER, does: 'force:firm' };
  if (wetnessOf(half) > PLAINLY_WET) return { ...CIRCLE, text: capitalised(CIRCLE.text) };
  const done = juicer.fruit.halves.filter((each) => wetnessOf(each) <= PLAINLY_WET).length;
  const swap = { text: 'take the other half', hotspot: OTHER_HALF };
  const next = done < halvesFor(task) ? swap : finish;
  if (next === finish && isRunning(juicer, scene.kitchen.tick))
    return { ...WAIT, text: 'Let it run into the glass' };
  const text = `If it is empty, ${next.text}. If not, ${CIRCLE.text}`;
  return { ...next, text, when: isEmpty, otherwise: CIRCLE };
}

function prompt(
  task: Task,
  juicer: JuicerState,
  setup: JuicerSetup,
  scene: DayScene,
): Prompt | null {
  const waiting = unfinished(task, juicer, scene);
  const glass = glassBeneath(juicer, scene);
  if (glass) {
    // The glass may be another step's, whose fruit was brought first.
    const { tasks } = scene.setup.recipe;
    const own =
      tasks.find(({ verb, portion }) => verb === task.verb && portion.name === glass.portion) ??
      task;
    const isLast = waiting.length === 1 && waiting[0] === glass && tasks.at(-1) === task;
    return reamerPrompt(own, juicer, setup, lastStep(glass, own, isLast, scene), scene);
  }
  const [item] = waiting;
  if (juicer.down) return { ...WAIT, text: 'Let go' };
  if (!item || !hasArrived(item, scene) || stationOf(item.slot, scene) === RULES.id) return null;
  const { noun } = foodOf(item, scene);
  if (!hasBecome(item, 'juice'))
    return { text: `Fetch the ${noun}`, hotspot: REAMER, does: 'fetchFruit' };
  if (item === glassOf(juicer, scene) && partOf(item, 'juice') === 0)
    return carrying(item, SPOUT, 'Put the glass back under the spout');
  const last = lastStep(item, task, false, scene);
  return { ...last, text: capitalised(last.text) };
}

export const PROMPTS: StationPrompts<JuicerSetup, JuicerState> = {
  steps: {
    juice: {
      prompt,
      isFinished: (task, juicer, _, scene) => unfinished(task, juicer, scene).length === 0,
    },
  },
};
