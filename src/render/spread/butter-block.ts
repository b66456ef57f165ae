import { BoxGeometry, type BufferGeometry, Vector3 } from 'three/webgpu';

import { lerp } from '../../engine/math/scalar.ts';
import { smooth } from '../easing.ts';
import { blend } from '../modelling/blend.ts';
import type { Finish } from '../modelling/finishes.ts';
import { assemble, placed } from '../modelling/parts.ts';
import { type Corner, lathe } from '../modelling/shapes.ts';
import { moulded } from './moulded.ts';

const BLOCK = { length: 0.52, height: 0.21, width: 0.36 } as const;
/** The radius of its edges, and the shares by which the softest has sunk and spread. */
const BEVEL = { hard: 0.006, soft: 0.085 } as const;
const SLUMP = { down: 0.28, out: 0.3 } as const;

/** For the prop material: pale and matt at a `softness` of -1, and yellow and glossy at 1. */
export function butterFinish(softness: number): Finish {
  const share = (softness + 1) / 2;
  return {
    colour: blend([255, 246, 204], [255, 216, 84], share),
    roughness: lerp(0.9, 0.05, share),
  };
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
