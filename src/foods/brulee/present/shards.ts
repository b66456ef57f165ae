import { BufferGeometry, Matrix4, ShapeUtils, Vector2, Vector3 } from 'three/webgpu';

import { type Random, randomStream } from '../../../engine/math/random.ts';
import { lerp } from '../../../engine/math/scalar.ts';
import { withPoses } from '../../../render/modelling/morph.ts';
import { assemble } from '../../../render/modelling/parts.ts';
import { geometryOf } from '../../../render/modelling/vertices.ts';
import { CRUST_THICKNESS, DISH, SPOON_LIFT, SPOONFUL } from './dimensions.ts';

// The crust is cut as glass breaks: rays from the blow, and rings that cross them. Whole, the pieces
// meet without a seam. Points in the plane are (x, z).

const RAYS = 10;
const ARC_STEPS = 7;
/** Each ring from the blow outward: how far its shards tip, in radians, and the gap round them. */
const RINGS = [
  { tip: 0.5, gap: 0.008 },
  { tip: 0.3, gap: 0.009 },
  { tip: 0.03, gap: 0.0035 },
] as const;
const BLOW = new Vector2(SPOONFUL.x, SPOONFUL.z);

interface Shard {
  readonly outline: Vector2[];
  readonly ring: number;
}

/** Where one crack starts, crosses each ring, and meets the glass. */
function ray(index: number, random: Random): Vector2[] {
  const bearing = ((index + random.between(-0.3, 0.3)) * 2 * Math.PI) / RAYS;
  const outward = (reach: number, veer: number): Vector2 =>
    new Vector2(reach, 0)
      .rotateAround(new Vector2(), bearing + random.between(-veer, veer))
      .add(BLOW);
  const inner = outward(SPOONFUL.radius * random.between(0.8, 1.15), 0);
  const middle = outward(SPOONFUL.radius * random.between(1.6, 2.3), 0.1);
  return [BLOW, inner, middle, outward(DISH.inside, 0.12).setLength(DISH.inside)];
}

function arc(from: Vector2, to: Vector2): Vector2[] {
  return Array.from({ length: ARC_STEPS + 1 }, (_, step) =>
    from
      .clone()
      .lerp(to, step / ARC_STEPS)
      .setLength(DISH.inside),
  );
}

function shatter(random: Random): Shard[] {
  const rays = Array.from({ length: RAYS }, (_, index) => ray(index, random));
  return rays.flatMap((here, index) => {
    const next = rays[(index + 1) % RAYS]!;
    const shards = [
      { ring: 1, outline: [here[1]!, here[2]!, next[2]!, next[1]!] },
      { ring: 2, outline: [here[2]!, ...arc(here[3]!, next[3]!), next[2]!] },
    ];
    // The pieces under the spoon are two rays wide.
    const fan = [BLOW, here[1]!, next[1]!, rays[(index + 2) % RAYS]![1]!];
    return index % 2 === 0 ? [...shards, { ring: 0, outline: fan }] : shards;
  });
}

/** A flat-shaded plate. `edge` is 1 on its broken sides. */
function plate({ outline }: Shard): BufferGeometry {
  const corner = (index: number, depth: number): number[] => {
    const { x, y } = outline[index % outline.length]!;
    return [x, DISH.sugarY - depth * CRUST_THICKNESS, y];
  };
  const top = ShapeUtils.triangulateShape(outline, []).flatMap((face) =>
    face.toReversed().map((index) => corner(index, 0)),
  );
  const sides = outline.flatMap((_, at) => {
    const [here, next] = [corner(at, 0), corner(at + 1, 0)];
    return [here, next, corner(at, 1), next, corner(at + 1, 1), corner(at, 1)];
  });
  return geometryOf([
    ...top.map((position) => ({ position, edge: [0] })),
    ...sides.map((position) => ({ position, edge: [1] })),
  ]);
}

/** Parts a shard from its neighbours, and tips it about a line across the way to the blow. */
function knock({ outline, ring }: Shard, random: Random): Matrix4 {
  const { tip, gap } = RINGS[ring]!;
  const middle = outline
    .reduce((total, point) => total.add(point), new Vector2())
    .divideScalar(outline.length);
  const size = Math.sqrt(Math.abs(ShapeUtils.area(outline)));
  const away = middle.clone().sub(BLOW).normalize();
  const axis = new Vector3(-away.y, 0, away.x).applyAxisAngle(
    new Vector3(0, 1, 0),
    random.between(-0.7, 0.7),
  );
  const angle = tip * random.between(ring === 0 ? -1 : 0.1, 1);
  const pivot = new Vector3(middle.x, DISH.sugarY, middle.y);
  const kept = 1 - (2 * gap) / size;
  return new Matrix4()
    .makeTranslation(pivot.clone().setY(pivot.y + lerp(0, 0.25 * size, Math.abs(angle))))
    .multiply(new Matrix4().makeRotationAxis(axis, angle))
    .scale(new Vector3(kept, 1, kept))
    .multiply(new Matrix4().makeTranslation(pivot.negate()));
}

/** The whole crust, with two poses to blend in: cracked, and with a spoonful lifted out. */
export function crustGeometry(): BufferGeometry {
  const random = randomStream(4, 'shards');
  const shards = shatter(random);
  const cracked = shards.map((shard) => plate(shard).applyMatrix4(knock(shard, random)));
  const lifted = shards.map((shard) =>
    shard.ring === 0 ? plate(shard).translate(...SPOON_LIFT.toArray()) : plate(shard),
  );
  return withPoses(assemble(shards.map(plate)), assemble(cracked), assemble(lifted));
}
