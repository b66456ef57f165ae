import { fieldOf, GRID_SIZE, type SurfaceWords } from '../fields/layout.ts';
import { AMOUNT_ONE } from '../math/fixed.ts';
import { clamp } from '../math/scalar.ts';
import type { FaultMap } from './finding.ts';

/** One side of a piece of food, as read back at serving. */
export interface Face {
  readonly label: string;
  readonly food: string;
  /** NaN off the food. */
  readonly browning: Float32Array;
}

export function faceOf(label: string, food: string, surface: SurfaceWords): Face {
  const mask = fieldOf(surface, 'mask');
  const browning = Float32Array.from(fieldOf(surface, 'browning'), (amount, texel) =>
    mask[texel]! > 0 ? amount / AMOUNT_ONE : NaN,
  );
  return { label, food, browning };
}

/** The mean of `measure` over the food on all the faces, in the rows chosen. Zero with no food. */
export function meanOver(
  faces: readonly Face[],
  measure: (browning: number) => number,
  inRow: (row: number) => boolean = () => true,
): number {
  let total = 0;
  let count = 0;
  for (const face of faces) {
    face.browning.forEach((browning, texel) => {
      if (Number.isNaN(browning) || !inRow(Math.floor(texel / GRID_SIZE))) return;
      total += measure(browning);
      count++;
    });
  }
  return count === 0 ? 0 : total / count;
}

export function faultMaps(
  faces: readonly Face[],
  faultAt: (browning: number) => number,
): FaultMap[] {
  return faces.map((face) => ({
    ...face,
    fault: face.browning.map((browning) =>
      Number.isNaN(browning) ? 0 : clamp(faultAt(browning), -1, 1),
    ),
  }));
}
