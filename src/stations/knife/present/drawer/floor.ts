import { positionWorld, texture } from 'three/tsl';
import { Mesh, PlaneGeometry } from 'three/webgpu';

import type { Rgb } from '../../../../engine/math/ramp.ts';
import { bakePattern, blendInto } from '../../../../render/baking/bake-texture.ts';
import { layered, solid } from '../../../../render/modelling/surfaces.ts';
import { ROOM_REACH, WORKTOP_FRONT_Z } from '../../../../render/room/dimensions.ts';
import { decode, develop } from '../../../../render/shading/colour.ts';
import { LAYER } from '../../../../render/shading/layers.ts';

const FLOOR_Y = -11.2;
const TILE_WIDTHS = 1.5;
const TILE_PIXELS = 32;
const TERRACOTTA: Rgb = [150, 92, 66];
const BUFF: Rgb = [186, 158, 124];
/** The floor darkens toward the cupboards over this many slice widths. */
const GLOOM_REACH = 4;

/** The kitchen's chequered floor, which only a camera that looks down into the drawer sees. */
export function createFloor(): Mesh {
  const tiles = bakePattern(2 * TILE_PIXELS, (texel, x, y) => {
    const isBuff = x < TILE_PIXELS === y < TILE_PIXELS;
    const isGrout = x % TILE_PIXELS === 0 || y % TILE_PIXELS === 0;
    blendInto(texel, TERRACOTTA, BUFF, isBuff ? 1 : 0, isGrout ? 0.75 : 1);
  });
  const colour = decode(texture(tiles, positionWorld.xz.div(2 * TILE_WIDTHS)).rgb);
  const light = positionWorld.z.sub(WORKTOP_FRONT_Z).smoothstep(-1, GLOOM_REACH).mul(0.5).add(0.2);
  const material = solid(develop(colour.mul(light)));
  const shape = new PlaneGeometry(ROOM_REACH, ROOM_REACH).rotateX(-Math.PI / 2);
  return layered(shape.translate(0, FLOOR_Y, ROOM_REACH / 2), material, LAYER.room);
}
