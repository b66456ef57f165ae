import { FACTOR_MAX, FACTOR_ONE, READING_MAX } from '../../../math/fixed.ts';
import { MOST_PIECES } from '../../layout.ts';
import { type ParityCase, share, signed } from './draws.ts';

export interface CuttingResults {}

export const CUTTING_CASES = {
  cut: (inputs, surface) => ({
    surface,
    beneath: surface,
    piece: inputs.within(0, MOST_PIECES - 1),
    parted: inputs.within(0, MOST_PIECES - 1),
    normalX: signed(inputs, 1),
    normalY: signed(inputs, 1),
    offset: signed(inputs, 1 << inputs.within(4, 8)),
    shed: share(inputs),
    squeezed: share(inputs),
    steepness: share(inputs) >>> inputs.within(0, 6),
    mirrorX: inputs.within(0, 1),
    mirrorY: inputs.within(0, 1),
  }),
  piecewise: (inputs, surface, spare) => ({
    surface,
    source: spare,
    paces: Array.from({ length: MOST_PIECES }, () => inputs.within(0, FACTOR_MAX)),
  }),
  trickle: (inputs, surface) => ({
    surface,
    back: inputs.within(0, 1),
    film: inputs.within(0, READING_MAX >>> inputs.within(0, 8)),
    spreading: inputs.within(0, FACTOR_ONE / 8),
    slope: inputs.within(0, FACTOR_ONE / 2),
  }),
} satisfies Record<string, ParityCase>;
