import { positionGeometry, step, uniform, uv, vec3 } from 'three/tsl';
import { type Mesh, Vector3 } from 'three/webgpu';

import { LAYER } from '../shading/layers.ts';
import { createOverlayMaterial } from '../shading/overlay-material.ts';
import { flicker } from './flicker.ts';
import { strip, stripMesh } from './strips.ts';

/** Lengths are in slice widths. */
export interface Throw {
  /** How far from the middle drops start, and how much further they land. */
  readonly start: number;
  readonly reach: number;
  /** The top of their arc, and how far below their start they land. */
  readonly height: number;
  readonly fall: number;
  readonly size: number;
  readonly flightsPerSecond: number;
}

const DROPS = 40;

/** Drops or sparks thrown over and over. They are a function of time alone. */
export class Droplets {
  readonly mesh: Mesh;
  readonly colour = uniform(new Vector3(1, 0.93, 0.68));
  private readonly share = uniform(0);

  constructor({ start, reach, height, fall, size, flightsPerSecond }: Throw) {
    const clock = flicker.mul(uniform(flightsPerSecond)).add(strip.y.mul(9));
    const flown = clock.fract();
    const bearing = strip.z.mul(50).add(clock.floor().mul(2.4));
    const radius = flown.mul(uniform(reach)).add(uniform(start)).mul(strip.y.mul(0.7).add(0.3));
    const arc = flown.mul(flown.oneMinus()).mul(strip.z.mul(2.6).add(1.4)).mul(uniform(height));
    const y = arc.sub(flown.mul(flown).mul(uniform(fall)));
    const width = step(strip.x, this.share).mul(strip.z.mul(0.6).add(0.6)).mul(uniform(size));
    const corner = positionGeometry.mul(vec3(1, 1.9, 1)).mul(width);

    const coverage = uv().sub(0.5).length().smoothstep(0.3, 0.5).oneMinus();
    const material = createOverlayMaterial(this.colour.mul(coverage), coverage);
    material.positionNode = vec3(bearing.cos().mul(radius), y, bearing.sin().mul(radius)).add(
      corner,
    );
    this.mesh = stripMesh(material, DROPS, 1, LAYER.glass);
  }

  /** `share` of the drops are in the air. */
  update(share: number, source: Vector3): void {
    this.mesh.visible = share > 0;
    this.mesh.position.copy(source);
    this.share.value = share;
  }
}
