import { mix, varying, vec2, vec3 } from 'three/tsl';
import type { Mesh, Node, NodeMaterial, Vector3 } from 'three/webgpu';

import { wind } from './wind.ts';
import { clouds } from './patterns.ts';
import { across, along, strip, stripMesh } from './strips.ts';
import { LAYER } from '../shading/layers.ts';
import { ObjectValue } from '../shading/object-value.ts';
import { createOverlayMaterial } from '../shading/overlay-material.ts';
import { flicker } from './flicker.ts';

/** Successive tongues are this far round the fire, in radians, which spreads them evenly. */
const GOLDEN_ANGLE = 2.39996;
/** Tongues lean away from the cook, who looks down on them, and would see them end on. */
const RISE = vec3(0, 0.92, -0.38);
const LOWEST = 0.03;

const height = new ObjectValue();
const reachX = new ObjectValue();
const reachZ = new ObjectValue();
const tongues = new ObjectValue();

/** `vigourAt` scales a tongue by where its foot is. */
export function createFireMaterial(vigourAt?: (foot: Node<'vec2'>) => Node<'float'>): NodeMaterial {
  // A tongue grows, tears off and dies, and the next starts a little to one side.
  const clock = flicker.mul(strip.y.mul(0.9).add(1.5)).add(strip.z.mul(11));
  const life = clock.fract();
  const bearing = strip.x.mul(tongues.node).mul(GOLDEN_ANGLE).add(clock.floor().sin().mul(0.3));
  const reach = vec2(reachX.node, reachZ.node).mul(strip.x.max(0).sqrt());
  const foot = vec2(bearing.cos(), bearing.sin()).mul(reach);
  const tallest = height.node.mul(strip.y.mul(0.5).add(0.75).sub(strip.x.mul(0.3)));
  const full = vigourAt ? tallest.mul(vigourAt(foot)) : tallest;
  const climbed = along.mul(life.mul(0.6).add(0.5)).add(life.pow4().mul(0.25)).mul(full);
  const writhe = climbed.mul(5).sub(flicker.mul(11)).add(strip.z.mul(40)).sin().mul(0.08);
  const lean = writhe.add(wind.felt.mul(along).mul(0.6)).sub(foot.x.mul(0.12)).mul(climbed);
  const x = foot.x.add(lean).add(across.mul(full.max(0).sqrt()).mul(0.62));

  const rising = vec2(across.mul(0.3).add(strip.y), climbed.mul(0.3).sub(flicker.mul(1.1)));
  const eddies = clouds(varying(rising));
  const outline = along.add(0.01).max(0).sqrt().mul(along.oneMinus()).mul(2.3);
  const offCentre = across.add(eddies.y.sub(0.5).mul(along).mul(0.6)).abs().mul(2.1);
  const burning = outline.sub(offCentre).sub(eddies.x.mul(along).mul(0.7));
  const alive = varying(life.smoothstep(0, 0.12).mul(life.smoothstep(0.65, 1).oneMinus()));
  const coverage = burning.smoothstep(0, 0.22).mul(along.smoothstep(0, 0.2)).mul(alive);
  const orange = mix(vec3(1, 0.24, 0.02), vec3(1, 0.6, 0.08), burning.smoothstep(0.05, 0.4));
  const colour = mix(orange, vec3(1, 0.88, 0.42), burning.smoothstep(0.4, 0.85));

  const material = createOverlayMaterial(colour.mul(coverage).mul(0.8), coverage.mul(0.62));
  material.positionNode = vec3(x, 0, foot.y).add(RISE.mul(climbed));
  return material;
}

const evenFire = createFireMaterial();

/** Yellow flames over an oval. Their shape is a function of time alone. */
export class Fire {
  readonly mesh: Mesh;

  constructor(count: number, material = evenFire) {
    this.mesh = stripMesh(material, count, 6, LAYER.glass);
    tongues.set(this.mesh, count);
  }

  /** All in slice widths. `reach` is from the middle along x, and then along z. */
  burn(foot: Vector3, flameHeight: number, reach: number, depthReach = reach): void {
    this.mesh.visible = flameHeight > LOWEST;
    this.mesh.position.copy(foot);
    height.set(this.mesh, flameHeight);
    reachX.set(this.mesh, reach);
    reachZ.set(this.mesh, depthReach);
  }
}
