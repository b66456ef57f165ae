// The game's side of each kernel. A case's job is also the type of the jobs that the rules may send.
import { AMOUNT_MAX, AMOUNT_ONE, FACTOR_MAX, FACTOR_ONE, READING_MAX } from '../../math/fixed.ts';
import {
  BROWNING,
  FIELD_COUNT,
  FIELD_NAMES,
  FIELDS,
  GRID_SIZE,
  OUTLINE_POINTS_ACROSS,
} from '../layout.ts';
import {
  anyField,
  disc,
  type ParityCase,
  placement,
  rate,
  share,
  signed,
  type Words,
} from './cases/draws.ts';
import { CUTTING_CASES, type CuttingResults } from './cases/cutting.ts';
import { MELTING_CASES, type MeltingResults } from './cases/melting.ts';
import { JUICING_CASES, type JuicingResults } from './cases/juicing.ts';
import { POURING_CASES, type PouringResults } from './cases/pouring.ts';
import type { Inputs } from './inputs.ts';

export type Stacking = Words<'seed' | 'deepest' | 'lumpiness'>;

/** What the game reads from each reduction. */
export interface Results extends CuttingResults, MeltingResults, JuicingResults, PouringResults {
  statistics: Words<
    'count' | 'reaching' | 'sum' | 'squaresHigh' | 'squaresLow' | 'lowest' | 'highest'
  >;
  glance: { readonly cells: readonly number[] };
  checksum: Words<'first' | 'second'>;
}

const MOST_REPEATS = 64;
const MOST_REACH = 32;
const MOST_TICKS = 12;
const MOST_STRIDE = 4;

function stacking(inputs: Inputs): Stacking {
  return { seed: inputs.word(), deepest: inputs.within(0, AMOUNT_MAX), lumpiness: share(inputs) };
}

export const PARITY_CASES = {
  clear: (_, surface) => ({ surface }),
  display: (inputs, surface) => ({ surface, red: anyField(inputs), green: anyField(inputs) }),
  shape: (inputs, surface) => ({
    surface,
    dryness: inputs.within(0, AMOUNT_ONE),
    depths: Array.from({ length: OUTLINE_POINTS_ACROSS * OUTLINE_POINTS_ACROSS }, () =>
      inputs.within(0, 2 * FACTOR_ONE),
    ),
  }),
  emit: (inputs, surface) => ({
    surface,
    seed: inputs.word(),
    strength: inputs.within(0, FACTOR_MAX),
    bands: inputs.within(0, MOST_REPEATS),
    bandDepth: share(inputs),
    blotches: inputs.within(0, MOST_REPEATS),
    blotchDepth: share(inputs),
    lip: share(inputs),
    pastLip: share(inputs),
  }),
  hotspots: (inputs, surface) => ({
    surface,
    seed: inputs.word(),
    blotches: inputs.within(0, MOST_REPEATS),
    blotchDepth: share(inputs),
    middleDepth: share(inputs),
    topDepth: share(inputs),
    riseDepth: share(inputs),
    leeDepth: share(inputs),
  }),
  expose: (inputs, surface, spare) => ({
    surface,
    source: spare,
    placement: placement(inputs),
    rimHeat: share(inputs),
    rimSteepness: inputs.within(0, (1 << inputs.within(0, 8)) * FACTOR_ONE),
  }),
  cook: (inputs, surface) => ({
    surface,
    ticks: inputs.within(0, MOST_TICKS),
    drying: rate(inputs),
    browning: rate(inputs),
    wetPace: share(inputs),
  }),
  dip: (inputs, surface) => ({ surface, mass: inputs.within(0, AMOUNT_MAX) }),
  brush(inputs, surface) {
    // On the grid as well as far off it, where a dab does nothing.
    const offGrid = inputs.within(0, 3) === 1 ? GRID_SIZE : 0;
    const position = (): number =>
      inputs.within(-offGrid * FACTOR_ONE, (GRID_SIZE + offGrid) * FACTOR_ONE);
    const harm = (): number => Math.min(rate(inputs), AMOUNT_ONE);
    return {
      surface,
      blade: surface,
      capacity: inputs.within(0, AMOUNT_MAX),
      x: position(),
      y: position(),
      reach: inputs.within(1, MOST_REACH),
      furrowAt: signed(inputs, 256),
      furrowPerColumn: signed(inputs, 1),
      furrowPerRow: signed(inputs, 1),
      seed: inputs.word(),
      furrowDepth: share(inputs),
      thickness: inputs.within(0, READING_MAX),
      flow: share(inputs),
      tear: harm(),
      crush: harm(),
      lift: harm(),
      liftFloor: inputs.within(0, AMOUNT_ONE),
      gouge: harm(),
    };
  },
  level: (inputs, surface, spare) => ({
    surface,
    slice: spare,
    plate: spare,
    rate: inputs.within(0, Math.round(FACTOR_ONE / 5)),
    film: inputs.within(0, READING_MAX >>> inputs.within(0, 4)),
  }),
  settle: (inputs, surface, spare) => ({ surface, source: spare, onFood: inputs.within(0, 1) }),
  melt: (inputs, surface) => ({
    surface,
    melting: inputs.within(0, READING_MAX),
    capacity: inputs.within(0, READING_MAX),
  }),
  touch: (inputs, surface, spare) => ({
    surface,
    source: spare,
    placement: placement(inputs),
    heatKept: share(inputs),
    wetting: rate(inputs),
    melting: inputs.within(0, READING_MAX),
    capacity: inputs.within(0, READING_MAX),
  }),

  splash(inputs, surface) {
    const field = anyField(inputs);
    return {
      surface,
      field,
      masked: inputs.within(0, 1),
      ...disc(inputs),
      seed: inputs.word(),
      amount: inputs.within(0, 2 * AMOUNT_ONE),
      ceiling: inputs.within(0, FIELDS[FIELD_NAMES[field]!].max),
    };
  },
  pour: (inputs, surface) => ({
    surface,
    stacking: stacking(inputs),
    ...disc(inputs),
    height: share(inputs),
    alight: share(inputs),
  }),
  rake: (inputs, surface) => ({
    surface,
    stacking: stacking(inputs),
    alongY: inputs.within(0, 1),
    backward: inputs.within(0, 1),
    start: inputs.within(0, GRID_SIZE - 1),
    stride: inputs.within(0, MOST_STRIDE),
    middle: inputs.within(0, GRID_SIZE - 1),
    halfWidth: inputs.within(0, GRID_SIZE),
    grip: share(inputs),
  }),
  smoulder: (inputs, surface) => ({
    surface,
    heatKept: share(inputs),
    depthKept: share(inputs),
    stoke: share(inputs),
  }),
  sear: (inputs, surface, spare) => ({
    surface,
    bed: spare,
    placement: placement(inputs),
    bars: inputs.within(0, MOST_REPEATS),
    onBar: inputs.within(0, 2 * FACTOR_ONE),
    inGap: inputs.within(0, 2 * FACTOR_ONE),
    surround: share(inputs),
    flare: inputs.within(0, FACTOR_MAX),
    seed: inputs.word(),
  }),
  statistics(inputs, surface) {
    const width = inputs.within(0, GRID_SIZE);
    const height = inputs.within(0, GRID_SIZE);
    const left = inputs.within(0, GRID_SIZE - width);
    const bottom = inputs.within(0, GRID_SIZE - height);
    const threshold = inputs.within(0, AMOUNT_MAX);
    // The fields that reach 4 are the ones whose sums can overflow.
    const field = inputs.within(0, inputs.within(0, 1) === 1 ? BROWNING : FIELD_COUNT - 1);
    return { surface, field, threshold, left, bottom, right: left + width, top: bottom + height };
  },
  glance: (inputs, surface) => ({ surface, field: anyField(inputs) }),
  checksum: (inputs, surface) => ({ surface, field: anyField(inputs) }),
  ...CUTTING_CASES,
  ...MELTING_CASES,
  ...JUICING_CASES,
  ...POURING_CASES,
} satisfies Record<string, ParityCase>;
