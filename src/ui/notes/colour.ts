// A surface's colour in words, against what the ticket shows.
import { patchinessOf, shadeOf } from '../../sim/glances.ts';
import { GLANCE_CELLS_ACROSS } from '../../engine/fields/layout.ts';
import type { Picture } from '../../engine/fields/summary.ts';
import { mean } from '../../engine/math/scalar.ts';
import { type Names, nameAt } from '../../recipe/words.ts';

/** By how much browner it is than was ordered. */
const AGAINST_ORDER: Names = [
  [-Infinity, 'far too pale'],
  [-0.3, 'colouring'],
  [-0.16, 'nearly there'],
  [-0.05, 'the right colour'],
  [0.07, 'a shade dark'],
  [0.2, 'far too dark'],
];
/** Paler than this, no unevenness can be seen. */
const PATCHES_SHOW_FROM = 0.2;
const PATCHY = 0.28;
/** From the bottom left, as a picture runs. */
const QUARTERS = ['near left', 'near right', 'far left', 'far right'] as const;

export function colourOf(picture: Picture, ordered: number): string {
  const shade = shadeOf(picture);
  const patchy = shade >= PATCHES_SHOW_FROM && patchinessOf(picture) >= PATCHY;
  return nameAt(AGAINST_ORDER, shade - ordered) + (patchy ? ', and patchy' : '');
}

function quarterOf(cell: number): number {
  const half = GLANCE_CELLS_ACROSS / 2;
  const right = cell % GLANCE_CELLS_ACROSS >= half;
  const far = cell / GLANCE_CELLS_ACROSS >= half;
  return 2 * Number(far) + Number(right);
}

export function palestQuarter(picture: Picture): string {
  const shades = QUARTERS.map((_, quarter) =>
    mean(
      picture.flatMap((shade, cell) =>
        shade !== null && quarterOf(cell) === quarter ? shade : [],
      ),
    ),
  );
  return QUARTERS[shades.indexOf(Math.min(...shades))]!;
}
