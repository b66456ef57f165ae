import type { BufferGeometry } from 'three/webgpu';

import type { Rgb } from '../../engine/math/ramp.ts';
import { fruitEmblem } from '../modelling/emblem.ts';
import { BEECH, BRASS, CHINA, COBALT, glazed, IVORY, matte } from '../modelling/finishes.ts';
import { assemble, part } from '../modelling/parts.ts';
import {
  type Corner,
  ellipsoid,
  lathe,
  puck,
  roundedBox,
  tray,
  tube,
} from '../modelling/shapes.ts';

/** A painted ring round a straight-sided pot. */
function stripe(radius: number, bottom: number, top: number): BufferGeometry {
  return lathe([
    [radius + 0.004, bottom],
    [radius + 0.004, top],
  ]);
}

/** An open pot with a foot ring and a rolled lip. */
export function beaker(radius: number, height: number): BufferGeometry {
  return lathe([
    [radius * 0.75, 0],
    [radius * 0.75, 0.03],
    [radius, 0.03, 0.09],
    [radius, height, 0.02],
    [radius - 0.045, height, 0.02],
    [radius - 0.045, 0.1],
    [0, 0.1],
  ]);
}

export function mug(): BufferGeometry {
  const handle = tube(
    [
      [0.32, 0.6, 0],
      [0.53, 0.61, 0],
      [0.61, 0.42, 0],
      [0.5, 0.23, 0],
      [0.32, 0.19, 0],
    ],
    0.045,
  );
  return assemble([
    part(beaker(0.35, 0.74), CHINA),
    ...[0.17, 0.35, 0.53].map((y) => part(stripe(0.35, y, y + 0.09), COBALT)),
    part(handle, CHINA),
    part(puck(0.32, 0.02, 0.005), glazed([112, 54, 18]), [0, 0.61, 0]),
  ]);
}

export function teapot(colour: Rgb): BufferGeometry {
  const body: Corner[] = [
    [0.42, 0],
    [0.42, 0.05],
    [0.8, 0.16, 0.3],
    [0.72, 0.92, 0.42],
    [0.32, 1.06],
    [0.32, 1.09],
  ];
  const lid: Corner[] = [
    [0.35, 1.08],
    [0.35, 1.13, 0.02],
    [0.2, 1.2, 0.1],
    [0, 1.21],
  ];
  const spout = tube(
    [
      [-0.6, 0.36, 0],
      [-0.9, 0.46, 0],
      [-1.02, 0.78, 0],
      [-1.2, 0.98, 0],
    ],
    0.085,
  );
  const handle = tube(
    [
      [0.58, 0.84, 0],
      [0.96, 0.95, 0],
      [1.15, 0.68, 0],
      [0.98, 0.36, 0],
      [0.68, 0.28, 0],
    ],
    0.058,
  );
  return assemble([
    ...[lathe(body), lathe(lid), spout, handle].map((shape) => part(shape, glazed(colour))),
    part(ellipsoid([0.08, 0.03, 0.08], 8), matte([70, 48, 20]), [-1.2, 0.98, 0], [0, 0, 0.85]),
    part(ellipsoid([0.09, 0.08, 0.09], 12), BEECH, [0, 1.27, 0]),
  ]);
}

export function preserveJar(contents: Rgb, radius: number, height: number): BufferGeometry {
  const neck = radius * 0.84;
  const glass: Corner[] = [
    [radius * 0.7, 0],
    [radius, 0, 0.07],
    [radius, height * 0.82, 0.09],
    [neck * 0.92, height * 0.86],
    [neck * 0.92, height * 0.9],
  ];
  return assemble([
    part(lathe(glass), glazed(contents)),
    part(stripe(radius, height * 0.22, height * 0.6), matte([246, 236, 212])),
    part(stripe(radius + 0.002, height * 0.26, height * 0.275), matte(contents)),
    part(stripe(radius + 0.002, height * 0.545, height * 0.56), matte(contents)),
    fruitEmblem(contents, height * 0.125).translate(0, height * 0.41, radius + 0.004),
    part(puck(neck, height * 0.13, 0.025, 24), BRASS, [0, height * 0.89, 0]),
  ]);
}

export function canister(radius: number, height: number): BufferGeometry {
  return assemble([
    part(beaker(radius, height), IVORY),
    part(stripe(radius, height * 0.7, height * 0.78), COBALT),
    part(puck(radius + 0.02, 0.09, 0.04, 24), BEECH, [0, height, 0]),
    part(ellipsoid([0.08, 0.07, 0.08], 10), BEECH, [0, height + 0.14, 0]),
  ]);
}

/** It holds a pack with a slice cut off, unless it is given other `butter`. */
export function butterDish(butter = cutPack()): BufferGeometry {
  return assemble([
    part(tray([1.3, 0.07, 0.8], 0.22, 0.034), CHINA, [0, 0.075, 0]),
    part(tray([1, 0.06, 0.55], 0.15, 0.02), CHINA, [0, 0.03, 0]),
    butter,
  ]);
}

function cutPack(): BufferGeometry {
  const butter = { colour: [255, 234, 150] as Rgb, roughness: 0.45 };
  return assemble([
    part(roundedBox([0.7, 0.27, 0.44], 0.04), butter, [-0.12, 0.24, 0]),
    part(roundedBox([0.06, 0.27, 0.43], 0.025), butter, [0.34, 0.215, 0], [0, 0, 0.6]),
  ]);
}
