// An item in pieces. It is still one item: a field says which piece each texel is in.
import type { Outline, Point } from '../../engine/math/geometry.ts';
import { clamp } from '../../engine/math/scalar.ts';
import type { Inside } from './inside.ts';

/** A slice's width, which is the unit of a food's `width`. */
export const SLICE_METRES = 0.11;
/** What an item's `extras` call the surface in which its pieces are numbered. */
export const PIECES = 'pieces';

export interface CutPiece {
  /** Seen from above, where it was in the whole food's grid. */
  readonly outline: Outline;
  /** How far the knife has pushed it from there. */
  readonly shift: Point;
  /** That of the slab whose middle would warm as fast as its own. */
  readonly thicknessMetres: number;
  /** From 0 for cleanly cut to 1 for pulp. */
  readonly squashed: number;
}

export interface Chopped {
  /** By their numbers in the field. The list is replaced whole at each cut. */
  readonly pieces: readonly CutPiece[];
  /** The inside of the thinnest piece. Every other piece is between this and the item's own. */
  readonly thinnest: Inside;
  /** The whole food's qualities, which its pieces still show. */
  readonly show: { readonly drawn: Readonly<Record<string, number>> };
}

const PACE = { slowest: 0.35, fastest: 1.5 };

/**
 * How fast a face dries and browns, against one of the usual thickness. The water inside goes on
 * cooling it, so this goes as thickness to the power of -¾.
 */
export function paceAt(thicknessMetres: number, usualMetres: number): number {
  const root = Math.sqrt(usualMetres / thicknessMetres);
  return clamp(root * Math.sqrt(root), PACE.slowest, PACE.fastest);
}

export function thinnestMetres({ pieces }: Pick<Chopped, 'pieces'>): number {
  return Math.min(...pieces.map(({ thicknessMetres }) => thicknessMetres));
}
