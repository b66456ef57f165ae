import { BufferGeometry } from 'three/webgpu';

import { clamp, lerp } from '../../../engine/math/scalar.ts';
import { smooth } from '../../../render/easing.ts';
import { assemble } from '../../../render/modelling/parts.ts';
import { skin } from '../../../render/modelling/vertices.ts';

// Lengths are in grid widths. It has the attributes of a steak, so that one material serves both.

export const SAUSAGE_RADIUS = 0.125;
const HALF_LENGTH = 0.5;
/** The twist of skin at each end. */
const KNOT = { length: 0.03, radius: 0.022 } as const;
const BEND = 0.2;
/** How far along a cut runs for each unit that it goes down, so that its face looks upward. */
const SLANT = 0.9;
const SECTIONS_PER_WIDTH = 44;
const ROUND = 24;
/** Fields are read short of the outline, beyond which the grid holds no food. */
const SAMPLED = { along: 0.43, across: 0.75 } as const;

function radiusAt(x: number): number {
  const intoEnd = Math.max(Math.abs(x) - (HALF_LENGTH - KNOT.length - 0.15), 0) / 0.15;
  const body = SAUSAGE_RADIUS * Math.sqrt(Math.max(1 - intoEnd ** 2.3, 0));
  const knot = KNOT.radius * Math.sqrt(smooth(Math.abs(x), HALF_LENGTH, HALF_LENGTH - 0.015));
  return Math.max(body * (1 + 0.025 * Math.sin(x * 17 + 1) + 0.06 * x), knot);
}

/** A ring at `x`, and its share of the full radius. Only a cut face has rings short of the skin. */
type Ring = readonly [x: number, share: number];

function loft(rings: readonly Ring[], cutX: number | null, isFace: boolean): BufferGeometry {
  const loops = rings.map(([x, share]) => {
    const slant = cutX === null ? 0 : SLANT * smooth(x, cutX - 0.34, cutX);
    return Array.from({ length: ROUND }, (_, step) => {
      const angle = (2 * Math.PI * step) / ROUND;
      const [up, toward] = [Math.sin(angle), Math.cos(angle)];
      const radius = radiusAt(x) * share;
      const [y, z] = [radius * up, radius * toward];
      const along = x - slant * y;
      // The maps are mirrored about the sides, which leaves no seam.
      const round = Math.acos(toward) * SAUSAGE_RADIUS;
      const onSkin = [along + Math.sign(x) * (SAUSAGE_RADIUS - radius) * 0.6, round];
      const onGrid = [0.5 + clamp(along, -SAMPLED.along, SAMPLED.along), 0.5 - z * SAMPLED.across];
      const underSkin = radiusAt(x) - radius;
      return {
        position: [along, y, z + BEND * (along * along - 0.08)],
        onMaps: [...(isFace ? [z, y * 1.35] : onSkin), ...onGrid],
        meat: [0.5 - y / (2 * SAUSAGE_RADIUS), underSkin, -1, isFace ? underSkin : -1],
      };
    });
  });
  return skin(loops);
}

/** A sausage along x about the origin, whole or cut on the slant at the grid's x of `to`. */
export function sausageGeometry(to = 1): BufferGeometry {
  const end = to - HALF_LENGTH;
  const count = Math.ceil(to * SECTIONS_PER_WIDTH);
  const casing = Array.from({ length: count + 1 }, (_, index): Ring => {
    return [lerp(-HALF_LENGTH, end, smooth(index / count)), 1];
  });
  if (to === 1) return loft(casing, null, false);
  const face = [1, 0.5, 0.001].map((share): Ring => [end, share]);
  return assemble([loft(casing, end, false), loft(face, end, true)]);
}
