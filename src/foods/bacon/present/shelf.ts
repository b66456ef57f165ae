import { PlaneGeometry } from 'three/webgpu';

import type { Rgb } from '../../../engine/math/ramp.ts';
import { onTray, rowOf } from '../../../render/larder/holders.ts';
import { painted } from '../../../render/larder/morsels.ts';
import type { ShelfProps } from '../../../render/larder/shelf-prop.ts';
import { sculpted } from '../../../render/modelling/vertices.ts';

const LEAN: Rgb = [200, 78, 84];
const FAT: Rgb = [252, 232, 218];
/** Across a rasher. */
const STREAKS = [LEAN, LEAN, FAT, LEAN, LEAN, LEAN, FAT, FAT];
const STEPS_ALONG = 16;

export const SHELF: ShelfProps = () => {
  const strip = new PlaneGeometry(0.84, 0.18, STEPS_ALONG, STREAKS.length - 1);
  sculpted(strip.rotateX(-Math.PI / 2), (point) => {
    point.y = 0.035 + 0.016 * Math.sin(point.x * 21);
    point.z += 0.016 * Math.sin(point.x * 13);
  });
  const streakOf = (index: number): Rgb => STREAKS[Math.floor(index / (STEPS_ALONG + 1))]!;
  return onTray(
    painted(strip, 0.4, (_, index) => streakOf(index)),
    rowOf(3, 0.21),
  );
};
