// Beaten egg: a sheet, out of which soft lumps swell wherever the spatula has made curd. Lengths are in grid widths.
import {
  attribute,
  bool,
  float,
  mix,
  normalGeometry,
  positionGeometry,
  texture,
  varying,
  vec2,
  vec3,
} from 'three/tsl';
import { type BufferGeometry, Mesh, type Node, Vector3 } from 'three/webgpu';

import type { Point } from '../../../engine/math/geometry.ts';
import { type Random, randomStream } from '../../../engine/math/random.ts';
import type { FieldAtlas } from '../../../render/fields/field-atlas.ts';
import { Faces, itemValue, type Portrait } from '../../../render/food/cooked.ts';
import { filmField, type FilmLook, pointOf } from '../../../render/food/film.ts';
import { litFood } from '../../../render/food/food-light.ts';
import { mottleMap } from '../../../render/food/mottle.ts';
import { boundsOf } from '../../../render/food/poured.ts';
import { browningRamp, display } from '../../../render/food/ramps.ts';
import { withHerbs } from '../../../render/food/seasoning.ts';
import { assemble } from '../../../render/modelling/parts.ts';
import { solid } from '../../../render/modelling/surfaces.ts';
import { sculpted, skin, tagged } from '../../../render/modelling/vertices.ts';
import type { Food } from '../../../sim/items/food.ts';
import { noted } from '../../../sim/items/liquid.ts';

type Amount = Node<'float'>;

export const BEATEN = {
  raw: display([250, 176, 28]),
  soft: display([255, 208, 70]),
  creamy: display([255, 226, 122]),
  dry: display([240, 222, 150]),
};
/** Curds are gathered into a heap as they are plated. */
export const HEAP = { radius: 0.34, height: 0.1 } as const;

const LUMPS = { pitch: 0.066, reach: 0.46, least: 0.036, most: 0.06 } as const;
const BALL = { rings: 7, segments: 11 } as const;
const SHEET_HEIGHT = 0.03;

/** How far it has been heaped, 0..1. One that was never stirred is an omelette, and stays flat. */
export function heapedShare({ item, plated }: Portrait): number {
  return noted(item, 'stirred') > 1 ? plated : 0;
}

const heaped = itemValue(heapedShare);
const outline = (part: 'x' | 'y' | 'radius'): Amount => itemValue((shown) => boundsOf(shown)[part]);
const dry = itemValue(({ item }) => noted(item, 'set')).smoothstep(0.86, 0.98);

/** A mound, from 1 in the middle of its outline to 0 at the rim. */
function moundAt(offset: Node<'vec2'>): Amount {
  const out = offset.sub(vec2(outline('x'), outline('y'))).div(outline('radius'));
  return out.dot(out).oneMinus().max(0).mul(heaped);
}

export function beatenLook({ ramp }: Food): FilmLook {
  const [map, fried] = [mottleMap(), browningRamp(ramp)];
  return {
    wander: 0.03,
    edgeReach: 0.05,
    height: ({ offset, depth }) =>
      moundAt(offset)
        .mul(0.8 * HEAP.height)
        .add(SHEET_HEIGHT)
        .mul(depth.mul(-3).exp().oneMinus()),
    surface({ at, set, curd, browning, beneath, edge }) {
      const [coarse, fine] = [texture(map, at.mul(0.8)), texture(map, at.mul(2.1))];
      const lumpy = curd.smoothstep(0.05, 0.6);
      // What is still liquid lies between the lumps.
      const firm = set.smoothstep(0.1, 0.8).mul(lumpy.mul(-0.5).add(1));
      const egg = mix(mix(BEATEN.raw, BEATEN.soft, firm), BEATEN.dry, dry.mul(firm));
      const showsThrough = edge.max(coarse.r.add(fine.r.mul(0.3)).smoothstep(0.55, 0.95).mul(0.7));
      const tan = fried(browning.max(beneath.mul(showsThrough).mul(1.6)));
      return {
        colour: withHerbs(egg.mul(tan), at),
        slope: fine.gb
          .sub(0.5)
          .mul(dry.mul(0.6))
          .add(coarse.gb.sub(0.5).mul(set.mul(0.5))),
        gloss: mix(1.3, 0.1, dry),
        openness: lumpy.mul(edge.oneMinus()).mul(-0.22).add(1),
        // As it is used up, the pan shows between them.
        holed: lumpy.mul(set.pow2()).mul(heaped.oneMinus()).mul(0.5).sub(coarse.r),
      };
    },
  };
}

/** Of radius 1, with no seam to show once it has been kneaded. */
function ballGeometry(): BufferGeometry {
  const rings = Array.from({ length: BALL.rings }, (_, ring) =>
    Array.from({ length: BALL.segments }, (__, segment) => {
      const [down, round] = [(ring + 0.01) / (BALL.rings - 0.98), segment / BALL.segments];
      return {
        position: new Vector3()
          .setFromSphericalCoords(1, Math.PI * down, 2 * Math.PI * round)
          .toArray(),
      };
    }),
  );
  return skin(rings);
}

/** Spread evenly over the pan, about its middle. */
function placesOf(random: Random): Point[] {
  const rows = Math.ceil((2 * LUMPS.reach) / LUMPS.pitch);
  const along = (step: number): number =>
    (step + random.between(0.15, 0.85)) * LUMPS.pitch - LUMPS.reach;
  return Array.from({ length: rows * rows }, (_, nth) => ({
    x: along(nth % rows),
    y: along(Math.floor(nth / rows)),
  })).filter(({ x, y }) => Math.hypot(x, y) < LUMPS.reach);
}

/** A soft fold about its middle. Its `lump` is where it lies on the grid, and two numbers from 0 to 1 of its own. */
function lumpGeometry({ x, y }: Point, random: Random): BufferGeometry {
  const size = random.between(LUMPS.least, LUMPS.most);
  const [phase, bend] = [random.between(0, 9), random.between(-0.45, 0.45)];
  const fold = sculpted(ballGeometry(), (point) => {
    const knobs =
      Math.sin(4.4 * point.x + phase) * Math.sin(4 * point.z + 2 * phase) +
      Math.sin(5 * point.y + 4 * point.x + phase) / 2;
    point.multiplyScalar(1 + 0.24 * knobs);
    point.z += bend * point.x * point.x;
  });
  fold
    .scale(size * random.between(1, 1.4), 0.56 * size, size * random.between(0.7, 0.95))
    .rotateX(random.between(-0.5, 0.5))
    .rotateY(random.between(0, Math.PI));
  return tagged(fold, 'lump', [x, y, random.between(0, 1), random.between(0, 1)]);
}

export function curdLumps({ ramp }: Food, atlas: FieldAtlas): Mesh {
  const lump = attribute<'vec4'>('lump', 'vec4');
  const onGrid = lump.xy.add(0.5);
  const { depth, set, curd } = pointOf(filmField(atlas)(onGrid), onGrid);
  const grown = curd
    .add(lump.z.sub(0.5).mul(0.25))
    .smoothstep(0.14, 0.7)
    .mul(depth.smoothstep(0.03, 0.2));
  // They shrink to crumbs as they dry. The heap is narrower than the pan was, and they keep their size in it.
  const size = grown
    .max(0)
    .sqrt()
    .mul(mix(1, 0.72, dry));
  const across = size.mul(
    mix(float(1), outline('radius').div(HEAP.radius).max(1).mul(0.9), heaped),
  );
  const y = moundAt(lump.xy).mul(lump.w.mul(0.4).add(0.7)).mul(HEAP.height).add(grown.mul(0.022));
  const position = positionGeometry
    .mul(vec3(across, size, across))
    .add(vec3(lump.x, y, lump.y.negate()));

  const at = varying(lump.xy.mul(0.7).add(positionGeometry.xz).add(positionGeometry.y.mul(0.5)));
  const mottle = texture(mottleMap(), at.mul(1.5));
  const beneath = new Faces(atlas).on(onGrid, bool(false)).r;
  const state = varying(vec3(set, beneath.mul(lump.w.mul(0.6).add(0.35)), normalGeometry.y));
  const streaked = mix(
    BEATEN.soft,
    BEATEN.creamy,
    mottle.r.add(varying(lump.z).sub(0.5).mul(0.4)).smoothstep(0.35, 0.85),
  );
  const egg = mix(mix(BEATEN.raw, streaked, state.x.smoothstep(0, 0.7)), BEATEN.dry, dry);
  const lit = litFood({
    colour: withHerbs(egg.mul(browningRamp(ramp)(state.y.mul(mottle.r).mul(3))), at),
    normal: normalGeometry,
    slope: mottle.gb.sub(0.5).mul(dry.mul(0.6).add(0.9)),
    gloss: mix(1.1, 0.05, dry),
    openness: state.z.smoothstep(-0.5, 0.6).mul(0.22).add(0.78),
  });
  const random = randomStream(1, 'curds');
  const shape = assemble(placesOf(random).map((place) => lumpGeometry(place, random)));
  const mesh = new Mesh(shape, solid(lit, position));
  mesh.frustumCulled = false;
  return mesh;
}
