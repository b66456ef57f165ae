import { type BufferGeometry, PlaneGeometry } from 'three/webgpu';

import type { Rgb } from '../../engine/math/ramp.ts';
import { lerp } from '../../engine/math/scalar.ts';
import { smooth } from '../easing.ts';
import type { Finish } from './finishes.ts';
import { part } from './parts.ts';
import { linearChannels } from '../shading/colour.ts';
import { sculpted } from './vertices.ts';

const BLADE: Finish = { colour: [52, 116, 34], roughness: 0.2 };
const VEIN: Rgb = [118, 164, 70];
const SIDE_VEINS = 4;
const CELLS = { along: 28, across: 14 } as const;

/** A leaf of unit length along x, quilted between its veins. */
export function leafGeometry(lightness = 1): BufferGeometry {
  const geometry = part(new PlaneGeometry(1, 2, CELLS.along, CELLS.across), BLADE);
  const paint = geometry.getAttribute('paint');
  const [blade, vein] = [linearChannels(BLADE.colour), linearChannels(VEIN)];
  return sculpted(geometry, (point, index) => {
    const [along, across] = [point.x + 0.5, point.y];
    const outward = Math.abs(across);
    const breadth = 0.33 * Math.sin(Math.PI * along ** 0.72) + 0.008;
    const quilt = Math.abs(Math.sin(Math.PI * SIDE_VEINS * (along - outward * 0.26)));
    const cup = Math.sin(outward * 2.7) * (0.24 + quilt * 0.07);
    point.set(along, breadth * cup - along * along * 0.36, -across * breadth);
    const pale = Math.max(smooth(outward, 0.1, 0), smooth(quilt, 0.35, 0) * 0.3);
    for (const channel of [0, 1, 2] as const) {
      paint.setComponent(index, channel, lerp(blade[channel], vein[channel], pale) * lightness);
    }
  });
}
