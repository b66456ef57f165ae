// A whole fruit or vegetable as a solid, with its stalk and leaves.
import { SplineCurve, Vector2, Vector3 } from 'three/webgpu';

import { SLICE_METRES } from '../../../sim/items/chopped.ts';
import { girthAt } from '../figure.ts';
import type { Produce } from '../food.ts';
import type { Look, Stalk } from './look.ts';
import { type Solid, STUFF, turned } from './solid.ts';

const TURN = 2 * Math.PI;
const DETAIL = { body: [26, 28], trim: [5, 6] } as const;

/** Half its extent along each axis, in its grid's widths. */
export function radiiOf({ lengthMetres, thicknessMetres, breadthMetres, width }: Produce): Vector3 {
  const metres = new Vector3(lengthMetres, thicknessMetres, breadthMetres);
  return metres.divideScalar(2 * width * SLICE_METRES);
}

/** In its own radii. */
function lying(
  food: Produce,
  { swell, ends = [0, 0] }: Look,
  along: number,
  round: number,
): Vector3 {
  const x = -Math.cos(Math.PI * along);
  const angle = TURN * round;
  const girth = girthAt(food, x);
  const radius = girth * (1 + (swell?.(x, angle) ?? 0));
  const drawnOut = ends[x < 0 ? 0 : 1] * Math.exp(-14 * girth * girth) * Math.sign(x);
  return new Vector3(x + drawnOut, radius * Math.cos(angle), radius * Math.sin(angle));
}

function standing(profile: SplineCurve, along: number, round: number): Vector3 {
  const { x: radius, y } = profile.getPoint(along);
  return new Vector3(radius * Math.sin(TURN * round), y, radius * Math.cos(TURN * round));
}

/** A tapering, flattened tube that bends through three points. */
function sprig(
  points: readonly [Vector3, Vector3, Vector3],
  widthAt: (along: number) => number,
  flatness: number,
): Solid {
  const [root, bend, tip] = points;
  const way = tip.clone().sub(root).normalize();
  const side = new Vector3(1, 0.03, 0.02).cross(way).normalize();
  const up = way.clone().cross(side).multiplyScalar(flatness);
  const pointAt = (along: number, round: number): Vector3 =>
    root
      .clone()
      .lerp(bend, along)
      .lerp(bend.clone().lerp(tip, along), along)
      .addScaledVector(side, widthAt(along) * Math.cos(TURN * round))
      .addScaledVector(up, widthAt(along) * Math.sin(TURN * round));
  return turned(pointAt, DETAIL.trim, STUFF.trim);
}

function trimOf(
  { end, length, radius, leaves = 0, reach = 0 }: Stalk,
  radii: Vector3,
  { ends = [0, 0] }: Look,
): Solid {
  const rootX = radii.x * (1 + ends[end < 0 ? 0 : 1]) - radius;
  const at = (x: number, y = 0, z = 0): Vector3 => new Vector3(end * x, y, z);
  const stalk = sprig(
    [at(rootX), at(rootX + 0.7 * length), at(rootX + length, 0.35 * length, 0.1 * length)],
    (along) => (along > 0.99 ? 0.001 : radius * (1 - 0.25 * along)),
    1,
  );
  const sepals = Array.from({ length: leaves }, (_, leaf) => {
    const angle = (TURN * leaf) / leaves + 0.3;
    const out = (x: number, share: number): Vector3 =>
      at(x, share * reach * Math.cos(angle), share * reach * Math.sin(angle));
    const widthAt = (along: number): number =>
      0.16 * reach * Math.sin(Math.PI * (0.25 + 0.74 * along));
    return sprig(
      [out(rootX + radius, 0), out(radii.x * 1.08, 0.45), out(radii.x * 0.97, 1)],
      widthAt,
      0.25,
    );
  });
  return [stalk, ...sepals].flat();
}

export function wholeSolid(food: Produce, look: Look): Solid {
  const radii = radiiOf(food);
  const profile = look.upright && new SplineCurve(look.upright.map(([x, y]) => new Vector2(x, y)));
  const pointAt = (along: number, round: number): Vector3 =>
    (profile ? standing(profile, along, round) : lying(food, look, along, round)).multiply(radii);
  return [
    ...turned(pointAt, DETAIL.body, STUFF.skin),
    ...(look.stalk ? trimOf(look.stalk, radii, look) : []),
  ];
}
