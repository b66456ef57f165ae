import { attribute, mix, uniform, uv, vec2, vec3 } from 'three/tsl';
import { Group, type Vector3 } from 'three/webgpu';

import { Halo } from '../effects/halo.ts';
import { LAYER } from '../shading/layers.ts';
import { createOverlayMaterial } from '../shading/overlay-material.ts';
import { clouds } from '../effects/patterns.ts';
import { stripMesh } from '../effects/strips.ts';

const TONGUES = 6;
const FULL_HEIGHT = 1.9;
const TONGUE_BREADTH = 0.55;
const SMALLEST = 0.02;

/** The yellow flame of burning fat. */
export class Blaze {
  readonly root = new Group();
  private readonly seconds = uniform(0);
  private readonly halo = new Halo([255, 150, 40], 2.6, 2.6);

  constructor() {
    const strip = attribute<'vec3'>('strip', 'vec3');
    const along = uv().y;
    const across = uv().x.sub(0.5);
    const offCentre = strip.x.sub(0.5);
    const leap = this.seconds.mul(strip.y.mul(7).add(9)).add(strip.z.mul(30)).sin().mul(0.16);
    const height = leap.add(1).sub(offCentre.abs()).mul(FULL_HEIGHT);
    const sway = along.mul(7).sub(this.seconds.mul(13)).add(strip.y.mul(20)).sin().mul(along);
    const x = offCentre.mul(0.6).add(across.mul(TONGUE_BREADTH)).add(sway.mul(0.08));

    const rising = vec2(across.mul(0.5).add(strip.y), along.mul(0.6).sub(this.seconds.mul(1.5)));
    const outline = along.add(0.01).sqrt().mul(along.oneMinus()).mul(2.6);
    const heat = outline.sub(across.abs().mul(2)).sub(clouds(rising).x.mul(along).mul(0.9));
    const coverage = heat.smoothstep(0, 0.25).mul(along.smoothstep(0, 0.06));
    const orange = mix(vec3(1, 0.3, 0.03), vec3(1, 0.72, 0.12), heat.smoothstep(0.1, 0.5));
    const colour = mix(orange, vec3(1, 0.96, 0.66), heat.smoothstep(0.5, 0.9));

    const material = createOverlayMaterial(colour.mul(coverage).mul(0.9), coverage.mul(0.75));
    material.positionNode = vec3(x, along.mul(height), strip.z.sub(0.5).mul(0.25));
    this.halo.mesh.rotation.x = -Math.PI / 2;
    this.halo.mesh.position.y = 0.45;
    this.root.add(stripMesh(material, TONGUES, 10, LAYER.glass), this.halo.mesh);
  }

  update(size: number, foot: Vector3, seconds: number): void {
    this.root.visible = size > SMALLEST;
    this.root.position.copy(foot);
    this.root.scale.setScalar(Math.sqrt(Math.max(size, SMALLEST)));
    this.seconds.value = seconds;
    this.halo.shine(0.6);
  }
}
