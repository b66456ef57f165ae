// Where the ticket's cuts would go. They are marked out for the player, and are all that a scripted cook aims by.
import type { Outline, Point } from '../../../engine/math/geometry.ts';
import { dot, reachOf } from '../../../engine/math/polygon.ts';
import { hasBecome } from '../../../sim/items/item.ts';
import type { Chopping } from '../commands.ts';
import { USUAL_CHOPPING } from '../station.ts';
import type { BoardSetup, Segment } from './state.ts';
import { asSeen, wholeOutline, type Work } from './work.ts';

export const RIGHTWARD: Point = { x: 1, y: 0 };
export const AWAY: Point = { x: 0, y: 1 };
/** A mark runs on this far past the food at each end, in grid widths. */
const OVERRUN = 0.05;
/** A cut is still wanted while some piece has this share of the pitch on both sides of it. */
const STILL_WANTED = 0.55;

/** With no step to go by, it is the food's usual way. */
export function wantedOf({ item, whole }: Work, { tasks }: BoardSetup): Chopping {
  const task = tasks.find(({ portion }) => portion.name === item.portion);
  return task?.wanted ?? { ...USUAL_CHOPPING, ...whole.verbs['chop'] };
}

/** From one cut to the next, in grid widths, along a food of some length. */
function pitchAlong(length: number, wanted: Chopping, { gridMetres, yields }: Work): number {
  const ordered = wanted.millimetres / 1000 / gridMetres;
  if (yields === 'slice') return ordered;
  const count = yields === 'halves' ? 2 : (wanted.pieces ?? Math.round(length / ordered));
  return length / Math.max(count, 2);
}

function marksAlong(way: Point, whole: Outline, wanted: Chopping, work: Work): Segment[] {
  const along = way === RIGHTWARD ? AWAY : RIGHTWARD;
  const [first, last] = reachOf(whole, way);
  const pitch = pitchAlong(last - first, wanted, work);
  const places: number[] = [];
  for (let place = last - pitch; place > first + pitch / 2; place -= pitch) places.push(place);
  return places.flatMap((place): Segment[] => {
    const uncut = work.pieces.filter(({ outline }) => {
      const [from, to] = reachOf(outline, way);
      return Math.min(place - from, to - place) >= STILL_WANTED * pitch;
    });
    if (uncut.length === 0) return [];
    const ends = uncut.flatMap(({ outline, shift }) =>
      reachOf(outline, along).map((end) => end + dot(shift, along)),
    );
    const across = place + dot(uncut[0]!.shift, way);
    const pointAt = (end: number): Point =>
      asSeen(way === RIGHTWARD ? { x: across, y: end } : { x: end, y: across }, work);
    return [[pointAt(Math.max(...ends) + OVERRUN), pointAt(Math.min(...ends) - OVERRUN)]];
  });
}

/** Those that are still to be made, in order: from right to left, and then from back to front. */
export function marksOn(work: Work, wanted: Chopping): Segment[] {
  const { item, whole, yields, pieces } = work;
  if (yields === 'slice')
    return marksAlong(RIGHTWARD, pieces[0]!.outline, wanted, work).slice(0, 1);
  const isDiced = wanted.diced && wanted.pieces === undefined && yields === 'pieces';
  const ways = isDiced ? [RIGHTWARD, AWAY] : [RIGHTWARD];
  return ways.flatMap((way) => marksAlong(way, wholeOutline(item, whole), wanted, work));
}

/** The same, but none on a heel: the one slice that is wanted has been cut. */
export function marksLeft(work: Work | null, setup: BoardSetup): Segment[] {
  const isHeel = work?.yields === 'slice' && hasBecome(work.item, 'chop');
  return work && !isHeel ? marksOn(work, wantedOf(work, setup)) : [];
}
