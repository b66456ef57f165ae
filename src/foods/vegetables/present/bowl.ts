import type { BufferGeometry } from 'three/webgpu';

import type { Crockery } from '../../../render/crockery/crockery.ts';
import { around, band, thrown } from '../../../render/crockery/pottery.ts';
import { glazed, matte } from '../../../render/modelling/finishes.ts';
import { assemble, part } from '../../../render/modelling/parts.ts';
import { type Corner, ellipsoid } from '../../../render/modelling/shapes.ts';

const FLOOR_Y = 0.14;
const RIM_Y = 0.48;
const INDIGO = glazed([34, 52, 104]);
const CELADON = { ...glazed([206, 226, 216]), shelter: 0.08 };
const LIP: Corner = [0.965, RIM_Y - 0.02];
const BELLY: Corner = [0.89, FLOOR_Y, 0.15];
const STROKES = 40;

function shape(): BufferGeometry {
  const foot: Corner[] = [
    [0.48, 0],
    [0.5, 0.01, 0.01],
    [0.5, 0.08],
  ];
  const outside: Corner[] = [
    [0.5, 0.07],
    [0.93, 0.09, 0.18],
    [1.008, RIM_Y + 0.01, 0.02],
    [0.972, RIM_Y + 0.01, 0.02],
    LIP,
  ];
  const strokes = around(STROKES, () =>
    part(ellipsoid([0.005, 0.045, 0.014], 6).rotateZ(-0.23), INDIGO, [0.949, 0.395, 0]),
  );
  return assemble([
    thrown(foot, matte([196, 160, 120])),
    thrown(outside, INDIGO),
    thrown([LIP, BELLY, [0, FLOOR_Y]], CELADON),
    band(LIP, BELLY, [0.42, 0.45], INDIGO),
    ...strokes,
  ]);
}

/** A wide noodle bowl. */
export const BOWL: Crockery = { shape, floorY: FLOOR_Y, well: 0.82, rimY: RIM_Y };
