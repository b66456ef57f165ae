// The picture of a film: two sheets, whose height and outline are read from its depth, and its shade.
import {
  attribute,
  bool,
  Discard,
  float,
  Fn,
  positionGeometry,
  texture,
  vec2,
  vec3,
  vec4,
} from 'three/tsl';
import {
  type BufferGeometry,
  type Mesh,
  type Node,
  type NodeMaterial,
  PlaneGeometry,
} from 'three/webgpu';

import { GRID_SIZE } from '../../engine/fields/layout.ts';
import { filmOn } from '../../sim/items/liquid.ts';
import type { FieldAtlas } from '../fields/field-atlas.ts';
import { layered, solid } from '../modelling/surfaces.ts';
import { tagged } from '../modelling/vertices.ts';
import { LAYER } from '../shading/layers.ts';
import { ObjectValue } from '../shading/object-value.ts';
import { createOverlayMaterial } from '../shading/overlay-material.ts';
import { Faces, itemValue, upward } from './cooked.ts';
import { type FoodSurface, litFood } from './food-light.ts';
import { mottleMap } from './mottle.ts';

type Amount = Node<'float'>;

/** A film at one point of its grid. Depths are the field's own. */
export interface FilmPoint {
  /** From the grid's middle. */
  readonly offset: Node<'vec2'>;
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

/** Lengths are in grid widths. */
export interface FilmLook {
  /** How far its outline wanders from the field's, which is too coarse to hold a frill. */
  readonly wander: number;
  /** How far in its `edge` reaches. */
  readonly edgeReach: number;
  height(point: FilmPoint): Amount;
  /** How far its rim curls up off what it lies on, at most. */
  curl?(point: FilmPoint): Amount;
  /** Its `slope` is added to that of the height. Where `holed` is more than 0, there is a hole. */
  surface(
    fragment: FilmFragment,
  ): Omit<FoodSurface, 'normal'> & { holed?: Amount; opacity?: Amount };
}

/** What the figures of one food share. */
export interface FilmKit {
  readonly material: NodeMaterial;
  readonly shade: Mesh;
}

const SEGMENTS = 80;
/** In grid widths: how far it lies off the pan, which has films of its own, and the radius that a pan lets it reach. */
const CLEARANCE = 0.004;
const PAN_RADIUS = 0.52;
const THINNEST = 0.02;
/** The field is read as the mean of four points this far off, which rounds off its texels. */
const SMOOTHING = 0.9 / GRID_SIZE;
/** In grid widths: away from the window, and how soft it is. */
const SHADE = { lean: vec2(-0.014, 0.01), blur: 0.016, darkest: 0.42 } as const;

const waysRound = (count: number, reach: number): Node<'vec2'>[] =>
  Array.from({ length: count }, (_, nth) => {
    const bearing = (2 * Math.PI * nth) / count;
    return vec2(reach * Math.cos(bearing), reach * Math.sin(bearing));
  });
const meanOf = (amounts: readonly Amount[]): Amount =>
  amounts.reduce((total, each) => total.add(each)).div(amounts.length);

const side = attribute<'float'>('side', 'float');
const onGrid = vec2(positionGeometry.x.add(0.5), float(0.5).sub(positionGeometry.z));
const ownPattern = vec2(
  itemValue(({ item }) => (item.seed % 97) / 97),
  itemValue(({ item }) => (item.seed % 89) / 89),
);

/** A sheet that lies on a heap drops by this times the square of the way from its middle. */
export const sag = new ObjectValue();

/** The front, which faces up, or the back. It is flat until a film's material raises it. */
export function sheetGeometry(facing: 1 | -1): BufferGeometry {
  const sheet = new PlaneGeometry(1, 1, SEGMENTS, SEGMENTS).rotateX((-facing * Math.PI) / 2);
  const [corners, points] = [[...sheet.index!.array], sheet.getAttribute('position')];
  const isInPan = (_: number, corner: number): boolean => {
    const first = corners[corner - (corner % 3)]!;
    return Math.hypot(points.getX(first), points.getZ(first)) < PAN_RADIUS;
  };
  sheet.setIndex(corners.filter(isInPan));
  return tagged(sheet.deleteAttribute('uv'), 'side', [facing]);
}

/** An item's film at a point of its grid: its curd, depth and firm depth are green, blue and alpha. */
export function filmField(atlas: FieldAtlas): (at: Node<'vec2'>) => Node<'vec4'> {
  const film = new Faces(atlas, filmOn);
  return (at) => film.on(at.clamp(0.5 / GRID_SIZE, 1 - 0.5 / GRID_SIZE), bool(true));
}

export function pointOf(field: Node<'vec4'>, at: Node<'vec2'>): FilmPoint {
  const share = (part: Amount): Amount => part.div(field.b.max(0.001)).saturate();
  const [set, curd] = [share(field.a), share(field.g)];
  return { offset: at.sub(0.5), at: at.add(ownPattern), depth: field.b, set, curd };
}

/** The point of the field that is shown here. */
function wandered({ wander }: FilmLook): Node<'vec2'> {
  const noiseAt = (shift: number): Amount =>
    texture(mottleMap(), onGrid.add(ownPattern).mul(0.55).add(shift)).level(float(2)).r;
  return onGrid.add(
    vec2(noiseAt(0), noiseAt(0.43))
      .sub(0.5)
      .mul(2 * wander),
  );
}

function sheetMaterial(atlas: FieldAtlas, look: FilmLook): NodeMaterial {
  const [read, faces, shown] = [filmField(atlas), new Faces(atlas), wandered(look)];
  const near = waysRound(4, SMOOTHING).map((way) => ({ way, field: read(shown.add(way)) }));
  const point = pointOf(
    near.map(({ field }) => field.div(near.length)).reduce((total, each) => total.add(each)),
    onGrid,
  );
  const [right, far, left, close] = near.map(({ way, field }) =>
    look.height(pointOf(field, onGrid.add(way))),
  );
  const fall = vec2(left!.sub(right!), close!.sub(far!)).div(2 * SMOOTHING);
  const sagging = sag.node.mul(upward);
  const inland = meanOf(
    waysRound(8, look.edgeReach).map((way) =>
      read(shown.add(way)).b.div(point.depth.clamp(THINNEST, 0.12)).saturate(),
    ),
  );
  // A face is masked more tightly than the film runs, so its rim takes the colour from further in.
  const onFace = shown.sub(0.5).mul(0.96).add(0.5);
  const {
    holed = float(-1),
    opacity,
    ...surface
  } = look.surface({
    ...point,
    isBack: side.step(0).oneMinus(),
    browning: faces.on(onFace, side.greaterThan(0)).r,
    beneath: faces.on(onFace, bool(false)).r,
    edge: inland.oneMinus().mul(2).saturate(),
  });
  const slope = surface.slope.add(fall).add(point.offset.mul(sag.node.mul(2)));
  const lit = litFood({ ...surface, normal: vec3(0, side, 0), slope });
  /** The share of this pixel in which an amount is more than 0. */
  const within = (amount: Amount): Amount =>
    amount.div(amount.fwidth().max(1e-5)).add(0.5).saturate();
  const colour = Fn(() => {
    const covered = within(point.depth.sub(THINNEST)).mul(within(holed.negate())).toVar();
    Discard(covered.lessThan(0.01));
    return vec4(lit.rgb, covered.mul(opacity ?? 1));
  })();
  const [height, curl] = [look.height(point), look.curl?.(point) ?? float(0)];
  // Whichever side is down lies flat, but for its rim.
  const raised = side
    .add(upward)
    .mul(0.5)
    .mul(height)
    .add(upward.mul(curl.add(CLEARANCE)));
  const y = raised.sub(sagging.mul(point.offset.dot(point.offset)));
  const material = solid(colour, vec3(positionGeometry.x, y, positionGeometry.z));
  material.transparent = opacity !== undefined;
  material.alphaToCoverage = !material.transparent;
  return material;
}

/** On y = 0, in the film's own shape. What has not set casts none. */
function shadeOf(atlas: FieldAtlas, look: FilmLook): Mesh {
  const [read, shown] = [filmField(atlas), wandered(look)];
  const lean = SHADE.lean.mul(vec2(upward, 1));
  const cast = waysRound(6, SHADE.blur).map((way) => {
    const { depth, set } = pointOf(read(shown.add(lean).add(way)), onGrid);
    return depth.smoothstep(0, 0.1).mul(set.smoothstep(0.5, 0.9));
  });
  const isResting = itemValue(({ lift, flipShare }) => lift < 0.02 && flipShare === 1);
  const covered = meanOf(cast).mul(isResting).mul(SHADE.darkest);
  const material = createOverlayMaterial(vec3(0.24, 0.09, 0.02).mul(covered), covered);
  const square = new PlaneGeometry(1, 1).rotateX(-Math.PI / 2).translate(0, CLEARANCE / 2, 0);
  return layered(square, material, LAYER.shadows);
}

export function filmKit(atlas: FieldAtlas, look: FilmLook): FilmKit {
  return { material: sheetMaterial(atlas, look), shade: shadeOf(atlas, look) };
}
