// Food on the grate: seared over the fire, and finished beside it under the lid.
import { GRID_MIDDLE } from '../../../engine/math/geometry.ts';
import type { DayScene } from '../../../game/plan.ts';
import { isPlainlyDark, isPlainlyPale, looksLike } from '../../../prompts/colour.ts';
import type { Prompt } from '../../../prompts/prompt.ts';
import { feelWordsFor, isReadyInside } from '../../../prompts/signs.ts';
import { itemHotspot } from '../../../recipe/controls.ts';
import type { Task } from '../../../recipe/recipe.ts';
import { hasMiddle } from '../../../scoring/cooking.ts';
import { isUnderWay, secondsToTicks } from '../../../sim/clock.ts';
import { itemsSeen } from '../../../sim/glances.ts';
import { type Item, sidesOf } from '../../../sim/items/item.ts';
import { isSpitting, spotUnder } from '../rules/drip.ts';
import { sidesOfFire } from '../rules/heap.ts';
import { sideOf } from '../rules/pieces.ts';
import type { Grilling, GrillState } from '../state.ts';
import { atLid } from './fire.ts';

type Grill = Task<Grilling>;

/** How long a side is left down, the lid on, and the lid off for a look. */
const TICKS = {
  side: secondsToTicks(2.2),
  quickSide: secondsToTicks(1.3),
  covered: secondsToTicks(3),
  coveredIfThick: secondsToTicks(6),
  looking: secondsToTicks(2),
  feeling: secondsToTicks(1.5),
};

/** The cool side goes on browning, so food with a middle leaves the fire at a share of its colour. */
const SEARED = {
  whole: { share: 1, words: 'match the ticket' },
  nearly: { share: 0.88, words: 'nearly match the ticket' },
  thick: { share: 0.5, words: 'have half their colour' },
};
/** Food that browns this fast, against white bread, is turned sooner. */
const QUICK_SUGAR = 0.6;
const THICK_METRES = 0.03;
/** How far from the middle of the grate a piece is clear of the coals. */
const CLEAR_GRIDS = { least: 0.27, best: 0.3 };

const isThick = ({ portion }: Grill): boolean => portion.food.usual.thicknessMetres >= THICK_METRES;

function searingOf(task: Grill): (typeof SEARED)['whole'] {
  if (!hasMiddle(task.wanted)) return SEARED.whole;
  return isThick(task) ? SEARED.thick : SEARED.nearly;
}

export function searedOf(task: Grill): number {
  return (task.wanted.browning ?? 0) * searingOf(task).share;
}

export const pronounFor = ({ portion }: Grill): string => (portion.ids.length > 1 ? 'them' : 'it');

export function isBeingFelt({ pokeTick }: Item, { kitchen }: DayScene): boolean {
  return isUnderWay(pokeTick, TICKS.feeling, kitchen.tick);
}

/** Words above the furthest piece cover none of them. */
const above = (pieces: readonly Item[]): string => itemHotspot(pieces.at(-1)!.id);

function searingPrompt(
  task: Grill,
  pieces: readonly Item[],
  grill: GrillState,
  scene: DayScene,
): Prompt {
  const { tick } = scene.kitchen;
  const { wanted, isLast, portion } = task;
  const browning = searedOf(task);
  const [hotspot, them] = [above(pieces), pronounFor(task)];
  const [does, away] = hasMiddle(wanted)
    ? [sidesOfFire(grill).cool, 'Cool side']
    : ['take', `Take ${them} off`];
  if (pieces.every((item) => isPlainlyDark(item, wanted.browning, scene)))
    return { text: `Too dark. ${away}, now`, hotspot, does };
  const spitting = pieces.find((item) => isSpitting(spotUnder(item, grill)));
  if (spitting) {
    const isTopPale = spitting.doneness[sidesOf(spitting)[0]].browning < browning / 2;
    return isTopPale
      ? { text: `The fat spits. Turn ${them}`, hotspot, does: 'flip' }
      : { text: `The fat spits. ${away}, now`, hotspot, does };
  }
  const downTicks = portion.food.sugar >= QUICK_SUGAR ? TICKS.quickSide : TICKS.side;
  const isDue = ({ flipTick, arrivalTick }: Item): boolean =>
    tick - Math.max(flipTick ?? 0, arrivalTick) >= downTicks;
  if (pieces.some(isDue)) return { text: `Turn ${them}, to see beneath`, hotspot, does: 'flip' };
  const text = `${away}, once both sides ${isLast ? searingOf(task).words : 'have some colour'}`;
  const when = looksLike({ ids: pieces.map(({ id }) => id) }, browning);
  return { text, hotspot, does, when };
}

/** The end of a thick piece would lie over the edge of the coals for all the time that it takes. */
function clearingPrompt(task: Grill, pieces: readonly Item[], grill: GrillState): Prompt | null {
  const near = pieces.find(({ at }) => Math.abs(at.x - GRID_MIDDLE.x) < CLEAR_GRIDS.least);
  // Among others, there may be no room for it.
  if (!near || !isThick(task) || pieces.length > 1) return null;
  const x = GRID_MIDDLE.x + (sidesOfFire(grill).cool === 'right' ? 1 : -1) * CLEAR_GRIDS.best;
  return {
    text: 'Slide it well clear of the coals',
    hotspot: itemHotspot(near.id),
    does: 'slide',
    path: () => [{ x, y: near.at.y }],
  };
}

/** With the lid off, on the cool side. */
function finishingPrompt(
  task: Grill,
  pieces: readonly Item[],
  grill: GrillState,
  scene: DayScene,
): Prompt {
  const { wanted } = task;
  const [hotspot, first] = [above(pieces), pieces[0]!];
  const { lidTick } = grill.show;
  const byFeel = wanted.core !== undefined;
  const hasBeenCovered = lidTick !== null && lidTick > first.arrivalTick;
  if (!hasBeenCovered)
    return clearingPrompt(task, pieces, grill) ?? atLid('Lid on, to cook the middle');
  if (byFeel && (first.pokeTick ?? 0) < lidTick)
    return { text: 'Poke it, to feel the middle', hotspot, does: 'poke' };
  const isLooking = byFeel
    ? isBeingFelt(first, scene)
    : isUnderWay(lidTick, TICKS.looking, scene.kitchen.tick);
  // Thick food is so long under the lid that a side left down would burn.
  if (!isLooking && isThick(task) && (first.flipTick ?? 0) < lidTick)
    return { text: `For longer, turn ${pronounFor(task)} over`, hotspot, does: 'flip' };
  if (!isLooking) return atLid('For longer, lid on again');
  const ids = (byFeel ? [first] : pieces).map(({ id }) => id);
  return {
    text: `Take ${pronounFor(task)} off, if ${byFeel ? feelWordsFor(wanted) : 'the juice is golden'}`,
    hotspot,
    does: 'take',
    when: (percept) => itemsSeen({ ids }, percept).every((item) => isReadyInside(wanted, item)),
  };
}

/** For the pieces that are on the grate, with the lid off. */
export function gratePrompt(
  task: Grill,
  pieces: readonly Item[],
  grill: GrillState,
  scene: DayScene,
): Prompt {
  const { hot, cool } = sidesOfFire(grill);
  const { wanted } = task;
  const hotspot = above(pieces);
  if (pieces.some((item) => sideOf(item) !== cool))
    return searingPrompt(task, pieces, grill, scene);
  if (pieces.every((item) => isPlainlyPale(item, searedOf(task), scene)))
    return { text: 'Nothing browns there. Over the fire', hotspot, does: hot };
  return hasMiddle(wanted)
    ? finishingPrompt(task, pieces, grill, scene)
    : { text: `Take ${pronounFor(task)} off`, hotspot, does: 'take' };
}

export function coveredPrompt(
  task: Grill,
  pieces: readonly Item[],
  grill: GrillState,
  { kitchen: { tick } }: DayScene,
): Prompt {
  const { wanted } = task;
  const { cool } = sidesOfFire(grill);
  const isFinishing =
    hasMiddle(wanted) && pieces.length > 0 && pieces.every((item) => sideOf(item) === cool);
  if (!isFinishing) return atLid('Lid off');
  return isUnderWay(grill.show.lidTick, isThick(task) ? TICKS.coveredIfThick : TICKS.covered, tick)
    ? { ...atLid('Leave the lid on for a few seconds'), does: 'wait' }
    : atLid(`Lift the lid, to ${wanted.core === undefined ? 'see the juice' : 'poke it'}`);
}
