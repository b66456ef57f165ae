// Batter dulls as it sets, bubbles open in it, and each side browns in a pattern of its own.
import { float, mix, texture, vec2, vec3 } from 'three/tsl';
import type { Node } from 'three/webgpu';

import { flicker } from '../../../render/effects/flicker.ts';
import { bubbles, skewed } from '../../../render/effects/patterns.ts';
import { itemValue } from '../../../render/food/cooked.ts';
import type { FilmLook } from '../../../render/food/film.ts';
import { mottleMap } from '../../../render/food/mottle.ts';
import { quality } from '../../../render/food/qualities.ts';
import { browningRamp, display } from '../../../render/food/ramps.ts';
import type { Food } from '../../../sim/items/food.ts';
import { BUBBLES_OPEN_FROM, noted } from '../../../sim/items/liquid.ts';

/** Thick batter is the paler, for its flour. */
export const BATTER: Node<'vec3'> = mix(
  display([252, 238, 200]),
  display([244, 208, 126]),
  quality('thinness').mul(0.5).add(0.5),
);
const HOLE = vec3(0.72, 0.56, 0.34);
/** Across the grid. */
const BUBBLE_CELLS = { rising: 21, open: 26 } as const;

const wholeSet = itemValue(({ item }) => noted(item, 'set'));
const isRising = itemValue(({ item, seething = 0 }) => seething > 0 && !item.flipped);

export function pancakeLook({ ramp }: Food): FilmLook {
  const [map, griddled] = [mottleMap(), browningRamp(ramp)];
  return {
    // It rises as it sets, and has a round shoulder.
    height: ({ depth, set }) => depth.mul(-4.5).exp().oneMinus().mul(set.mul(0.03).add(0.026)),
    surface({ at, set, isBack, browning, beneath, edge }) {
      const [coarse, fine] = [texture(map, at.mul(1.2)), texture(map, at.mul(2.6))];
      const top = isBack.oneMinus();
      const opened = wholeSet.smoothstep(BUBBLES_OPEN_FROM - 0.06, BUBBLES_OPEN_FROM + 0.04);
      const gassy = wholeSet.smoothstep(0.1, 0.35).mul(opened.mul(-0.8).add(1)).mul(isRising);
      const rising = bubbles(
        at.mul(BUBBLE_CELLS.rising),
        flicker.mul(0.8),
        gassy.mul(0.5).mul(top),
      );
      const holes = bubbles(skewed(at, BUBBLE_CELLS.open), float(0), opened.mul(0.6).mul(top));
      const pit = holes.body.sub(holes.wall.mul(0.75)).mul(edge.oneMinus());
      const dull = set.smoothstep(0.35, 0.9).max(isBack).max(browning.smoothstep(0, 0.05));
      // The first side lay flat on the metal. The second touched it only where it had risen.
      const flat = coarse.r.mul(0.3).add(fine.a.mul(0.12)).add(0.88);
      const risen = coarse.r
        .add(fine.r.mul(0.5))
        .smoothstep(0.35, 0.9)
        .mul(0.6)
        .add(0.68)
        .sub(holes.body.mul(0.45));
      const marked = browning
        .mul(mix(risen, flat, isBack))
        .mul(edge.smoothstep(0.1, 0.9).mul(-0.75).add(1.06));
      const crumb = griddled(marked.max(beneath.mul(edge.smoothstep(0.6, 1)).mul(top).mul(0.6)));
      const plain = mix(BATTER, crumb, dull).mul(mix(vec3(1), HOLE, pit.max(rising.wall.mul(0.3))));
      return {
        colour: plain.add(rising.glint.mul(0.1)),
        slope: fine.gb
          .sub(0.5)
          .mul(dull.mul(0.22))
          .add(vec2(rising.wall.mul(0.2))),
        gloss: mix(1.3, 0.12, dull),
        openness: pit.mul(-0.25).add(1),
      };
    },
  };
}

export function crepeLook({ ramp }: Food): FilmLook {
  const [map, griddled] = [mottleMap(), browningRamp(ramp)];
  return {
    height: ({ at, depth, set }) =>
      depth
        .min(0.6)
        .mul(0.055)
        .add(texture(map, at.mul(0.45)).r.mul(set).mul(0.008)),
    surface({ at, depth, set, isBack, browning, beneath, edge }) {
      const [coarse, fine] = [texture(map, at.mul(1.3)), texture(map, at.mul(2.4))];
      const dull = set.smoothstep(0.55, 0.98).max(isBack);
      // The first side browns as lace, and the second in spots.
      const veins = coarse.r.add(fine.r.mul(0.4)).sub(0.7).abs().smoothstep(0.02, 0.2).oneMinus();
      const spots = fine.r.add(coarse.r.mul(0.5)).smoothstep(0.72, 0.95);
      const pattern = mix(
        spots.mul(1.1).add(0.5),
        veins.mul(0.6).add(fine.a.mul(0.2)).add(0.55),
        isBack,
      );
      const rim = edge.smoothstep(0.4, 1).mul(fine.a.add(0.6));
      const marked = browning.mul(pattern).max(beneath.mul(rim));
      const isThin = depth.smoothstep(0.02, 0.1).oneMinus().mul(dull.oneMinus());
      return {
        colour: mix(BATTER.mul(isThin.mul(-0.2).add(1)), griddled(marked), dull),
        slope: fine.gb.sub(0.5).mul(dull.mul(0.25)),
        gloss: mix(1.4, 0.2, dull),
        openness: float(1),
        thinnest: fine.a.smoothstep(0.55, 0.8).mul(dull).mul(0.025).add(0.015),
      };
    },
  };
}
