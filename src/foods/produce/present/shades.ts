// The soft shade under each piece, all in one mesh.
import { attribute, vec3 } from 'three/tsl';
import { BufferAttribute, BufferGeometry, Sphere, Vector3 } from 'three/webgpu';

import { itemValue } from '../../../render/food/cooked.ts';
import { layered } from '../../../render/modelling/surfaces.ts';
import { LAYER } from '../../../render/shading/layers.ts';
import { createOverlayMaterial } from '../../../render/shading/overlay-material.ts';

const MOST = 96;
const CORNERS = [
  [-1, -1],
  [-1, 1],
  [1, 1],
  [1, -1],
] as const;
/** In grid widths: above the floor, away from the window, and past the piece. */
const CLEARANCE = 0.006;
const LEAN = 0.016;
const SPILL = 0.045;

const corner = attribute<'vec2'>('corner', 'vec2');
const shown = itemValue(({ immersed, lift }) => (immersed ? 0 : Math.max(1 - 8 * lift, 0)));
const covered = corner.length().smoothstep(0.45, 1).oneMinus().mul(shown).mul(0.42);
const material = createOverlayMaterial(vec3(0.16, 0.06, 0.02).mul(covered), covered);

export interface Patch {
  readonly middle: Vector3;
  readonly halfX: number;
  readonly halfZ: number;
}

export class Shades {
  private readonly geometry = new BufferGeometry();
  private readonly positions = new BufferAttribute(new Float32Array(3 * CORNERS.length * MOST), 3);
  readonly mesh = layered(this.geometry, material, LAYER.shadows);

  constructor() {
    const all = Array.from({ length: MOST }, (_, patch) => patch);
    this.geometry
      .setAttribute('position', this.positions)
      .setAttribute(
        'corner',
        new BufferAttribute(new Float32Array(all.flatMap(() => CORNERS.flat())), 2),
      )
      .setIndex(all.flatMap((patch) => [0, 1, 2, 0, 2, 3].map((nth) => 4 * patch + nth)));
    this.geometry.boundingSphere = new Sphere(new Vector3(), 1.2);
  }

  place(patches: readonly Patch[]): void {
    patches
      .slice(0, MOST)
      .forEach(({ middle, halfX, halfZ }, patch) =>
        CORNERS.forEach(([x, z], nth) =>
          this.positions.setXYZ(
            4 * patch + nth,
            middle.x + LEAN + x * (halfX + SPILL),
            CLEARANCE,
            middle.z + z * (halfZ + SPILL),
          ),
        ),
      );
    this.geometry.setDrawRange(0, 6 * Math.min(patches.length, MOST));
    this.positions.needsUpdate = true;
  }
}
