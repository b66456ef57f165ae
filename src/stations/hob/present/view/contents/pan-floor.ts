import { modelPosition, positionGeometry, positionWorld, uniform, vec2, vec3 } from 'three/tsl';
import type { Mesh } from 'three/webgpu';

import { flicker } from '../../../../../render/effects/flicker.ts';
import { LAYER } from '../../../../../render/shading/layers.ts';
import { CLEAR, clouds, coat, filmMesh, ripples } from '../../../../../render/effects/patterns.ts';
import { hasFloor } from '../vessels/vessel-geometry.ts';
import { FLOOR_Y, type VesselShape } from '../vessels/vessel-shapes.ts';

/** What makes a vessel's floor more than a flat colour: seasoning, shade, and oil as it heats. */
export class PanFloor {
  readonly mesh: Mesh;
  private readonly seasoning = uniform(0);
  private readonly shimmer = uniform(0);

  constructor() {
    const at = positionGeometry.xz;
    const outward = at.length();
    const mottle = clouds(at.mul(0.6));
    const inside = outward.smoothstep(0.9, 1).oneMinus();
    // Light and shade keep their place in the room as the vessel turns.
    const inRoom = positionWorld.sub(modelPosition).xz;
    const towardSun = inRoom.dot(vec2(-0.79, 0.61));
    const spunSheen = towardSun.abs().div(inRoom.length().add(0.12)).pow4();
    const spinMarks = clouds(vec2(outward.mul(1.1), 0.3)).z;

    const burntOn = mottle.x.add(mottle.z.mul(0.25)).sub(outward.mul(0.3)).smoothstep(0.1, 0.8);
    const seasoned = coat(CLEAR, vec3(0.2, 0.13, 0.08), burntOn.mul(this.seasoning).mul(0.6));
    const spun = coat(seasoned, vec3(0.95, 0.92, 0.88), spunSheen.mul(spinMarks).mul(0.24));
    const oiled = coat(spun, vec3(0.5, 0.36, 0.1), this.shimmer.mul(0.16));
    const threads = ripples(at.mul(vec2(0.6, 0.95)), flicker).mul(this.shimmer);
    const shimmering = coat(oiled, vec3(1, 0.92, 0.7), threads.mul(0.3));
    const wallShade = towardSun.smoothstep(0.3, 1).mul(0.4);
    const film = coat(shimmering, vec3(0.05, 0.04, 0.04), wallShade).mul(inside);
    this.mesh = filmMesh(film, LAYER.shadows + 0.1);
    this.mesh.position.y = FLOOR_Y + 0.003;
  }

  update(shape: VesselShape, shimmer: number): void {
    this.mesh.visible = hasFloor(shape);
    this.mesh.scale.setScalar(shape.floor + 0.03);
    this.seasoning.value = shape.seasoning;
    this.shimmer.value = shimmer;
  }
}
