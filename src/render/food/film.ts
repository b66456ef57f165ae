// The picture of a film: two sheets, whose height and outline are read from its depth.
import { attribute, Discard, float, Fn, positionGeometry, vec2, vec3, vec4 } from 'three/tsl';
import { type BufferGeometry, type Node, type NodeMaterial, PlaneGeometry } from 'three/webgpu';

import { GRID_SIZE } from '../../engine/fields/layout.ts';
import { filmOn } from '../../sim/items/liquid.ts';
import type { FieldAtlas } from '../fields/field-atlas.ts';
import { solid } from '../modelling/surfaces.ts';
import { tagged } from '../modelling/vertices.ts';
import { Faces, itemValue, upward } from './cooked.ts';
import { type FoodSurface, litFood } from './food-light.ts';

type Amount = Node<'float'>;

/** A film at one point of its grid. Depths are the field's own. */
export interface FilmPoint {
  /** Differs from item to item, for patterns. */
  readonly at: Node<'vec2'>;
  readonly depth: Amount;
  /** The shares of the depth that have set, and that are curd. */
  readonly set: Amount;
  readonly curd: Amount;
}

export interface FilmFragment extends FilmPoint {
  /** 1 on the side that was poured onto the pan, and 0 on the other. */
  readonly isBack: Amount;
  /** The browning of this side, and of the one that was poured onto the pan. */
  readonly browning: Amount;
  readonly beneath: Amount;
  /** From 1 on its outline to 0 a little way in. */
  readonly edge: Amount;
}

export interface FilmLook {
  /** In grid widths. */
  height(point: FilmPoint): Amount;
  /** Its `slope` is added to that of the height. Where `thinnest` is more than the depth, there is a hole. */
  surface(
    fragment: FilmFragment,
  ): Omit<FoodSurface, 'normal'> & { thinnest?: Amount; opacity?: Amount };
}

const SEGMENTS = 64;
/** In grid widths: how far it lies off the pan, which has films of its own, and how far in its edge reaches. */
const CLEARANCE = 0.004;
const EDGE_REACH = 0.035;
const THINNEST = 0.02;
const SLOPE_REACH = 1.5 / GRID_SIZE;
const WAYS = [vec2(1, 0), vec2(-1, 0), vec2(0, 1), vec2(0, -1)] as const;

const side = attribute<'float'>('side', 'float');
const ownPattern = vec2(
  itemValue(({ item }) => (item.seed % 97) / 97),
  itemValue(({ item }) => (item.seed % 89) / 89),
);

/** The front, which faces up, or the back. It is flat until a film's material raises it. */
export function sheetGeometry(facing: 1 | -1): BufferGeometry {
  const sheet = new PlaneGeometry(1, 1, SEGMENTS, SEGMENTS).rotateX((-facing * Math.PI) / 2);
  return tagged(sheet.deleteAttribute('uv'), 'side', [facing]);
}

export function filmMaterial(atlas: FieldAtlas, look: FilmLook): NodeMaterial {
  const [film, faces] = [new Faces(atlas, filmOn), new Faces(atlas)];
  const onGrid = vec2(positionGeometry.x.add(0.5), float(0.5).sub(positionGeometry.z));
  const isFront = side.greaterThan(0);
  function pointAt(shift: Node<'vec2'>): FilmPoint {
    const at = onGrid.add(shift).clamp(0.5 / GRID_SIZE, 1 - 0.5 / GRID_SIZE);
    const { g: curd, b: depth, a: firm } = film.on(at, isFront);
    const share = (part: Amount): Amount => part.div(depth.max(0.001)).saturate();
    return { at: at.add(ownPattern), depth, set: share(firm), curd: share(curd) };
  }
  const point = pointAt(vec2(0));
  const [right, left, far, near] = WAYS.map((way) => look.height(pointAt(way.mul(SLOPE_REACH))));
  const fall = vec2(left!.sub(right!), near!.sub(far!)).div(2 * SLOPE_REACH);
  const inland = WAYS.map((way) => pointAt(way.mul(EDGE_REACH)).depth)
    .reduce((least, depth) => least.min(depth))
    .div(point.depth.max(THINNEST));
  const {
    thinnest = float(THINNEST),
    opacity,
    ...surface
  } = look.surface({
    ...point,
    isBack: side.step(0).oneMinus(),
    browning: faces.on(onGrid, isFront).r,
    beneath: faces.on(onGrid, side.greaterThan(2)).r,
    edge: inland.smoothstep(0, 0.75).oneMinus(),
  });
  const lit = litFood({ ...surface, normal: vec3(0, side, 0), slope: surface.slope.add(fall) });
  const colour = Fn(() => {
    Discard(point.depth.lessThan(thinnest));
    return vec4(lit.rgb, opacity ?? 1);
  })();
  // Whichever side is down lies flat.
  const raised = side.add(upward).mul(0.5).mul(look.height(point));
  const material = solid(
    colour,
    vec3(positionGeometry.x, raised.add(upward.mul(CLEARANCE)), positionGeometry.z),
  );
  material.transparent = opacity !== undefined;
  return material;
}
