import { positionGeometry, uniform, vec3 } from 'three/tsl';
import { Mesh, PlaneGeometry, Vector2 } from 'three/webgpu';

import { layered } from '../../../../render/modelling/surfaces.ts';
import { LAYER } from '../../../../render/shading/layers.ts';
import { createOverlayMaterial } from '../../../../render/shading/overlay-material.ts';
import type { DrawnItem } from '../../../../render/station-view.ts';

/** In slice widths. */
const MARGIN = 0.09;
const LINE = 0.016;
const SHEET = 2.2;

/** A pale line round the piece that the buttons work on. */
export class Marker {
  readonly mesh: Mesh;
  private readonly halfExtent = uniform(new Vector2(1, 1));

  constructor() {
    const radius = this.halfExtent.y;
    const fromSpine = positionGeometry.xz.abs().sub(this.halfExtent.sub(radius)).max(0).length();
    const offLine = fromSpine.sub(radius).abs().div(LINE);
    const line = offLine.smoothstep(0.6, 1.2).oneMinus();
    const edging = offLine.smoothstep(1, 3).oneMinus().mul(0.6);
    const material = createOverlayMaterial(vec3(1, 0.97, 0.88).mul(line), line.max(edging));
    const sheet = new PlaneGeometry(SHEET, SHEET).rotateX(-Math.PI / 2);
    this.mesh = layered(sheet, material, LAYER.wires);
  }

  surround(drawn: DrawnItem | undefined): void {
    this.mesh.visible = drawn !== undefined;
    if (!drawn) return;
    this.mesh.position.copy(drawn.position);
    this.halfExtent.value.set(drawn.size.x / 2, drawn.size.z / 2).addScalar(MARGIN);
  }
}
