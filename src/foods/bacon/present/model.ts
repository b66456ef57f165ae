import { Mesh } from 'three/webgpu';

import type { Outline } from '../../../engine/math/geometry.ts';
import { lerp, mean, progress } from '../../../engine/math/scalar.ts';
import { stoneware } from '../../../render/crockery/stoneware.ts';
import { arch, smooth } from '../../../render/easing.ts';
import type { Portrait } from '../../../render/food/cooked.ts';
import { Figure } from '../../../render/food/figure.ts';
import type { FoodModels } from '../../../render/food/food-model.ts';
import { Shade } from '../../../render/food/shade.ts';
import { createBaconMaterial } from './bacon-material.ts';
import { RASHER_THICKNESS, rasherGeometry, rowOf, RUFFLE_HEIGHT } from './rasher-geometry.ts';

// Lengths are in grid widths, and angles in radians.

const FLIP = { height: 0.55, staggerShare: 0.3 } as const;
/** The mean browning of its two sides by which it has curled all that it will. */
const CRISP_BROWNING = 0.55;
/** Served, each rasher leans on the one in front. */
const SHINGLE = { closeness: 0.56, lean: 0.26, fan: 0.5, rise: 0.022 } as const;
const SIZZLE_HEIGHT = 0.0025;

interface Rasher {
  readonly mesh: Mesh;
  readonly shade: Shade;
  /** Its place across the grid, from the middle toward the cook. */
  readonly z: number;
}

/** Streaky rashers, which are turned one after another. */
class Bacon extends Figure {
  readonly height = RASHER_THICKNESS + 2 * RUFFLE_HEIGHT;

  constructor(private readonly rashers: readonly Rasher[]) {
    super();
    this.body.add(...rashers.flatMap(({ mesh, shade }) => [mesh, shade.mesh]));
  }

  protected pose({ item, tick, cut, flipShare, seething = 0 }: Portrait): void {
    const crispness = smooth(mean(item.doneness.map((side) => side.browning)), 0, CRISP_BROWNING);
    const restY = RASHER_THICKNESS + RUFFLE_HEIGHT * lerp(0.15, 0.9, crispness);
    const sizzle = SIZZLE_HEIGHT * seething;
    this.rashers.forEach(({ mesh, shade, z }, index) => {
      mesh.morphTargetInfluences![0] = crispness;
      const start = (FLIP.staggerShare * index) / this.rashers.length;
      const turn = progress(flipShare, start, start + 1 - FLIP.staggerShare);
      const lift = FLIP.height * arch(turn);
      if (cut) {
        mesh.position.set(0.1 * z, restY + SHINGLE.rise, z * SHINGLE.closeness);
        mesh.rotation.set(SHINGLE.lean, SHINGLE.fan * z, 0, 'YXZ');
      } else {
        mesh.position.set(0, restY + lift + sizzle * Math.sin(tick * 0.9 + index * 2), z);
        mesh.rotation.set(0, 0, Math.PI * (smooth(turn) + (item.flipped ? 0 : 1)));
      }
      shade.place(mesh.position.x, mesh.position.z + 0.02, mesh.rotation.y, lift);
    });
  }
}

export const MODELS: FoodModels = (food, { atlas }) => {
  const material = createBaconMaterial(food, atlas);
  const shapes = food.outlines.map(rasherGeometry);
  const rasher = (outline: Outline, index: number): Rasher => ({
    mesh: new Mesh(shapes[index], material),
    shade: new Shade(1.02, 0.3),
    z: 0.5 - rowOf(outline),
  });
  return {
    crockery: stoneware([176, 198, 206]),
    swelling: [0, 1.8, 0.45],
    build: () => new Bacon(food.outlines.map(rasher)),
  };
};
