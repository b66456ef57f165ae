// Access to the fields. Twin of shaders/include/surface.wgsl.
import { blend, FACTOR_ONE, fractionPart, toFactor, wholePart } from '../../../math/fixed.ts';
import { clamp } from '../../../math/scalar.ts';
import { GRID_SIZE, SURFACE_WORDS, TEXELS } from '../../layout.ts';

/** What a shader has bound, a twin is handed. */
export interface Bindings {
  /** Surface after surface. */
  readonly fields: Uint32Array;
  /** Half floats, four to a texel, tile after tile. */
  readonly display: Uint16Array;
  readonly displayWidth: number;
}

export const LAST_TEXEL = GRID_SIZE - 1;

export function texelAt(surface: number, x: number, y: number): number {
  return surface * SURFACE_WORDS + y * GRID_SIZE + x;
}

export function load(fields: Uint32Array, texel: number, field: number): number {
  return fields[texel + field * TEXELS]!;
}

export function store(fields: Uint32Array, texel: number, field: number, amount: number): void {
  fields[texel + field * TEXELS] = amount;
}

/** The middle of a texel as a share of the grid's width. */
export function centreOf(coordinate: number): number {
  return (2 * coordinate + 1) * (FACTOR_ONE / (2 * GRID_SIZE));
}

/**
 * A field between texels, as a factor. The position is in texels, as signed factors, and is held
 * to the surface's own tile.
 */
export function sampleBilinear(
  fields: Uint32Array,
  surface: number,
  field: number,
  x: number,
  y: number,
): number {
  const heldX = clamp(x, 0, LAST_TEXEL * FACTOR_ONE);
  const heldY = clamp(y, 0, LAST_TEXEL * FACTOR_ONE);
  const left = wholePart(heldX);
  const bottom = wholePart(heldY);
  const right = Math.min(left + 1, LAST_TEXEL);
  const top = Math.min(bottom + 1, LAST_TEXEL);
  const bottomLeft = toFactor(load(fields, texelAt(surface, left, bottom), field));
  const bottomRight = toFactor(load(fields, texelAt(surface, right, bottom), field));
  const topLeft = toFactor(load(fields, texelAt(surface, left, top), field));
  const topRight = toFactor(load(fields, texelAt(surface, right, top), field));
  const below = blend(bottomLeft, bottomRight, fractionPart(heldX));
  const above = blend(topLeft, topRight, fractionPart(heldX));
  return blend(below, above, fractionPart(heldY));
}
