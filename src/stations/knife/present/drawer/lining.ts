import { texture, uv } from 'three/tsl';
import { Mesh, PlaneGeometry } from 'three/webgpu';

import type { Rgb } from '../../../../engine/math/ramp.ts';
import { randomStream } from '../../../../engine/math/random.ts';
import { lerp } from '../../../../engine/math/scalar.ts';
import { bakeTable, blendInto } from '../../../../render/baking/bake-texture.ts';
import { noise } from '../../../../render/baking/noise.ts';
import { smooth } from '../../../../render/easing.ts';
import { layered, solid } from '../../../../render/modelling/surfaces.ts';
import { decode, develop } from '../../../../render/shading/colour.ts';
import { LAYER } from '../../../../render/shading/layers.ts';
import { BOX, FLOOR_FRONT_Z, MIDDLE_X, MIDDLE_Z, REACH, WALL_THICKNESS } from './dimensions.ts';

const PIXELS = { width: 640, height: 320 } as const;
const BAIZE: Rgb = [52, 118, 110];
const PRINT: Rgb = [122, 176, 156];
const DOT = { pitch: 0.2, radius: 0.017 } as const;
/** How far the walls on the window's side throw their shadows. */
const WALL_SHADOW = { x: 0.34, z: 0.26 } as const;
const CORNER_GLOOM_REACH = 0.3;

/** 1 within a dot of the half-drop print. */
function print(x: number, z: number): number {
  const row = Math.round(z / DOT.pitch);
  const column = x / DOT.pitch + row / 2;
  const fromDot = Math.hypot(column - Math.round(column), z / DOT.pitch - row) * DOT.pitch;
  return smooth(fromDot, DOT.radius + 0.005, DOT.radius - 0.005);
}

function daylight(x: number, z: number): number {
  const isBeside = x > REACH.x;
  const fromLeft = x - (isBeside ? REACH.x + WALL_THICKNESS : -REACH.x);
  const fromRight = (isBeside ? BOX.right - WALL_THICKNESS : REACH.x) - x;
  const sun =
    smooth(fromLeft - WALL_SHADOW.x, -0.06, 0.06) *
    smooth(FLOOR_FRONT_Z - z - WALL_SHADOW.z, -0.06, 0.06);
  const gaps = [fromLeft, fromRight, FLOOR_FRONT_Z - z, REACH.z + z];
  const sky = gaps.reduce(
    (open, gap) => open * lerp(0.7, 1, smooth(gap, -0.1, CORNER_GLOOM_REACH)),
    1,
  );
  return sky * lerp(0.76, 1, sun);
}

/** Dotted baize, dark enough for steel to stand out on, with the walls' shade baked in. */
export function createLining(): Mesh {
  const [width, depth] = [BOX.right - BOX.left - WALL_THICKNESS, FLOOR_FRONT_Z + REACH.z];
  const nap = noise(PIXELS.width, [260, 260], 1, randomStream(1, 'baize'));
  const map = bakeTable(PIXELS.width, PIXELS.height, (texel, column, row) => {
    const x = MIDDLE_X + ((column + 0.5) / PIXELS.width - 0.5) * width;
    const z = MIDDLE_Z + (0.5 - (row + 0.5) / PIXELS.height) * depth;
    blendInto(texel, BAIZE, PRINT, print(x, z), daylight(x, z) * (1 + 0.04 * nap.at(column, row)));
  });
  const material = solid(develop(decode(texture(map, uv()).rgb)));
  const floor = new PlaneGeometry(width, depth)
    .rotateX(-Math.PI / 2)
    .translate(MIDDLE_X, 0, MIDDLE_Z);
  return layered(floor, material, LAYER.cloth);
}
