// What is sprinkled on a plate for the judge. `at` is in grid widths, and `reach` is 0 where none falls.
import { float, mix, texture } from 'three/tsl';
import type { Node } from 'three/webgpu';

import { itemValue } from './cooked.ts';
import { mottleMap } from './mottle.ts';
import { display } from './ramps.ts';

type Sprinkler = (colour: Node<'vec3'>, at: Node<'vec2'>, reach?: Node<'float'>) => Node<'vec3'>;

const isServed = itemValue(({ served }) => served !== null);

/** Specks lie wherever a mottle of this `fineness` is above a `rarity`. */
function sprinkler(speck: Node<'vec3'>, fineness: number, rarity: number): Sprinkler {
  return (colour, at, reach = float(1)) => {
    const specks = texture(mottleMap(), at.mul(fineness)).a.smoothstep(rarity, rarity + 0.03);
    return mix(colour, speck, specks.mul(isServed).mul(reach));
  };
}

export const withHerbs = sprinkler(display([62, 120, 36]), 0.65, 0.8);
export const withPepper = sprinkler(display([70, 52, 38]), 2, 0.85);
