// The ticket's cuts as dashed lines, and the line that is being drawn. They lie on the plane that the hand moves on.
import { attribute, mix, vec3 } from 'three/tsl';
import { BufferAttribute, BufferGeometry, Vector3 } from 'three/webgpu';

import { layered } from '../../../../render/modelling/surfaces.ts';
import { LAYER } from '../../../../render/shading/layers.ts';
import { createOverlayMaterial } from '../../../../render/shading/overlay-material.ts';
import type { Segment } from '../../rules/state.ts';
import { type Bearings, placeOf } from './layout.ts';

const MOST = 24;
/** In slice widths. */
const HALF_WIDTH = 0.008;
const DASH = 0.055;
const STRENGTH = { next: 0.95, later: 0.3 };

/** How far along it is in dashes, how far across it from -1 to 1, how strong, and whether it is unbroken. */
const line = attribute<'vec4'>('line', 'vec4');
const dashed = line.x.fract().sub(0.5).abs().smoothstep(0.26, 0.34).oneMinus().max(line.w);
const covered = line.y.abs().smoothstep(0.7, 1).oneMinus().mul(dashed).mul(line.z);
/** Chalk with a dark edge, which shows on pale flesh and on dark skin. */
const chalk = mix(vec3(1, 0.99, 0.94), vec3(0.24, 0.14, 0.08), line.y.abs().smoothstep(0.35, 0.6));
const material = createOverlayMaterial(chalk.mul(covered), covered);
material.depthTest = false;

export class Guides {
  private readonly geometry = new BufferGeometry();
  private readonly positions = new BufferAttribute(new Float32Array(3 * 4 * MOST), 3);
  private readonly lines = new BufferAttribute(new Float32Array(4 * 4 * MOST), 4);
  readonly mesh = layered(this.geometry, material, LAYER.glass);

  constructor() {
    const quads = Array.from({ length: MOST }, (_, quad) =>
      [0, 1, 2, 2, 1, 3].map((nth) => 4 * quad + nth),
    );
    this.geometry
      .setAttribute('position', this.positions)
      .setAttribute('line', this.lines)
      .setIndex(quads.flat());
    this.mesh.frustumCulled = false;
  }

  show(marks: readonly Segment[], drawn: Segment | null, bearings: Bearings, level: number): void {
    const all = [...(drawn ? [drawn] : []), ...marks].slice(0, MOST);
    all.forEach((segment, quad) => {
      const ends = segment.map((point) => placeOf(point, bearings, level));
      const way = ends[1]!.clone().sub(ends[0]!);
      const side = new Vector3(-way.z, 0, way.x).setLength(HALF_WIDTH);
      const strength = segment === drawn || segment === marks[0] ? STRENGTH.next : STRENGTH.later;
      for (let corner = 0; corner < 4; corner++) {
        const [end, across] = [corner >> 1, corner % 2 === 0 ? -1 : 1];
        this.positions.setXYZ(
          4 * quad + corner,
          ...ends[end]!.clone().addScaledVector(side, across).toArray(),
        );
        this.lines.setXYZW(
          4 * quad + corner,
          (end * way.length()) / DASH,
          across,
          strength,
          Number(segment === drawn),
        );
      }
    });
    this.geometry.setDrawRange(0, 6 * all.length);
    this.mesh.visible = all.length > 0;
    this.positions.needsUpdate = this.lines.needsUpdate = true;
  }
}
