import type { DayScene } from '../../game/plan.ts';
import type { Prompt, StationPrompts } from '../../prompts/prompt.ts';
import { itemHotspot, slotHotspot } from '../../recipe/controls.ts';
import type { Task } from '../../recipe/recipe.ts';
import { foodOf, hasBecome, type Item, itemsOf } from '../../sim/items/item.ts';
import { outlinesUnder } from '../../sim/items/shreds.ts';
import { baseOf, hasArrived, isTop, itemsIn, PLATE } from '../../sim/items/slot.ts';
import { seenOf } from '../../sim/percept.ts';
import { wantedBelow } from './controls.ts';
import { coveredShare, coverOf, OVER_THE_HEAP, sweepOver } from './cover.ts';
import {
  type Held,
  heldBy,
  isChilling,
  isClogged,
  isSoft,
  shredsLeft,
  whyNotGrate,
} from './rules/block.ts';
import { isPale, isZested, skinOf } from './rules/peel.ts';
import { heapShare, RULES } from './rules/rules.ts';
import { BOARD, type GraterSetup, type GraterState, HAND } from './state.ts';

/** With less cover than this, nobody would take it for finished. */
const PLAINLY_BARE = 0.9;
const SWEEP_LEGS = { cheese: 3, fruit: 1 };
const OVER_BOARD = slotHotspot(BOARD);

function isPlainlyBare({ item, shreds }: Held, setup: GraterSetup, scene: DayScene): boolean {
  const share = isTop(item.slot)
    ? coveredShare(coverOf(item.bits, outlinesUnder(item, scene), shreds.enough))
    : heapShare(item, shreds.enough, setup);
  return share < PLAINLY_BARE;
}

/** Shreds can be added to only while the rest of their block is in hand, and they have not left the board. */
function unfinished(task: Task, grater: GraterState, setup: GraterSetup, scene: DayScene): Item[] {
  const held = heldBy(grater, scene);
  return itemsOf(task.portion.name, scene).filter((item) => {
    if (!hasBecome(item, 'grate')) return true;
    if (item !== held?.item || baseOf(item, scene).slot !== BOARD) return false;
    const hasMore = shredsLeft(held, setup.tuning) > 0 && !isZested(held);
    return grater.down || (hasMore && isPlainlyBare(held, setup, scene));
  });
}

function carrying(item: Item, to: string, where: string, scene: DayScene): Prompt {
  const text = `Put the ${foodOf(item, scene).noun} ${where}`;
  return { text, hotspot: itemHotspot(item.id), does: 'carry', to };
}

function boardPrompt(held: Held, setup: GraterSetup, scene: DayScene): Prompt | null {
  const [there] = itemsIn(BOARD, scene);
  const wanted = wantedBelow(held, setup, scene);
  if (there === wanted) return null;
  const { noun } = foodOf((there ?? wanted)!, scene);
  return there
    ? { text: `Plate the ${noun}, to make room`, hotspot: OVER_BOARD, does: 'plateIt' }
    : { text: `Fetch the ${noun}, to grate over it`, hotspot: OVER_BOARD, does: 'fetch' };
}

function strokePrompt(held: Held, { tuning }: GraterSetup, scene: DayScene): Prompt | null {
  const skin = skinOf(held);
  const atGrater = (text: string, does: string): Prompt => ({ text, hotspot: 'grater', does });
  if (isChilling(held, scene)) return atGrater('A moment in the fridge will firm it', 'wait');
  if (isSoft(held, tuning)) return atGrater('It shines, and will smear. Chill it', 'chill');
  if (isClogged(held, tuning)) return atGrater('The holes are clogged. Knock it clean', 'knock');
  if (isPale(skin)) return atGrater('That patch is pale. Turn the fruit', 'turn');
  if (whyNotGrate(held, tuning, scene)) return null;
  const isHeap = itemsIn(BOARD, scene).every((item) => item === held.item);
  const where = held.isBegun ? 'over the bare parts, out to the edges' : 'over the food';
  return {
    text: isHeap
      ? 'Hold, and rub to and fro for a good heap'
      : `Hold, and sweep the grater ${where}`,
    hotspot: OVER_BOARD,
    does: 'tool',
    path(percept) {
      const { cover } = seenOf(RULES, percept);
      const legs = SWEEP_LEGS[skin ? 'fruit' : 'cheese'];
      return cover ? sweepOver(cover, legs) : OVER_THE_HEAP.slice(0, legs + 1);
    },
  };
}

function prompt(
  task: Task,
  grater: GraterState,
  setup: GraterSetup,
  scene: DayScene,
): Prompt | null {
  const held = heldBy(grater, scene);
  const waiting = unfinished(task, grater, setup, scene);
  if (held && waiting.includes(held.item))
    return boardPrompt(held, setup, scene) ?? strokePrompt(held, setup, scene);
  const [inTheWay] = itemsIn(HAND, scene);
  if (inTheWay) return carrying(inTheWay, PLATE, 'on the plate, for later', scene);
  const [next] = waiting;
  return next && hasArrived(next, scene) ? carrying(next, HAND, 'by the grater', scene) : null;
}

export const PROMPTS: StationPrompts<GraterSetup, GraterState> = {
  steps: {
    grate: {
      prompt,
      isFinished: (task, grater, setup, scene) =>
        unfinished(task, grater, setup, scene).length === 0,
    },
  },
};
