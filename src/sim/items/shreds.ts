// The film in which an item's shreds lie, and in which they or a slab melt.
import { GRID_SIZE } from '../../engine/fields/layout.ts';
import type { Op } from '../../engine/fields/ops.ts';
import { FACTOR_ONE, readingOf } from '../../engine/math/fixed.ts';
import { GRID_MIDDLE, mirroredBy, type Outline, type Point } from '../../engine/math/geometry.ts';
import { clamp } from '../../engine/math/scalar.ts';
import type { Scene, TickContext } from '../state.ts';
import { coverOp } from './film.ts';
import type { Shreds } from './food.ts';
import { type Bit, foodOf, type Item, mirroringOf, outlinesOf } from './item.ts';
import { extraOn } from './making.ts';
import { shapeOp } from './shape.ts';
import { itemUnder } from './slot.ts';

/** Among an item's `extras`. */
export const FILM = 'film';
/** How far cheese hangs over the edge of what it lies on, in grid widths. */
export const OVERHANG = 0.03;
/** Any shallower is a trace of fat, which covers nothing. */
export const THINNEST = 0.02;

export type Size = Pick<Shreds, 'length' | 'breadth' | 'depth'>;

/** The axis that a shred lies nearer to, and how far it strays from that in a step, -1..1. */
export interface Slant {
  readonly alongY: boolean;
  readonly slant: number;
}

export function slantOf({ seed }: Pick<Bit, 'seed'>): Slant {
  return { alongY: (seed & 1) === 1, slant: ((seed >>> 1) & 0xff) / 0x80 - 1 };
}

/** In grid widths. */
export function endsOf(bit: Bit, { length }: Size): [Point, Point] {
  const { alongY, slant } = slantOf(bit);
  const half = length / GRID_SIZE / 2;
  const [x, y] = alongY ? [slant * half, half] : [half, slant * half];
  return [
    { x: bit.x - x, y: bit.y - y },
    { x: bit.x + x, y: bit.y + y },
  ];
}

/** In readings. */
export function unitsOf({ length, breadth, depth }: Size): number {
  return Math.round(length) * Math.round(breadth) * readingOf(depth);
}

/** It is moved in from the grid's edge if need be, so that all of it lands. */
export function shredOp(film: number, at: Point, { alongY, slant }: Slant, size: Size): Op {
  const [length, breadth] = [Math.round(size.length), Math.round(size.breadth)];
  const [along, across] = alongY ? [at.y, at.x] : [at.x, at.y];
  const rise = slant * length;
  const side = clamp(
    across * GRID_SIZE - (rise + breadth - 1) / 2,
    Math.max(0, -rise),
    GRID_SIZE - breadth - Math.max(0, rise),
  );
  const job = {
    surface: film,
    alongY: Number(alongY),
    start: clamp(Math.round(along * GRID_SIZE - length / 2), 0, GRID_SIZE - length),
    side: Math.round(side * FACTOR_ONE),
    slant: Math.round(slant * FACTOR_ONE),
    length,
    breadth,
    depth: readingOf(size.depth),
  };
  return { kernel: 'shred', jobs: [job] };
}

/** Between an item's grid and the way that it lies. It is its own reverse. */
export function asItLies(item: Item, point: Point): Point {
  return mirroredBy(point, mirroringOf(item));
}

/** The outlines of what an item lies on, in its own grid. */
export function outlinesUnder(item: Item, scene: Scene): Outline[] {
  const under = itemUnder(item.slot, scene);
  if (!under) return [];
  const food = foodOf(under, scene);
  const size = Math.max(1, food.width / foodOf(item, scene).width);
  const onItem = ({ x, y }: Point): Point => ({
    x: GRID_MIDDLE.x + (x - item.at.x) * size,
    y: GRID_MIDDLE.y + (y - item.at.y) * size,
  });
  return outlinesOf(under, food).map((outline) =>
    outline.map((point) => asItLies(item, onItem(asItLies(under, point)))),
  );
}

/** An empty film that can run over some outlines. Null if the kitchen has no surface left. */
export function newFilm(
  item: Item,
  ground: readonly Outline[],
  context: TickContext,
): number | null {
  const film = extraOn(item, FILM, 'film', context);
  if (film !== null) context.ops.push(shapeOp([film], ground, 0, OVERHANG));
  return film;
}

/** Makes its faces the shape of its film, which changes the heat on them and the shade under them. */
export function followFilm(item: Item, film: number, context: TickContext): void {
  context.ops.push(coverOp(item.faces, film, THINNEST));
  item.mapped.fill(null);
  itemUnder(item.slot, context)?.mapped.fill(null);
}
