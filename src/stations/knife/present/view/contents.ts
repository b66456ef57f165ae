import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
import { BoxGeometry, type BufferGeometry, RingGeometry, Vector3 } from 'three/webgpu';

import { lerp } from '../../../../engine/math/scalar.ts';
import { smooth } from '../../../../render/easing.ts';
import { assemble, placed } from '../../../../render/modelling/parts.ts';
import { ellipsoid, lathe, type Corner } from '../../../../render/modelling/shapes.ts';
import { sculpted } from '../../../../render/modelling/vertices.ts';

const BLOCK = { length: 0.52, height: 0.21, width: 0.36 } as const;
/** The radius of its edges, and the shares by which the softest has sunk and spread. */
const BEVEL = { hard: 0.006, soft: 0.085 } as const;
const SLUMP = { down: 0.28, out: 0.3 } as const;

/** Moves every vertex, and smooths the surface across its seams. */
function moulded(shape: BufferGeometry, move: (point: Vector3) => void): BufferGeometry {
  return sculpted(mergeVertices(shape.deleteAttribute('uv').deleteAttribute('normal')), move);
}

/** The top of a jarful that a knife has been round. `stiffness` is how well it kept the mark, 0..1. */
export function swirl(radius: number, level: number, stiffness: number): BufferGeometry {
  return moulded(new RingGeometry(0, radius, 40, 14).rotateX(-Math.PI / 2), (point) => {
    const out = point.length() / radius;
    const spiral = Math.sin(out * 9 + Math.atan2(point.z, point.x) + Math.sin(point.x * 11));
    const stirred = spiral * smooth(out, 0, 0.3) * smooth(out, 1, 0.75) * stiffness;
    const meniscus = smooth(out, 0.75, 1.15);
    point.y = level + stirred * 0.026 + meniscus * 0.045;
  });
}

/** A ribbed roll, shaved off the block. */
function curl(): BufferGeometry {
  const ribs = Array.from({ length: 15 }, (_, rib): Corner => {
    const belly = Math.sin(((rib + 2) / 18) * Math.PI);
    return [0.052 * belly + (rib % 2) * 0.007, (rib - 7) * 0.013];
  });
  const roll = lathe([[0.012, -0.07], ...ribs, [0.012, 0.07]], 14);
  return roll.deleteAttribute('uv').rotateX(Math.PI / 2);
}

/** Half a pack with a hollow scraped along its top, standing on `floor`. `softness` is -1..1. */
export function butterBlock(floor: number, softness: number): BufferGeometry {
  const { length, height, width } = BLOCK;
  const bevel = lerp(BEVEL.hard, BEVEL.soft, smooth(softness, -0.8, 1));
  const slump = Math.max(softness, 0);
  const core = new Vector3(length, height, width).divideScalar(2).subScalar(bevel);
  const block = moulded(new BoxGeometry(length, height, width, 22, 8, 18), (point) => {
    const inner = point.clone().clamp(core.clone().negate(), core);
    point.sub(inner).setLength(bevel).add(inner);
    const scraped = smooth(point.x, 0.14, -0.26) * smooth(Math.abs(point.z - 0.02), 0.17, 0.06);
    point.y -= scraped * 0.07 * smooth(point.y, -height / 2, height / 2);
    const foot =
      smooth(point.y, height / 4, -height / 2) * (1 + 0.25 * Math.sin(point.x * 17 + point.z * 13));
    point.x *= 1 + 0.6 * SLUMP.out * slump * foot;
    point.z *= 1 + SLUMP.out * slump * foot;
  });
  const shaving = placed(curl(), [0.15, height / 2 + 0.045, 0.02]);
  const whole = assemble([block, shaving]).translate(0, height / 2, 0);
  return placed(whole.scale(1, 1 - SLUMP.down * slump, 1), [0, floor, 0], [0, 0.4, 0]);
}

/** A full dip as it sits on a blade, about the middle of its base. */
export function dollop(): BufferGeometry {
  return moulded(ellipsoid([0.155, 0.085, 0.108], 26), (point) => {
    const folds = Math.sin(point.x * 30 + point.z * 26) + Math.sin(point.z * 52 - point.x * 9);
    point.y = Math.max(point.y * (1 + folds * 0.18 - point.x * 2), -0.012);
    point.z *= 1 + Math.sin(point.x * 34 - 1.2) * 0.1 - point.x * 1.6;
  });
}
