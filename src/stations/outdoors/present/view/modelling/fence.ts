import type { BufferGeometry } from 'three/webgpu';

import type { Rgb } from '../../../../../engine/math/ramp.ts';
import { randomStream } from '../../../../../engine/math/random.ts';
import { blend } from '../../../../../render/modelling/blend.ts';
import { matte } from '../../../../../render/modelling/finishes.ts';
import { assemble, part } from '../../../../../render/modelling/parts.ts';
import { type Corner, roundedBox, slab } from '../../../../../render/modelling/shapes.ts';

/** Where the fence runs on the flat land. */
export const FENCE = { z: -14.5, height: 2.6 } as const;
const BOARD_PITCH = 0.62;
const CEDAR: readonly [Rgb, Rgb] = [
  [176, 122, 80],
  [212, 164, 114],
];

/** Close boards with clipped corners, on two rails. */
export function fence(left: number, right: number): BufferGeometry {
  const random = randomStream(1, 'fence');
  const half = 0.47 * BOARD_PITCH;
  const boards = Array.from({ length: Math.floor((right - left) / BOARD_PITCH) }, (_, index) => {
    const top = FENCE.height + random.between(-0.05, 0.05);
    const outline: Corner[] = [
      [-half, 0],
      [half, 0],
      [half, top - 0.14],
      [half - 0.12, top],
      [0.12 - half, top],
      [-half, top - 0.14],
    ];
    const colour = matte(blend(...CEDAR, random.between(0, 1)));
    const at = [left + (index + 0.5) * BOARD_PITCH, 0, FENCE.z] as const;
    return part(slab(outline, 0.08, 0.003), colour, at, [0, 0, random.between(-0.008, 0.008)]);
  });
  const beam = (y: number, height: number, colour: Rgb, z: number): BufferGeometry =>
    part(roundedBox([right - left, height, 0.1], 0.01), matte(colour), [
      (left + right) / 2,
      y,
      FENCE.z + z,
    ]);
  const backing = beam(FENCE.height / 2 - 0.2, FENCE.height, [84, 56, 40], -0.1);
  const rails = [0.7, FENCE.height - 0.75].flatMap((y) => [
    beam(y, 0.24, CEDAR[1], 0.12),
    beam(y - 0.1, 0.24, [128, 88, 62], 0.01),
  ]);
  return assemble([...boards, backing, ...rails]);
}
