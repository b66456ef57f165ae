import { mix, positionLocal, uniform, vec3 } from 'three/tsl';
import { Group, type Material, Mesh, PlaneGeometry } from 'three/webgpu';

import { glazed, STEEL } from '../modelling/finishes.ts';
import { assemble, part } from '../modelling/parts.ts';
import { roundedBox } from '../modelling/shapes.ts';
import { layered } from '../modelling/surfaces.ts';
import { LAYER } from '../shading/layers.ts';
import { createOverlayMaterial } from '../shading/overlay-material.ts';
import type { Reading, SourceView } from './source-view.ts';

const BLINKS_PER_SECOND = 1.5;
const THICKNESS = 0.04;
const DIMMEST_LIT = 0.35;

/** Black glass in the xy plane, with a printed ring that lights when it is on. */
export class InductionPlate implements SourceView {
  readonly root = new Group();
  private readonly lit = uniform(0);
  private readonly warning = uniform(0);

  constructor(material: Material, radius: number) {
    const side = radius * 2.5;
    const glass = assemble([
      part(roundedBox([side + 0.04, side + 0.04, THICKNESS / 2], 0.08), STEEL),
      part(roundedBox([side, side, THICKNESS], 0.06), { ...glazed([8, 8, 12]), shelter: 0.75 }),
    ]);
    const offRing = positionLocal.xy.length().div(radius).sub(1).abs();
    const line = offRing.smoothstep(0.02, 0.05).oneMinus();
    const bloom = offRing.smoothstep(0, 0.22).oneMinus().mul(0.3);
    const colour = mix(vec3(0.62, 0.95, 1), vec3(1, 0.66, 0.12), this.warning);
    const light = colour.mul(line.add(bloom)).mul(this.lit).add(line.mul(0.16));
    const pane = new PlaneGeometry(side, side).translate(0, 0, THICKNESS);
    const ring = layered(pane, createOverlayMaterial(light, line.mul(0.5)), LAYER.wires);
    this.root.add(new Mesh(glass, material), ring);
  }

  update({ heat, refusing, seconds }: Reading): void {
    const blink = (seconds * BLINKS_PER_SECOND) % 1 < 0.5 ? 1 : 0;
    const working = heat > 0 ? DIMMEST_LIT + (1 - DIMMEST_LIT) * heat : 0;
    this.lit.value = refusing ? blink : working;
    this.warning.value = refusing ? 1 : 0;
  }
}
