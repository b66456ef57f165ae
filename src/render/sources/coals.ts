import { mix, normalLocal, positionLocal, texture, uniform, varying, vec2 } from 'three/tsl';
import { type BufferGeometry, type DataTexture, Group, Mesh, Vector3 } from 'three/webgpu';

import { type Random, randomStream } from '../../engine/math/random.ts';
import { bakePattern } from '../baking/bake-texture.ts';
import { noise } from '../baking/noise.ts';
import { flicker } from '../effects/flicker.ts';
import { Halo } from '../effects/halo.ts';
import { assemble, placed, type Triple } from '../modelling/parts.ts';
import { ellipsoid } from '../modelling/shapes.ts';
import { solid } from '../modelling/surfaces.ts';
import { cleave } from '../modelling/vertices.ts';
import { develop, linearColour } from '../shading/colour.ts';
import { skylight, sunlight, toWorld } from '../shading/daylight.ts';
import { incandescence } from './incandescence.ts';
import type { Reading, SourceView } from './source-view.ts';

const LUMP_RADIUS = 0.135;
const FACETS = 9;
const LAYERS = 2;

/** A ball with flats split off it. */
export function lump(random: Random): BufferGeometry {
  const geometry = ellipsoid([1.2, 1, 1], 9);
  for (let facet = 0; facet < FACETS; facet++) {
    const polar = Math.acos(random.between(-1, 1));
    const outward = new Vector3().setFromSphericalCoords(1, polar, random.between(0, 2 * Math.PI));
    cleave(geometry, outward, 0.66);
  }
  geometry.computeVertexNormals();
  const size = LUMP_RADIUS * random.between(0.9, 1.3);
  return geometry.scale(size, size, size);
}

function bed(width: number, depth: number): BufferGeometry {
  const random = randomStream(1, 'coals');
  const pitch = 1.7 * LUMP_RADIUS;
  const jitter = (): number => random.between(-0.03, 0.03);
  const lumps: BufferGeometry[] = [];
  for (let layer = 0; layer < LAYERS; layer++) {
    for (let z = (pitch - depth) / 2; z < depth / 2; z += pitch) {
      for (let x = ((layer + 1) * pitch - width) / 2; x < width / 2; x += pitch) {
        const at: Triple = [x + jitter(), (layer + 0.4) * pitch * 0.75 + jitter(), z + jitter()];
        lumps.push(placed(lump(random), at, [x * 9, x * 17, 0]));
      }
    }
  }
  return assemble(lumps);
}

/** Red is how near a crack is, and green how readily ash settles. */
export function bakeCrust(): DataTexture {
  const random = randomStream(1, 'crust');
  const cracks = noise(128, [7, 7], 2, random);
  const patches = noise(128, [5, 5], 4, random);
  return bakePattern(cracks.width, (texel, x, y) => {
    texel.r = 1 - Math.abs(cracks.at(x, y)) * 3.5;
    texel.g = 0.5 + patches.at(x, y) * 0.4;
  });
}

/** A bed of charcoal on y = 0, which glows from inside and ashes over as it burns down. */
export class Coals implements SourceView {
  readonly root = new Group();
  private readonly heat = uniform(0);
  private readonly halo: Halo;

  constructor(width: number, depth: number) {
    const { x, y, z } = positionLocal;
    const crust = texture(bakeCrust(), vec2(x, y.sub(z)));
    const normal = toWorld(normalLocal);
    const upward = varying(normal.y);
    const ash = crust.g.add(upward.mul(0.3)).sub(this.heat.mul(0.95)).smoothstep(0, 0.5);
    const breath = varying(x.mul(7).add(flicker.mul(1.7)).sin().mul(0.1).add(0.95));
    const inside = crust.r.pow2().mul(0.6).add(upward.smoothstep(-0.4, 0.8).oneMinus().mul(0.75));
    const glow = incandescence(inside.mul(this.heat.max(0).sqrt()).mul(breath));
    const surface = mix(linearColour([30, 26, 26]), linearColour([140, 134, 130]), ash);
    const lit = surface.mul(varying(skylight(normal).add(sunlight(normal))));
    const material = solid(develop(lit.add(glow.mul(ash.mul(-0.85).add(1)))));
    this.halo = new Halo([255, 80, 18], width * 1.5, 1.5);
    this.halo.mesh.position.set(0, LUMP_RADIUS, -depth / 2);
    this.root.add(new Mesh(bed(width, depth), material), this.halo.mesh);
  }

  update({ heat }: Reading): void {
    this.heat.value = heat;
    this.halo.shine(0.8 * heat);
  }
}
