import type { Outline } from '../engine/math/geometry.ts';
import type { Ramp } from '../engine/math/ramp.ts';
import { celsius } from '../heat/core.ts';
import type { FoodRow } from '../sim/items/food.ts';

/** A food, or several that share a look. Its folder also has `lines.ts` and `present/model.ts`. */
export interface FoodFamily<Row extends FoodRow = FoodRow> {
  /** Its folder's name. */
  readonly id: string;
  readonly foods: Readonly<Record<string, Row>>;
  /** For a food of which no two pieces are alike, in place of its `outlines`. */
  cut?(food: Row, seed: number): readonly Outline[];
}

/** Pale, and a little warmer in tone as it cooks. */
const PALE_INSIDE: Ramp = [
  [celsius(20), [244, 236, 216]],
  [celsius(100), [238, 220, 178]],
];

/** From raw pink to opaque. */
const FLESH_INSIDE: Ramp = [
  [celsius(35), [222, 158, 146]],
  [celsius(60), [240, 222, 202]],
  [celsius(100), [214, 196, 170]],
];

/** For a liquid that can run all over a frying pan's floor, which is its grid. */
export const PAN_WIDE = { width: 2.12, room: { x: 0.46, y: 0.46 } } as const;

/** What a row need not say. */
export const PLAIN = {
  traits: [],
  surface: 'food',
  form: 'slab',
  startKelvin: celsius(15),
  helpings: 1,
  count: 1,
  room: { x: 0.47, y: 0.47 },
  drying: 1,
  draw: 0.1,
  fat: 0,
  drip: 0,
  rendersFrom: 0.62,
  wetness: 0,
  ashSticks: 0.7,
  throughKelvin: celsius(71),
  insideRamp: PALE_INSIDE,
  tool: 'tongs',
} as const;

export const MEAT = {
  ...PLAIN,
  traits: ['flesh', 'unsafeRaw'],
  material: 'meat',
  timeScale: 30,
  startDryness: 0.45,
  drying: 1.4,
  sugar: 0.75,
  drip: 0.5,
  insideRamp: FLESH_INSIDE,
} as const;
