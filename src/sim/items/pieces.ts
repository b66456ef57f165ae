// How an item in pieces cooks: each face by its own thickness, and the middles between two rods.
import { MOST_PIECES } from '../../engine/fields/layout.ts';
import type { Op } from '../../engine/fields/ops.ts';
import { factorOf } from '../../engine/math/fixed.ts';
import { paceAt, PIECES, thinnestMetres } from './chopped.ts';
import type { Food } from './food.ts';
import type { Body, Inside } from './inside.ts';
import type { Item } from './item.ts';

/** Its own, which is the slowest to cook, and then that of its thinnest piece if it has pieces. */
export function insidesOf({ inside, chopped }: Item, food: Food): (readonly [Inside, Body])[] {
  if (!chopped) return [[inside, food]];
  return [
    [inside, food],
    [chopped.thinnest, { ...food, thicknessMetres: thinnestMetres(chopped) }],
  ];
}

/** For faces whose heat map has just been laid, or whose pieces have just been cut. */
export function piecewiseOps(
  { chopped, extras }: Item,
  faces: readonly number[],
  { usual }: Food,
): Op[] {
  const source = extras?.[PIECES];
  if (!chopped || source === undefined) return [];
  const paces = Array.from({ length: MOST_PIECES }, (_, number) => {
    const piece = chopped.pieces[number];
    return piece ? factorOf(paceAt(piece.thicknessMetres, usual.thicknessMetres)) : 0;
  });
  return [{ kernel: 'piecewise', jobs: faces.map((surface) => ({ surface, source, paces })) }];
}
