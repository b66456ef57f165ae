// From the rules' pieces to solids. A stick that stands taller than it is wide is shown as the dice that it makes.
import { Box3, Plane, Vector3 } from 'three/webgpu';

import { depthInside, type Outline, type Point } from '../../../engine/math/geometry.ts';
import {
  centroidOf,
  edgesOf,
  type Gauge,
  gaugeOf,
  lineThrough,
} from '../../../engine/math/polygon.ts';
import type { CutPiece } from '../../../sim/items/chopped.ts';
import { cleft, type Solid, STUFF } from './solid.ts';

export interface Morsel {
  /** In the whole food's axes, which have their origin at its middle. */
  readonly solid: Solid;
  readonly middle: Vector3;
  readonly size: Vector3;
  /** Of the piece that it is, or is a part of. */
  readonly centroid: Point;
  readonly gauge: Gauge;
  readonly squashed: number;
}

/** An edge that is further inside the whole outline than this was made by the knife. */
const INLAND = 1e-4;
/** A stick is no longer than this many times its width. */
const STICK = 1.9;
/** Any less of a die, in grid widths, is not worth drawing. */
const LEAST_HEIGHT = 0.02;

/** Grid y runs toward -z. */
export function inRoom({ x, y }: Point): Vector3 {
  return new Vector3(x, 0, -y);
}

function cutsRound(outline: Outline, whole: Outline): Plane[] {
  return edgesOf(outline).flatMap(([from, to]) => {
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    if (depthInside(whole, middle) < INLAND || Math.hypot(to.x - from.x, to.y - from.y) < INLAND)
      return [];
    const onPlane = inRoom({ x: middle.x - 0.5, y: middle.y - 0.5 });
    return new Plane().setFromNormalAndCoplanarPoint(inRoom(lineThrough(from, to).normal), onPlane);
  });
}

function boundsOf(solid: Solid): Box3 {
  const body = solid.filter(({ stuff }) => stuff !== STUFF.trim);
  return new Box3().setFromPoints(body.flatMap(({ corners }) => corners.map(({ at }) => at)));
}

function tiersOf(solid: Solid, { width, length }: Gauge, most: number): Solid[] {
  const { min, max } = boundsOf(solid);
  const height = max.y - min.y;
  const count =
    length > STICK * width ? 1 : Math.min(Math.round((2 * height) / (width + length)), most);
  if (count <= 1) return [solid];
  const level = (tier: number): number => min.y + (height * tier) / count;
  return Array.from({ length: count }, (_, tier) => {
    const below =
      tier === count - 1 ? solid : cleft(solid, new Plane(new Vector3(0, 1, 0), -level(tier + 1)));
    return tier === 0 ? below : cleft(below, new Plane(new Vector3(0, -1, 0), level(tier)));
  });
}

/** Of one piece, which is shown in at most so many tiers. */
export function morselsOf(
  { outline, squashed }: Pick<CutPiece, 'outline' | 'squashed'>,
  whole: { readonly solid: Solid; readonly outline: Outline },
  mostTiers: number,
): Morsel[] {
  const gauge = gaugeOf(outline);
  const standing = cutsRound(outline, whole.outline).reduce(cleft, whole.solid);
  return tiersOf(standing, gauge, mostTiers).flatMap((solid) => {
    const bounds = boundsOf(solid);
    const [middle, size] = [bounds.getCenter(new Vector3()), bounds.getSize(new Vector3())];
    return size.y < LEAST_HEIGHT
      ? []
      : { solid, middle, size, centroid: centroidOf(outline), gauge, squashed };
  });
}
