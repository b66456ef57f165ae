import type { Point } from '../../../engine/math/geometry.ts';
import type { DayScene } from '../../../game/plan.ts';
import type { Prompt } from '../../../prompts/prompt.ts';
import { itemHotspot } from '../../../recipe/controls.ts';
import type { Task } from '../../../recipe/recipe.ts';
import { capitalised } from '../../../recipe/words.ts';
import type { Item } from '../../../sim/items/item.ts';
import type { Setting } from '../settings.ts';
import type { Spreading } from '../spreads.ts';
import type { KnifeSetup, KnifeState } from '../state.ts';

/** One step, on one of its slices. */
export interface Work {
  readonly slice: Item;
  readonly task: Task<Spreading>;
  readonly knife: KnifeState;
  readonly setup: KnifeSetup;
  readonly scene: DayScene;
}

/** A stroke runs from one edge of the slice to the other. */
const EDGES = [0.07, 0.93];
/** As a share of the gauge. */
const SLIGHT_TILT = 0.06;

export function onSlice(
  { id }: Item,
  text: string,
  meaning: Omit<Prompt, 'text' | 'hotspot'>,
): Prompt {
  return { text, hotspot: itemHotspot(id), ...meaning };
}

/** The gauge may look to be at the named place already, so the way to go is said too. */
export function tiltPrompt({ slice, knife }: Work, why: string, { words, angle }: Setting): Prompt {
  const way = angle > knife.angle ? 'steeper' : 'flatter';
  const tilt = Math.abs(angle - knife.angle) < SLIGHT_TILT ? `A touch ${way}` : capitalised(way);
  return onSlice(slice, `${why}. ${tilt}: gauge ${words}`, { does: 'angle', level: angle });
}

/** Straight across the slice at some place, from the edge that is nearer to the hand. */
export function strokeAt(place: Point | undefined, hand: Point): Point[] {
  const edges = hand.y < 0.5 ? EDGES : EDGES.toReversed();
  return edges.map((y) => ({ x: place?.x ?? 0.5, y }));
}
