// The items that the grill's own commands work on, and where those lay them.
import { GRID_MIDDLE, type Point } from '../../../engine/math/geometry.ts';
import { type Item, itemsOf } from '../../../sim/items/item.ts';
import { roomOn } from '../../../sim/items/seating.ts';
import type { Scene } from '../../../sim/state.ts';
import { BOARD, GRATE, GRATE_FLOOR, type GrateSide, type GrillSetup } from '../state.ts';

const isAtGrill = ({ slot }: Item): boolean => slot === BOARD || slot === GRATE;

/** Those that are to be grilled, and any other that has been brought here. */
export function piecesAt({ portions }: GrillSetup, { kitchen }: Scene): Item[] {
  return kitchen.items.filter((item) => portions.includes(item.portion) || isAtGrill(item));
}

/**
 * What "all" means: the food that is on the grate, or else the next that is to be. It leaves alone
 * those that have been taken off, until every one has.
 */
export function piecesInHand(setup: GrillSetup, scene: Scene): Item[] {
  const pieces = piecesAt(setup, scene);
  const onGrate = pieces.filter(({ slot }) => slot === GRATE);
  const next =
    pieces.find(({ slot }) => slot === BOARD) ??
    pieces.find(({ cooked }) => !cooked['grill']) ??
    pieces.at(-1);
  const leading = onGrate.length > 0 ? onGrate : [next];
  const alike = pieces.filter(({ portion }) => leading.some((item) => item?.portion === portion));
  return alike.some(isAtGrill) ? alike.filter(isAtGrill) : alike;
}

/** Its own row among its like, on one side of the grate. */
export function rowOn(side: GrateSide, item: Item, scene: Scene): Point {
  const all = itemsOf(item.portion, scene);
  const rows = 2 * all.indexOf(item) - (all.length - 1);
  const { x } = GRATE_FLOOR.entry;
  return {
    x: side === 'left' ? x : 1 - x,
    y: GRID_MIDDLE.y + rows * roomOn(GRATE_FLOOR, item, scene).y,
  };
}

export function sideOf({ slot, at }: Item): GrateSide | null {
  if (slot !== GRATE) return null;
  return at.x < GRID_MIDDLE.x ? 'left' : 'right';
}
