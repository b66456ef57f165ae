import { type BufferGeometry, LatheGeometry, Vector2 } from 'three/webgpu';

import type { Rgb } from '../../../../../engine/math/ramp.ts';
import { matte, satin } from '../../../../../render/modelling/finishes.ts';
import { assemble, part, placed } from '../../../../../render/modelling/parts.ts';
import {
  type Corner,
  ellipsoid,
  lathe,
  puck,
  roundedBox,
  slab,
  tube,
} from '../../../../../render/modelling/shapes.ts';

const RED = matte([226, 66, 58]);
const WHITE = matte([252, 250, 244]);
const GORES = 12;

function taper(foot: number, head: number, from: number, to: number): BufferGeometry {
  const profile: Corner[] = [
    [foot, from],
    [head, to],
    [head, to],
    [0, to],
  ];
  return lathe(profile, 12);
}

export function parasol(): BufferGeometry {
  const canopy = [
    new Vector2(1.85, 2.2),
    new Vector2(1.84, 2.4),
    new Vector2(1.35, 2.78),
    new Vector2(0.7, 3.02),
    new Vector2(0.01, 3.12),
  ];
  const turn = (2 * Math.PI) / GORES;
  const gores = Array.from({ length: GORES }, (_, index) =>
    part(new LatheGeometry(canopy, 1, index * turn, turn), index % 2 === 0 ? RED : WHITE),
  );
  return assemble([...gores, part(puck(0.05, 3.35, 0.02, 6), WHITE)]);
}

export function sandcastle([red, green, blue]: Rgb): BufferGeometry {
  const damp = matte([0.93 * red, 0.88 * green, 0.8 * blue]);
  const tower = (x: number, z: number, height: number): BufferGeometry[] => [
    part(taper(0.33, 0.24, 0, height), damp, [x, 0, z]),
    ...[0, 1, 2, 3, 4].map((index) => {
      const merlon = roundedBox([0.13, 0.14, 0.08], 0.003).translate(0, height + 0.05, 0.19);
      return part(merlon, damp, [x, 0, z], [0, (2 * Math.PI * index) / 5, 0]);
    }),
  ];
  return assemble([
    part(ellipsoid([1.3, 0.2, 0.9], 12), damp),
    part(roundedBox([1.3, 0.5, 0.3], 0.02), damp, [0, 0.25, 0.25]),
    part(ellipsoid([0.13, 0.26, 0.05], 8), matte([140, 108, 72]), [0, 0.14, 0.39]),
    ...tower(-0.65, 0.25, 0.65),
    ...tower(0.65, 0.25, 0.65),
    ...tower(0, -0.2, 1.05),
  ]);
}

export function lighthouse(): BufferGeometry {
  const bands = [0, 1, 2, 3, 4].map((band) =>
    part(taper(1 - 0.08 * band, 0.92 - 0.08 * band, band, band + 1), band % 2 === 0 ? WHITE : RED),
  );
  return assemble([
    ...bands,
    part(taper(0.7, 0.9, 5, 5.2), matte([60, 64, 76])),
    part(taper(0.48, 0.48, 5.2, 5.9), matte([255, 232, 150])),
    part(taper(0.7, 0.03, 5.9, 6.6), RED),
  ]);
}

export function sailingBoat(): BufferGeometry {
  const cutOut = (...outline: Corner[]): BufferGeometry => slab(outline, 0.1, 0.003);
  return assemble([
    part(cutOut([-1.2, 0], [1.1, 0], [1.7, 0.5], [-1.4, 0.42]), RED),
    part(cutOut([-1.3, 0.7], [0.1, 0.65], [0.1, 3.6], [-0.8, 2.2]), WHITE),
    part(cutOut([0.25, 0.65], [1.6, 0.65], [0.25, 3.1]), WHITE),
  ]);
}

/** A child's, with its spade standing in it. */
export function bucket(): BufferGeometry {
  const pail: Corner[] = [
    [0.36, 0],
    [0.48, 0.74],
    [0.53, 0.75, 0.01],
    [0.53, 0.82, 0.02],
    [0.46, 0.82, 0.02],
    [0.43, 0.6],
  ];
  const bail = tube(
    [
      [-0.52, 0.72, 0],
      [-0.36, 0.5, 0.42],
      [0.36, 0.5, 0.42],
      [0.52, 0.72, 0],
    ],
    0.022,
    12,
  );
  const blue = satin([52, 126, 204]);
  const spade = assemble([
    part(roundedBox([0.36, 0.44, 0.04], 0.1), blue, [0, 0.12, 0]),
    part(puck(0.04, 0.9, 0.01, 8), blue),
    part(roundedBox([0.3, 0.08, 0.08], 0.04), blue, [0, 0.9, 0]),
  ]);
  return assemble([
    part(lathe(pail, 24), satin([250, 196, 48])),
    part(ellipsoid([0.44, 0.1, 0.44], 12), matte([232, 208, 160]), [0, 0.62, 0]),
    part(bail, WHITE),
    placed(spade, [0.08, 0.6, -0.1], [0, 0, -0.25]),
  ]);
}

export function starfish(): BufferGeometry {
  const arms = [0, 1, 2, 3, 4].map((index) => {
    const studs = [0.1, 0.2, 0.3, 0.39].map((x) =>
      part(ellipsoid([0.018, 0.018, 0.018], 5), matte([255, 226, 186]), [x, 0.11 - 0.1 * x, 0]),
    );
    const arm = part(ellipsoid([0.32, 0.07, 0.085], 10), matte([238, 118, 66]), [0.16, 0.03, 0]);
    return placed(assemble([arm, ...studs]), [0, 0, 0], [0, (2 * Math.PI * index) / 5, 0]);
  });
  return assemble(arms);
}
