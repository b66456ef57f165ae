import {
  AMOUNT_MAX,
  AMOUNT_ONE,
  FACTOR_MAX,
  FACTOR_ONE,
  READING_MAX,
} from '../../../math/fixed.ts';
import { GRID_SIZE } from '../../layout.ts';
import type { Inputs } from '../inputs.ts';
import { disc, type ParityCase, rate, share, signed } from './draws.ts';

export interface PouringResults {}

const LONGEST_STRIDE = 4;
const WIDEST_STREAM = 15;
const LONGEST_PUSH = 8;
const LONGEST_DRAG = 16;

/** A factor of up to 2 to this power, and as often small as large. */
const upToPower = (inputs: Inputs, power: number): number =>
  inputs.within(0, FACTOR_ONE << inputs.within(0, power));

export const POURING_CASES = {
  flow: (inputs, surface) => ({
    surface,
    back: inputs.within(0, 1),
    alongY: inputs.within(0, 1),
    stride: inputs.within(1, LONGEST_STRIDE),
    mobility: upToPower(inputs, 10),
    drop: inputs.within(-AMOUNT_ONE, AMOUNT_ONE),
  }),
  ladle: (inputs, surface) => ({
    surface,
    x: inputs.within(0, GRID_SIZE - 1),
    y: inputs.within(0, GRID_SIZE - 1),
    radius: inputs.within(0, WIDEST_STREAM),
    depth: inputs.within(0, READING_MAX),
  }),
  congeal: (inputs, surface, spare) => ({
    surface,
    face: spare,
    setting: Math.min(rate(inputs), AMOUNT_ONE),
    insulation: upToPower(inputs, 6),
  }),
  cover: (inputs, surface, spare) => ({
    surface,
    film: spare,
    thinnest: inputs.within(0, AMOUNT_MAX),
    slope: inputs.within(0, FACTOR_MAX),
  }),
  curdle: (inputs, surface) => ({
    surface,
    x: inputs.within(0, GRID_SIZE - 1),
    y: inputs.within(0, GRID_SIZE - 1),
    radius: inputs.within(1, WIDEST_STREAM),
    alongY: inputs.within(0, 1),
    shift: inputs.within(-LONGEST_PUSH, LONGEST_PUSH),
    grip: share(inputs),
    seed: inputs.word(),
  }),
  whisk: (inputs, surface) => ({
    surface,
    back: inputs.within(0, 1),
    ...disc(inputs),
    dragX: signed(inputs, LONGEST_DRAG),
    dragY: signed(inputs, LONGEST_DRAG),
    blending: share(inputs),
  }),
} satisfies Record<string, ParityCase>;
