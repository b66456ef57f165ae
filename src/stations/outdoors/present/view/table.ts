import { attribute, normalGeometry, positionGeometry, texture, vec2 } from 'three/tsl';
import {
  type BufferGeometry,
  type DataTexture,
  Group,
  type Material,
  Mesh,
  Vector3,
} from 'three/webgpu';

import type { Rgb } from '../../../../engine/math/ramp.ts';
import { randomStream } from '../../../../engine/math/random.ts';
import { bakePattern } from '../../../../render/baking/bake-texture.ts';
import { type Exposure, Lightmap } from '../../../../render/baking/lightmap.ts';
import { noise } from '../../../../render/baking/noise.ts';
import { smooth } from '../../../../render/easing.ts';
import { blend } from '../../../../render/modelling/blend.ts';
import { matte } from '../../../../render/modelling/finishes.ts';
import { assemble, part } from '../../../../render/modelling/parts.ts';
import { puck, roundedBox, tray } from '../../../../render/modelling/shapes.ts';
import { napkin } from '../../../../render/room/cloth.ts';
import { litSurface } from '../../../../render/shading/lit-surface.ts';
import { GROUND_Y } from '../../../../render/layout.ts';
import type { Span } from '../../../../render/station-view.ts';
import { levelReceiver } from './land.ts';
import type { SiteLook } from './site-look.ts';

/** Its light is baked for this much, and stretched for a longer one. */
const USUAL: Span = [-8, 8];
/** The right end that the things on it are set out for. */
const THINGS_END = 5.4;
const BACK_Z = -0.95;
const DEPTH = 5.45;
const PLANKS = 5;
const PLANK = { pitch: DEPTH / PLANKS, gap: 0.05, thickness: 0.26 } as const;
/** How far in from each end a trestle stands. */
const OVERHANG = 0.7;
const GRAIN_PIXELS = 512;
const GRAIN_REPEAT = [9, DEPTH] as const;

/** Timber that has stood out in the rain: raised grain, and splits along it. Red is its lightness. */
function bakeWeathering(): DataTexture {
  const random = randomStream(1, 'weathering');
  const figure = noise(GRAIN_PIXELS, [3, 12], 2, random);
  const fibres = noise(GRAIN_PIXELS, [8, 128], 2, random);
  const stains = noise(GRAIN_PIXELS, [6, 10], 3, random);
  return bakePattern(GRAIN_PIXELS, (texel, x, y) => {
    const along = x + 97 * Math.floor((y * PLANKS) / GRAIN_PIXELS);
    const ring = (y * 0.11 + figure.at(along, y) * 2.4 + GRAIN_PIXELS) % 1;
    const split = smooth(fibres.at(along, y) + 0.3 * stains.at(along, y), -0.95, -1.25);
    const wear = 0.035 * fibres.at(along, y) + 0.035 * stains.at(along, y);
    texel.r = 0.94 - 0.09 * ring ** 3 + wear - 0.22 * split;
  });
}

function planks([left, right]: Span, colours: readonly Rgb[]): BufferGeometry {
  const boards = Array.from({ length: PLANKS }, (_, index) => {
    const colour = colours[index % colours.length]!;
    const z = BACK_Z + (index + 0.5) * PLANK.pitch;
    const length = right - left - 0.05 * ((index * 5) % 3);
    const board = tray([length, PLANK.thickness, PLANK.pitch - PLANK.gap], 0.07, 0.035);
    const nails = [left + OVERHANG, right - OVERHANG].flatMap((x) =>
      [-0.26, 0.26].map((aside) =>
        part(puck(0.04, 0.006, 0.003, 8), matte(blend(colour, [40, 34, 32], 0.65)), [
          x,
          0,
          z + aside,
        ]),
      ),
    );
    return [part(board, matte(colour), [(left + right) / 2, -PLANK.thickness / 2, z]), ...nails];
  });
  return assemble(boards.flat());
}

function trestles([left, right]: Span, colour: Rgb): BufferGeometry {
  const timber = { ...matte(colour), shelter: 0.4 };
  const middleZ = BACK_Z + DEPTH / 2;
  const leg = (x: number, side: number): BufferGeometry => {
    const beam = roundedBox([0.26, 1.45 * -GROUND_Y, 0.6], 0.04);
    return part(beam, timber, [x + 0.13 * side, GROUND_Y / 2 - 0.45, middleZ], [0.8 * side, 0, 0]);
  };
  const ends = [left + OVERHANG, right - OVERHANG].flatMap((x) => [
    part(roundedBox([0.4, 0.4, DEPTH - 0.3], 0.04), timber, [x, -PLANK.thickness - 0.2, middleZ]),
    leg(x, -1),
    leg(x, 1),
  ]);
  // Keeps daylight out of the gaps between the planks.
  const lining = tray([right - left - 0.4, 0.04, DEPTH - 0.4], 0.02, 0.01);
  return assemble([
    ...ends,
    part(lining, matte([44, 34, 28]), [(left + right) / 2, -0.22, middleZ]),
  ]);
}

/** A plank table, cut to the length that the day's stations need. */
export class Table {
  readonly root = new Group();
  private readonly light: Lightmap;
  readonly top: Mesh;
  readonly legs: Mesh;
  private readonly things: Mesh;
  private readonly look: SiteLook;

  constructor(material: Material, look: SiteLook) {
    this.look = look;
    const corner = new Vector3(USUAL[0], 0, BACK_Z);
    this.light = new Lightmap(levelReceiver(corner, USUAL[1] - USUAL[0], DEPTH));
    const onGrain = positionGeometry.xz.sub(vec2(0, BACK_Z)).div(vec2(...GRAIN_REPEAT));
    const edges = normalGeometry.y.mul(0.3).add(0.78);
    const paint = attribute<'vec3'>('paint', 'vec3').max(0).sqrt().mul(edges).toVarying();
    const colour = paint.mul(texture(bakeWeathering(), onGrain).r);
    this.top = litSurface(planks(USUAL, look.planks), colour, this.light);
    this.legs = new Mesh(undefined, material);
    this.things = new Mesh(assemble(look.tableThings()), material);
    this.root.add(this.top, this.legs, this.things, napkin(this.light, look.napkin));
  }

  cut(span: Span, casters: readonly Mesh[], exposure: Exposure): void {
    for (const { geometry } of [this.top, this.legs]) geometry.dispose();
    this.top.geometry = planks(span, this.look.planks);
    this.legs.geometry = trestles(span, this.look.planks[0]!);
    this.things.position.x = span[1] - THINGS_END;
    const [left, right] = [Math.min(span[0], USUAL[0]), Math.max(span[1], USUAL[1])];
    this.light.bake([this.things, ...casters], exposure, right - left, left - USUAL[0]);
  }
}
