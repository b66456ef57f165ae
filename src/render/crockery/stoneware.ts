import type { Rgb } from '../../engine/math/ramp.ts';
import { randomStream } from '../../engine/math/random.ts';
import { blend } from '../modelling/blend.ts';
import { matte, satin } from '../modelling/finishes.ts';
import { assemble, part } from '../modelling/parts.ts';
import { type Corner, puck } from '../modelling/shapes.ts';
import type { Crockery } from './crockery.ts';
import { around, thrown } from './pottery.ts';

const FLOOR_Y = 0.07;
const CLAY: Rgb = [150, 106, 72];
const SPECKS = 110;
const SMALL_SHARE = 0.74;

const OUTSIDE: readonly Corner[] = [
  [0.6, 0],
  [0.62, 0.03],
  [0.96, 0.04, 0.08],
  [1, 0.16],
];
const LIP: readonly Corner[] = [
  [1, 0.16],
  [1, 0.185, 0.018],
  [0.965, 0.185, 0.018],
  [0.96, 0.16],
];
const INSIDE: readonly Corner[] = [
  [0.96, 0.16],
  [0.935, FLOOR_Y, 0.06],
  [0, FLOOR_Y],
];

/** For one helping, which would be lost on a whole plate. */
export function smallStoneware(colour: Rgb): Crockery {
  return { ...stoneware(colour), stretch: [SMALL_SHARE, SMALL_SHARE] };
}

/** A speckled plate with a low wall, whose lip is left bare of glaze. */
export function stoneware(colour: Rgb): Crockery {
  const glaze = { colour, roughness: 0.25 };
  const shape: Crockery['shape'] = () => {
    const random = randomStream(1, 'specks');
    const specks = around(SPECKS, () =>
      part(puck(random.between(0.003, 0.008), 0.002, 0, 5), satin(blend(colour, CLAY, 0.7)), [
        0.86 * Math.sqrt(random.between(0, 1)),
        FLOOR_Y,
        0,
      ]),
    );
    const body = [thrown(OUTSIDE, glaze), thrown(LIP, matte(CLAY)), thrown(INSIDE, glaze)];
    return assemble([...body, ...specks]);
  };
  return { shape, floorY: FLOOR_Y, well: 0.82, rimY: 0.18 };
}
