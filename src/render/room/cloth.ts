import { texture, uv } from 'three/tsl';
import { type BufferGeometry, type DataTexture, type Mesh, PlaneGeometry } from 'three/webgpu';

import type { Rgb } from '../../engine/math/ramp.ts';
import { randomStream } from '../../engine/math/random.ts';
import { bakePattern, blendInto } from '../baking/bake-texture.ts';
import type { Lightmap } from '../baking/lightmap.ts';
import { noise } from '../baking/noise.ts';
import { smooth } from '../easing.ts';
import { placed } from '../modelling/parts.ts';
import { PLATE_CENTRE } from '../serving/plate.ts';
import { LAYER } from '../shading/layers.ts';
import { litSurface } from '../shading/lit-surface.ts';

const SIZE = 512;
const CHECKS = 13;
const HEM_PIXELS = 9;
const LINEN: Rgb = [250, 245, 232];
const BLUE: Rgb = [74, 122, 168];

/** A whole gingham napkin, with its hem and the creases left by folding. */
function bakeGingham(dye = BLUE): DataTexture {
  const random = randomStream(1, 'gingham');
  const warp = noise(SIZE, [200, 12], 1, random);
  const weft = noise(SIZE, [12, 200], 1, random);
  const rumples = noise(SIZE, [4, 5], 2, random);
  const stripe = (pixel: number): number =>
    smooth(Math.sin((pixel / SIZE) * CHECKS * 2 * Math.PI), -0.15, 0.15);
  const crease = (pixel: number): number => {
    const offset = (pixel - SIZE / 2) / 5;
    return -offset / (1 + offset * offset);
  };
  return bakePattern(SIZE, (texel, x, y) => {
    const drift = rumples.at(x, y) * 2.5;
    const dyed = (stripe(x + drift) + stripe(y - drift)) / 2;
    const fromEdge = Math.min(x, y, SIZE - 1 - x, SIZE - 1 - y);
    const hem = fromEdge === HEM_PIXELS || fromEdge < 2 ? -0.14 : 0;
    const relief = (rumples.at(x + 4, y) - rumples.at(x - 4, y)) * 0.22 + crease(x) * 0.07;
    const weave = (warp.at(x, y) + weft.at(x, y)) * 0.025;
    blendInto(texel, LINEN, dye, dyed * 0.85, 0.98 + relief + weave + hem);
  });
}

/** Lies just above the worktop, with edges that wander a little. */
function napkinGeometry(side: number): BufferGeometry {
  const geometry = new PlaneGeometry(side, side, 12, 12).rotateX(-Math.PI / 2);
  const positions = geometry.getAttribute('position');
  for (let index = 0; index < positions.count; index++) {
    const x = positions.getX(index);
    const z = positions.getZ(index);
    positions.setXYZ(
      index,
      x + 0.014 * Math.sin(z * 4.1),
      0.012,
      z + 0.016 * Math.sin(x * 3.3 + 1),
    );
  }
  return geometry;
}

/** The napkin that the plate stands on. */
export function napkin(light: Lightmap, dye = BLUE): Mesh {
  const shape = placed(napkinGeometry(2.15), PLATE_CENTRE.toArray(), [0, -0.3, 0]);
  const mesh = litSurface(shape, texture(bakeGingham(dye), uv()).rgb, light);
  mesh.renderOrder = LAYER.cloth;
  return mesh;
}
