import { type BufferGeometry, type Material, Mesh } from 'three/webgpu';

import type { Point } from '../../engine/math/geometry.ts';
import { isAlarmRinging } from '../../sim/sources/environment.ts';
import { smooth } from '../easing.ts';
import { Halo } from '../effects/halo.ts';
import { glazed, matte, satin } from '../modelling/finishes.ts';
import { assemble, FACING_COOK, part } from '../modelling/parts.ts';
import { ellipsoid, puck, roundedBox } from '../modelling/shapes.ts';
import { LAYER } from '../shading/layers.ts';
import { innerHeat } from '../shading/prop-material.ts';
import type { Frame } from '../stage-types.ts';
import { WALL_Z } from './dimensions.ts';

/** Under the three a second at which flashing can do harm. */
const FLASHES_PER_SECOND = 2;
const STEADY_FLASH = 0.7;
const SLOTS = 14;
const DEPTH = 0.13;

/** How brightly the alarm shines, 0..1. */
export function alarmFlash({ kitchen: { env }, reducedMotion, shot }: Frame): number {
  // The kitchen's clock stops for the verdict, which would hold a flash for good.
  if (!isAlarmRinging(env) || shot === 'verdict') return 0;
  if (reducedMotion) return STEADY_FLASH;
  const flashes = (env.seconds - (env.alarmSeconds ?? 0)) * FLASHES_PER_SECOND;
  return smooth(Math.cos(2 * Math.PI * flashes), -0.7, 0.4);
}

function alarmGeometry(): BufferGeometry {
  const plastic = satin([244, 240, 230]);
  const slots = Array.from({ length: SLOTS }, (_, index) => {
    const slot = roundedBox([0.022, 0.075, 0.01], 0.008).translate(0, 0.15, DEPTH);
    return part(slot, matte([88, 82, 78]), [0, 0, 0], [0, 0, (2 * Math.PI * index) / SLOTS]);
  });
  const lens = { ...glazed([170, 28, 24]), ember: 2.5 };
  return assemble([
    part(puck(0.29, 0.05, 0.02, 32), plastic, [0, 0, 0], FACING_COOK),
    part(puck(0.255, DEPTH, 0.05, 32), plastic, [0, 0, 0], FACING_COOK),
    part(ellipsoid([0.065, 0.065, 0.045], 14), lens, [0, 0, DEPTH]),
    ...slots,
  ]);
}

/** It hangs on the wall, at a place that a station's shots can see. */
export class SmokeAlarm {
  readonly mesh: Mesh;
  private readonly halo = new Halo([255, 44, 26], 1.9, 1.9);

  constructor(material: Material) {
    this.mesh = new Mesh(alarmGeometry(), material).add(this.halo.mesh);
    this.halo.mesh.position.z = DEPTH + 0.05;
    this.halo.mesh.renderOrder = LAYER.alarm;
  }

  hangAt({ x, y }: Point): void {
    this.mesh.position.set(x, y, WALL_Z);
  }

  update(frame: Frame): void {
    const flash = alarmFlash(frame);
    innerHeat.set(this.mesh, flash);
    this.halo.shine(1.3 * flash);
  }
}
