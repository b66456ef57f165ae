// Makes an item, adds stains and coats to it, and takes it away. Each of these takes or frees surfaces.
import type { SurfaceKind } from '../../engine/fields/layout.ts';
import { GRID_MIDDLE } from '../../engine/math/geometry.ts';
import { seedFor } from '../../engine/math/random.ts';
import { NO_CUES } from '../cues.ts';
import type { Portion, TickContext } from '../state.ts';
import { freeSurface, spareSurfaces, takeSurface } from '../surfaces.ts';
import type { Food } from './food.ts';
import { newInside, type Side } from './inside.ts';
import { type Coat, coatsOn, foodOf, type Item, outlinesOf } from './item.ts';
import { shapeOp } from './shape.ts';

/** Makes its faces afresh, with none of their marks. */
export function renewFaces(item: Item, context: TickContext, dryness?: number): void {
  const food = foodOf(item, context);
  context.ops.push(shapeOp(item.faces, outlinesOf(item, food), dryness ?? food.startDryness));
  item.mapped.fill(null);
}

export function addItem(
  {
    id,
    portion,
    food,
    seed,
    slot,
  }: { id: string; portion: Pick<Portion, 'name'>; food: Food; seed: number; slot: string },
  context: TickContext,
): Item {
  const doneness = { browning: 0, dryness: food.startDryness, charred: 0 };
  const item: Item = {
    id,
    portion: portion.name,
    food: food.id,
    seed,
    faces: [takeSurface(food.surface, context), takeSurface(food.surface, context)],
    stains: [null, null],
    coats: [],
    bits: [],
    inside: newInside(food),
    helpings: 1,
    slot,
    at: GRID_MIDDLE,
    arrivalTick: -1,
    fresh: true,
    flipped: false,
    turned: false,
    flipTick: null,
    pokeTick: null,
    mapped: [null, null],
    doneness: [doneness, doneness],
    firmness: 0,
    beads: 0,
    juice: 0,
    grease: 0,
    cues: NO_CUES,
    cooked: {},
    deeds: [],
    history: {},
    show: { from: null },
  };
  context.kitchen.items.push(item);
  renewFaces(item, context);
  return item;
}

/** Those of them that do not come from the stock, each in the slot that it starts in. */
export function layOut(portions: readonly Portion[], context: TickContext): Item[] {
  return portions.flatMap((portion) => {
    const { raw: food, ids, rawIds = ids, start: slot } = portion;
    const seedOf = (id: string): number => seedFor(context.seed, `item ${id}`);
    return slot === null
      ? []
      : rawIds.map((id) => addItem({ id, portion, food, seed: seedOf(id), slot }, context));
  });
}

export function surfacesOwnedBy({ faces, stains, coats, extras = {} }: Item): number[] {
  const all = [
    ...faces,
    ...stains,
    ...coats.map(({ surface }) => surface),
    ...Object.values(extras),
  ];
  return all.filter((surface) => surface !== null);
}

export function removeItem(item: Item, context: TickContext): void {
  for (const surface of surfacesOwnedBy(item)) freeSurface(surface, context);
  context.kitchen.items.splice(context.kitchen.items.indexOf(item), 1);
}

/** Another surface with the item's outline, or null if the kitchen has none left. */
function overlay(item: Item, kind: SurfaceKind, context: TickContext): number | null {
  if (spareSurfaces(context.kitchen) === 0) return null;
  const surface = takeSurface(kind, context);
  context.ops.push(shapeOp([surface], outlinesOf(item, foodOf(item, context)), 0));
  return surface;
}

/** The surface to put bitterness or ash on. */
export function stainOn(item: Item, side: Side, context: TickContext): number | null {
  return (item.stains[side] ??= overlay(item, 'stain', context));
}

/** One of its `extras`, which starts with its outline. Null if the kitchen has no surface left. */
export function extraOn(
  item: Item,
  purpose: string,
  kind: SurfaceKind,
  context: TickContext,
): number | null {
  const surface = item.extras?.[purpose] ?? overlay(item, kind, context);
  if (surface !== null) item.extras = { ...item.extras, [purpose]: surface };
  return surface;
}

/** A face's topmost coat if it is of this, and otherwise a new one over the others. */
export function coatOf(
  item: Item,
  spread: Omit<Coat, 'surface'>,
  context: TickContext,
): Coat | null {
  const laid = coatsOn(item, spread.side);
  const topmost = laid.at(-1);
  if (topmost?.of === spread.of) return topmost;
  const surface = laid.length === 0 ? item.faces[spread.side] : overlay(item, 'coat', context);
  if (surface === null) return null;
  item.coats.push({ ...spread, surface });
  return item.coats.at(-1)!;
}
