import { mix, normalLocal, uniform, varying } from 'three/tsl';
import { Group, Mesh } from 'three/webgpu';

import { lerp } from '../../../../../engine/math/scalar.ts';
import { Halo } from '../../../../../render/effects/halo.ts';
import type { Triple } from '../../../../../render/modelling/parts.ts';
import { tube } from '../../../../../render/modelling/shapes.ts';
import { solid } from '../../../../../render/modelling/surfaces.ts';
import { develop, linearColour } from '../../../../../render/shading/colour.ts';
import { toEye, toWorld } from '../../../../../render/shading/daylight.ts';
import { incandescence } from '../../../../../render/sources/incandescence.ts';
import type { Reading, SourceView } from '../../../../../render/sources/source-view.ts';

const TURNS = 7;
const POINTS_PER_TURN = 16;
/** Wider than any vessel's base, so that two or three turns show all round it. */
const RADIUS = { inner: 0.3, outer: 1.46 } as const;
const SHEATH_RADIUS = 0.043;
/** Where a vessel stands on it, above the hob's top. */
export const COIL_HEIGHT = 0.14;

/** An electric ring. It glows by its own heat and not by the dial, so it is slow to go dark. */
export class Coil implements SourceView {
  readonly root = new Group();
  private readonly glow = uniform(0);
  private readonly halo = new Halo([240, 60, 14], 4.8, 4.8);

  constructor() {
    const points = TURNS * POINTS_PER_TURN;
    const spiral = Array.from({ length: points + 1 }, (_, index): Triple => {
      const bearing = (2 * Math.PI * index) / POINTS_PER_TURN;
      const radius = lerp(RADIUS.inner, RADIUS.outer, index / points);
      return [radius * Math.sin(bearing), COIL_HEIGHT - SHEATH_RADIUS, -radius * Math.cos(bearing)];
    });
    const squareness = varying(toWorld(normalLocal).dot(toEye).max(0).pow2());
    const sheath = linearColour([112, 108, 108]).mul(squareness.pow2().add(0.15));
    const shining = incandescence(this.glow.mul(mix(0.4, 1, squareness)));
    const material = solid(develop(mix(sheath, shining, this.glow.smoothstep(0, 0.25))));
    this.halo.mesh.rotation.x = -Math.PI / 2;
    this.halo.mesh.position.y = 0.05;
    this.root.add(new Mesh(tube(spiral, SHEATH_RADIUS, 3 * points), material), this.halo.mesh);
  }

  update({ heat }: Reading): void {
    // The root keeps the last of the heat a visible red.
    this.glow.value = 0.95 * Math.sqrt(heat);
    this.halo.shine(1.1 * heat);
  }
}
