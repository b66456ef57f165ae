import { mix, texture, vec2, vec3 } from 'three/tsl';
import type { DataTexture, Node } from 'three/webgpu';

import { randomStream } from '../../../../../engine/math/random.ts';
import { lerp } from '../../../../../engine/math/scalar.ts';
import { bakePattern } from '../../../../../render/baking/bake-texture.ts';
import { smooth } from '../../../../../render/easing.ts';
import { clouds } from '../../../../../render/effects/patterns.ts';

const PIXELS = 256;
const BUBBLES = 3200;
const RADIUS_PIXELS = { least: 2, most: 11 } as const;
/** Raising a bubble's rank to this power leaves few large and many small. */
const SIZE_SKEW = 16;

/** Packed bubbles, the large on top: how clear each texel is in red, and its glint in green. */
function bakeLather(): DataTexture {
  const random = randomStream(1, 'lather');
  const clearness = new Float32Array(PIXELS * PIXELS).fill(0.3);
  const glints = new Float32Array(PIXELS * PIXELS);
  for (let rank = 0; rank < BUBBLES; rank++) {
    const size = 0.2 * (rank / BUBBLES) + 0.8 * (rank / BUBBLES) ** SIZE_SKEW;
    const radius = lerp(RADIUS_PIXELS.least, RADIUS_PIXELS.most, size);
    const [middleX, middleY] = [random.whole(PIXELS, 2 * PIXELS), random.whole(PIXELS, 2 * PIXELS)];
    const reach = Math.ceil(radius);
    for (let down = -reach; down <= reach; down++) {
      for (let right = -reach; right <= reach; right++) {
        const [x, y] = [right / radius, down / radius];
        const outward = Math.hypot(x, y);
        const cover = smooth(outward, 1.05, 0.9);
        const pixel = ((middleY + down) % PIXELS) * PIXELS + ((middleX + right) % PIXELS);
        const clear = smooth(outward, 0.92, 0.55) * (0.4 + 0.45 * size + 0.2 * (x + y));
        const glint = smooth(Math.hypot(x + 0.25, y + 0.3), 0.32, 0.1);
        clearness[pixel] = lerp(clearness[pixel]!, clear, cover);
        glints[pixel] = lerp(glints[pixel]!, glint, cover);
      }
    }
  }
  return bakePattern(PIXELS, (texel, x, y) => {
    texel.r = clearness[y * PIXELS + x]!;
    texel.g = glints[y * PIXELS + x]!;
  });
}

const latherMap = bakeLather();

export interface Lather {
  readonly colour: Node<'vec3'>;
  /** 0 on the walls between bubbles, and toward 1 in the middle of a large one. */
  readonly clearness: Node<'float'>;
}

/** Heaving foam over a liquid, in display colours. It repeats every unit of `at`. */
export function lather(
  at: Node<'vec2'>,
  seconds: Node<'float'>,
  froth: Node<'vec3'>,
  liquid: Node<'vec3'>,
): Lather {
  const drifting = at.add(seconds.mul(0.13));
  const heave = clouds(drifting);
  const sunward = clouds(drifting.add(vec2(-0.025, 0.02)));
  const cells = texture(latherMap, at.add(heave.xy.mul(0.03)));
  const shade = sunward.x.sub(heave.x).mul(1.5).add(heave.x.oneMinus().mul(0.22));
  const body = mix(froth, liquid, cells.r.add(shade).saturate());
  return { colour: mix(body, vec3(1), cells.g.mul(0.85)), clearness: cells.r };
}
