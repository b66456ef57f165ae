import type { BufferGeometry } from 'three/webgpu';

import { BAKELITE, BRASS, matte, satin } from '../../../../../render/modelling/finishes.ts';
import { assemble, part, placed, type Triple } from '../../../../../render/modelling/parts.ts';
import { type Corner, ellipsoid, lathe, tube } from '../../../../../render/modelling/shapes.ts';

// He is modelled about the middle of his head, and faces +z.

export const HAT_TOP = 0.82;
const SKIN = matte([236, 172, 136]);
const SUNBURN = satin([228, 132, 110]);
const WHISKERS = matte([232, 228, 220]);
const STRAW = matte([238, 208, 136]);
const SIDES = [-1, 1] as const;

function hat(): BufferGeometry {
  const crown: Corner[] = [
    [0.4, -0.02],
    [0.82, -0.03, 0.02],
    [0.8, 0.02, 0.02],
    [0.46, 0.06],
    [0.41, 0.42, 0.16],
    [0, 0.4],
  ];
  const band: Corner[] = [
    [0.47, 0.05],
    [0.452, 0.19],
  ];
  return assemble([part(lathe(crown), STRAW), part(lathe(band), matte([160, 52, 44]))]);
}

function side(sign: number): BufferGeometry[] {
  const lens = Array.from({ length: 13 }, (_, step): Triple => {
    const angle = (step * Math.PI) / 6;
    return [sign * 0.19 + 0.14 * Math.cos(angle), 0.07 + 0.14 * Math.sin(angle), 0.5];
  });
  const brow: Triple = [sign * 0.2, 0.27, 0.42];
  return [
    part(ellipsoid([0.08, 0.14, 0.07], 8), SUNBURN, [sign * 0.5, 0, 0]),
    part(ellipsoid([0.12, 0.16, 0.2], 8), WHISKERS, [sign * 0.42, 0.2, 0]),
    part(ellipsoid([0.1, 0.1, 0.06], 10), matte([255, 255, 255]), [sign * 0.19, 0.07, 0.43]),
    part(ellipsoid([0.045, 0.05, 0.03], 8), BAKELITE, [sign * 0.19 - 0.03, 0.05, 0.48]),
    part(tube(lens, 0.016, 20), BRASS),
    part(ellipsoid([0.14, 0.045, 0.05], 8), WHISKERS, brow, [0, 0, 0.15 - 0.2 * sign]),
    part(
      ellipsoid([0.2, 0.08, 0.08], 10),
      WHISKERS,
      [sign * 0.16, -0.2, 0.45],
      [0, 0, -0.3 * sign],
    ),
  ];
}

export function neighbourGeometry(): BufferGeometry {
  return assemble([
    part(ellipsoid([0.5, 0.55, 0.47], 20), SKIN),
    part(ellipsoid([0.11, 0.12, 0.12], 10), SUNBURN, [0, -0.06, 0.5]),
    part(ellipsoid([0.9, 0.7, 0.4]), matte([104, 132, 160]), [0, -1.12, -0.1]),
    placed(hat(), [0, HAT_TOP - 0.42, -0.06], [-0.22, 0, 0.06]),
    ...SIDES.flatMap(side),
  ]);
}

export function mouthGeometry(): BufferGeometry {
  return part(ellipsoid([0.13, 0.1, 0.05], 10), matte([96, 32, 36]));
}

/** Eight fingers, curled over the top of the fence. */
export function fingersGeometry(): BufferGeometry {
  const fingers = SIDES.flatMap((sign) =>
    [0, 1, 2, 3].map((finger) =>
      part(ellipsoid([0.06, 0.15, 0.1], 8), SKIN, [sign * (0.7 + 0.11 * finger), -0.06, 0]),
    ),
  );
  return assemble(fingers);
}
