import { mix, uniform, vec3 } from 'three/tsl';
import { Group, type Material, Mesh } from 'three/webgpu';

import { lerp } from '../../engine/math/scalar.ts';
import { flicker } from '../effects/flicker.ts';
import { Halo } from '../effects/halo.ts';
import { across, along, strip, stripsOf } from '../effects/strips.ts';
import { BRASS, satin } from '../modelling/finishes.ts';
import { assemble, part, type Triple } from '../modelling/parts.ts';
import { puck, roundedBox } from '../modelling/shapes.ts';
import { LAYER } from '../shading/layers.ts';
import { createOverlayMaterial } from '../shading/overlay-material.ts';
import { gasLight } from './gas-supply.ts';
import type { Reading, SourceView } from './source-view.ts';

const JET_PITCH = 0.17;
const FLAME_BREADTH = 0.19;
const FLAME_HEIGHT = { lowest: 0.1, highest: 0.68 } as const;
/** How far a full gust pushes a flame's tip, as a share of its height. */
const FULL_LEAN = 0.9;
const LEAST_HEAT = 0.01;

/** Blue cones that stand on `jets`, which may lie in a row or a ring. */
export class Flames implements SourceView {
  readonly root: Mesh;
  private readonly height = uniform(0);
  private readonly lean = uniform(0);

  constructor(jets: readonly Triple[]) {
    const phase = strip.x.mul(47).add(strip.z.mul(31));
    const gutter = flicker.mul(19).add(phase).sin().mul(0.07).add(1);
    const waver = flicker.mul(11).add(phase.mul(1.7)).sin().mul(this.lean.mul(0.2).add(0.03));
    const rise = along.mul(this.height).mul(gutter);
    const bend = this.lean.add(waver).mul(rise).mul(along);

    const outline = along.add(0.02).max(0).sqrt().mul(along.oneMinus()).mul(1.25).add(0.001);
    const outward = across.abs().div(outline);
    const mantle = outward.smoothstep(0.55, 1).oneMinus().mul(along.mul(-0.5).add(1));
    const cone = across.abs().mul(2.2).add(along).smoothstep(0.36, 0.56).oneMinus().mul(mantle);
    const light = mix(vec3(0.14, 0.32, 1).mul(mantle), vec3(0.56, 0.92, 1), cone);

    const material = createOverlayMaterial(gasLight(light, mantle, along), mantle.mul(0.7));
    material.positionNode = strip.add(vec3(across.mul(FLAME_BREADTH).add(bend), rise, 0));
    this.root = stripsOf(material, jets, 5, LAYER.wires);
  }

  update({ heat, gust }: Reading): void {
    this.root.visible = heat > LEAST_HEAT;
    this.height.value = lerp(FLAME_HEIGHT.lowest, FLAME_HEIGHT.highest, heat);
    this.lean.value = gust * FULL_LEAN;
  }
}

/** A straight burner along x, with its jets at y = 0. */
export function createBurner(material: Material, width: number): SourceView {
  const count = Math.floor(width / JET_PITCH);
  const jets = Array.from({ length: count }, (_, index): Triple => {
    return [(index - (count - 1) / 2) * JET_PITCH, 0, 0];
  });
  const pipe = assemble([
    part(roundedBox([width + 0.1, 0.1, 0.12], 0.05), satin([70, 68, 72]), [0, -0.08, 0]),
    ...jets.map(([x]) => part(puck(0.034, 0.045, 0.012, 8), BRASS, [x, -0.04, 0])),
  ]);
  const flames = new Flames(jets);
  const halo = new Halo([36, 84, 255], width * 1.5, 1.3);
  halo.mesh.position.set(0, 0.14, -0.07);
  return {
    root: new Group().add(new Mesh(pipe, material), flames.root, halo.mesh),
    update(reading: Reading): void {
      flames.update(reading);
      halo.shine(0.5 * Math.sqrt(reading.heat));
    },
  };
}
