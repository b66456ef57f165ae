// The blade goes through. What comes of that depends on what the food becomes.
import { MOST_PIECES } from '../../../engine/fields/layout.ts';
import { GRID_MIDDLE, type Outline } from '../../../engine/math/geometry.ts';
import { areaOf, extentOf, gaugeOf } from '../../../engine/math/polygon.ts';
import { refuse } from '../../../sim/events.ts';
import { become, remeasure } from '../../../sim/items/becoming.ts';
import { paceAt, PIECES, thinnestMetres } from '../../../sim/items/chopped.ts';
import { carry, isUntouched, whyNotHandle } from '../../../sim/items/handling.ts';
import { reshapedInside } from '../../../sim/items/inside.ts';
import { foodOf, type Item } from '../../../sim/items/item.ts';
import { addItem, renewFaces } from '../../../sim/items/making.ts';
import { piecewiseOps } from '../../../sim/items/pieces.ts';
import { freshName, whyNoRoom } from '../../../sim/items/portions.ts';
import { shapeOp } from '../../../sim/items/shape.ts';
import { PLATE } from '../../../sim/items/slot.ts';
import type { TickContext } from '../../../sim/state.ts';
import { freeSurface, KITCHEN_FULL, spareSurfaces, takeSurface } from '../../../sim/surfaces.ts';
import { BLOCK } from '../commands.ts';
import type { BoardTuning } from '../tuning.ts';
import { slicePush, squashAt } from './force.ts';
import { crossedBy, partedOf, type Parting, piecesAfter } from './parting.ts';
import { forgetCuts, noteCut, RECORD } from './record.ts';
import { cutField, isJuicy, type Numbering, WHOLE_FLESH } from './spill.ts';
import type { BoardState, Stroke } from './state.ts';
import { wholeOutline, type Work, type Yield } from './work.ts';

/** A cut that is shorter than this share of a loaf's breadth has taken off a corner. */
const RIGHT_ACROSS = 0.98;
/** A slice that is crushed flat is left with this share of its thickness. */
const FLATTENED = 0.6;
const ACROSS = { x: 0, y: 1 };

interface Cut {
  readonly partings: readonly Parting[];
  readonly stroke: Stroke;
  readonly squashed: number;
  readonly work: Work;
  readonly board: BoardState;
  readonly tuning: BoardTuning;
  readonly context: TickContext;
}

/** The surface in which the pieces are numbered, if it has been cut before. */
function surfaceOf({ work: { item }, board: { heel } }: Cut): number | undefined {
  return item.slot === BLOCK ? item.extras?.[PIECES] : heel?.surface;
}

function newSurface({ work: { item, whole }, context }: Cut): number {
  const surface = takeSurface('pieces', context);
  context.ops.push(shapeOp([surface], [wholeOutline(item, whole)], WHOLE_FLESH));
  return surface;
}

function partField(parting: Parting, numbering: Numbering, cut: Cut): void {
  const { squashed, work, board, tuning, context } = cut;
  cutField(parting, numbering, squashed, work, board, tuning, context);
}

function intoPieces(cut: Cut, surface: number): Item {
  const { partings, stroke, squashed, work, tuning, context } = cut;
  const { item, whole } = work;
  partings.forEach((parting, nth) =>
    partField(parting, { surface, piece: parting.index, parted: work.pieces.length + nth }, cut),
  );
  const pieces = piecesAfter(partings, stroke.segment, squashed, work, tuning);
  if (!item.chopped) become(item, 'chop', context);
  const thickest = Math.max(...pieces.map(({ thicknessMetres }) => thicknessMetres));
  remeasure(item, { outlines: [wholeOutline(item, whole)], thicknessMetres: thickest }, context);
  const food = foodOf(item, context);
  const thin = { ...food, thicknessMetres: thinnestMetres({ pieces }) };
  item.chopped = {
    pieces,
    thinnest: reshapedInside(item.chopped?.thinnest ?? item.inside, thin),
    show: { drawn: whole.drawn },
  };
  item.extras = { ...item.extras, [PIECES]: surface };
  item.mapped.fill(null);
  context.ops.push(...piecewiseOps(item, item.faces, food));
  return item;
}

/** The smaller part, and then the other. */
function bySize({ behind, ahead }: Parting): readonly [Outline, Outline] {
  return areaOf(behind) < areaOf(ahead) ? [behind, ahead] : [ahead, behind];
}

function intoHalves(cut: Cut, surface: number): Item {
  const { partings, work, context } = cut;
  const [lesser, greater] = bySize(partings[0]!).map(areaOf) as [number, number];
  partField(partings[0]!, { surface, piece: 0, parted: 1 }, cut);
  freeSurface(surface, context);
  become(work.item, 'chop', context);
  renewFaces(work.item, context);
  work.item.history[RECORD.lesser] = lesser / (lesser + greater);
  return work.item;
}

/** In metres: its mean thickness, and that at its thick end. */
function measureSlice(parting: Parting, { gridMetres }: Work): { mean: number; most: number } {
  const [slice] = bySize(parting);
  const mean = (areaOf(slice) / extentOf(slice, ACROSS)) * gridMetres;
  return { mean, most: gaugeOf(slice).width * gridMetres };
}

function whyNoSlice({ partings, work, tuning, context }: Cut): string | null {
  const { item, pieces, whole } = work;
  const isSpare = item.slot === PLATE && isUntouched(item) && !whyNotHandle(item, context);
  const whyNoOther = context.setup.isOpen
    ? whyNoRoom(context)
    : !isSpare && 'You have made a start on the slice that you cut.';
  if (item.slot !== BLOCK && whyNoOther) return whyNoOther;
  const breadth = extentOf(pieces[0]!.outline, ACROSS);
  if (bySize(partings[0]!).some((part) => extentOf(part, ACROSS) < RIGHT_ACROSS * breadth))
    return `A slice goes right across the ${whole.noun}, from front to back.`;
  const isThick = measureSlice(partings[0]!, work).mean > tuning.thickestSliceMetres;
  return isThick ? 'That is too thick to be a slice. Cut nearer the end.' : null;
}

/** An order has room for one slice, so a second takes the place of the first. An open kitchen keeps them all. */
function sliceFor({ work: { item, whole }, context }: Cut): Item {
  if (item.slot === BLOCK || !context.setup.isOpen) return item;
  const id = freshName(whole.id, context);
  return addItem({ id, portion: { name: id }, food: whole, seed: item.seed, slot: BLOCK }, context);
}

/** The item becomes the slice, and falls on the plate. */
function intoSlice(cut: Cut, surface: number): Item {
  const { partings, squashed, work, board, context } = cut;
  const [item, { whole }] = [sliceFor(cut), work];
  const [parting] = partings as [Parting];
  const [, rest] = bySize(parting);
  const piece = work.item.slot === BLOCK ? 0 : board.heel!.number;
  const parted = (piece + 1) % MOST_PIECES;
  partField(parting, { surface, piece, parted }, cut);
  board.heel = {
    food: whole.id,
    slice: item.id,
    seed: item.seed,
    surface,
    piece: { ...work.pieces[0]!, outline: rest },
    number: rest === parting.ahead ? parted : piece,
  };
  if (item.slot === BLOCK) become(item, 'chop', context);
  else context.events.push({ kind: 'binned' });

  const { mean, most } = measureSlice(parting, work);
  const thicknessMetres = mean * (1 - squashed * (1 - FLATTENED));
  const { drying, sugar, usual } = context.setup.foods[item.food]!;
  const pace = paceAt(thicknessMetres, usual.thicknessMetres);
  remeasure(item, { thicknessMetres, drying: drying * pace, sugar: sugar * pace }, context);
  renewFaces(item, context);
  forgetCuts(item);
  item.history[RECORD.wedge] = (2 * (most - mean)) / mean;
  Object.assign(item, { slot: BLOCK, at: GRID_MIDDLE, flipped: false, turned: false });
  carry(item, PLATE, context);
  return item;
}

/** Each gives the item that the cut has made. */
const WAYS: Readonly<Record<Yield, (cut: Cut, surface: number) => Item>> = {
  pieces: intoPieces,
  halves: intoHalves,
  slice: intoSlice,
};

function whyNotCut(cut: Cut): string | null {
  const { partings, work, context } = cut;
  if (work.pieces.length === MOST_PIECES) return 'It will go no finer.';
  if (partings.length === 0) return 'The blade skids off so thin a sliver.';
  if (surfaceOf(cut) === undefined && spareSurfaces(context.kitchen) === 0) return KITCHEN_FULL;
  return work.yields === 'slice' ? whyNoSlice(cut) : null;
}

function eventOf({ squashed, stroke, work }: Cut): string {
  if (squashed > 0) return isJuicy(work.whole) ? 'squirted' : 'crushed';
  return stroke.slidGrids > 0 ? 'sawnThrough' : 'chopped';
}

/** With whatever push the sawing so far has left it needing. A stroke that crosses nothing does nothing. */
export function cutThrough(
  stroke: Stroke,
  work: Work,
  board: BoardState,
  tuning: BoardTuning,
  context: TickContext,
): void {
  const crossed = crossedBy(stroke.segment, work);
  if (crossed.length === 0) return;
  const squashed = squashAt(slicePush(stroke, work), work.whole, tuning);
  const partings = partedOf(crossed, work, tuning);
  const cut: Cut = { partings, stroke, squashed, work, board, tuning, context };
  const reason = whyNotCut(cut);
  if (reason) return refuse(context, reason);
  const made = WAYS[work.yields](cut, surfaceOf(cut) ?? newSurface(cut));
  noteCut(made, squashed, stroke.slidGrids > 0);
  board.show.cut = { tick: context.tick, segment: stroke.segment, squashed };
  context.events.push({ kind: eventOf(cut) });
}
