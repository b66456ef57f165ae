import { AMOUNT_ONE, FACTOR_ONE, READING_MAX } from '../../../math/fixed.ts';
import { GRID_SIZE } from '../../layout.ts';
import { type ParityCase, rate, signed } from './draws.ts';

export interface MeltingResults {}

export const MELTING_CASES = {
  shred: (inputs, surface) => ({
    surface,
    alongY: inputs.within(0, 1),
    start: inputs.within(0, GRID_SIZE - 1),
    side: inputs.within(0, GRID_SIZE * FACTOR_ONE),
    slant: signed(inputs, 1),
    length: inputs.within(0, GRID_SIZE),
    breadth: inputs.within(0, GRID_SIZE),
    depth: inputs.within(0, READING_MAX),
  }),
  blister: (inputs, surface) => ({
    surface,
    swelling: inputs.within(0, FACTOR_ONE / 4),
    drying: Math.min(rate(inputs), AMOUNT_ONE),
    lace: inputs.within(0, (1 << inputs.within(0, 6)) * FACTOR_ONE),
  }),
} satisfies Record<string, ParityCase>;
