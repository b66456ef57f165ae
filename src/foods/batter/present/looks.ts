// Batter dulls as it sets, bubbles open in it, and each side browns in a pattern of its own. Lengths are in grid widths.
import { float, mix, texture, vec2, vec3 } from 'three/tsl';
import type { Node } from 'three/webgpu';

import { flicker } from '../../../render/effects/flicker.ts';
import { bubbles, skewed } from '../../../render/effects/patterns.ts';
import { cellMap } from '../../../render/food/cells.ts';
import { itemValue } from '../../../render/food/cooked.ts';
import type { FilmLook, FilmPoint } from '../../../render/food/film.ts';
import { mottleMap } from '../../../render/food/mottle.ts';
import { quality } from '../../../render/food/qualities.ts';
import { browningRamp, display } from '../../../render/food/ramps.ts';
import type { Food } from '../../../sim/items/food.ts';
import { BUBBLES_OPEN_FROM, noted } from '../../../sim/items/liquid.ts';
import { withSyrup } from './syrup.ts';

/** Thick batter is the paler, for its flour. */
export const BATTER: Node<'vec3'> = mix(
  display([252, 238, 200]),
  display([244, 208, 126]),
  quality('thinness').mul(0.5).add(0.5),
);
const HOLE = vec3(0.78, 0.62, 0.38);
/** Across the grid. */
const BUBBLE_CELLS = { rising: 21, open: 26 } as const;
/** How high a pancake stands as it is poured, how much it rises, and how far its rim lifts once it has been turned. */
const CAKE = { poured: 0.022, risen: 0.03, curl: 0.02 } as const;

const wholeSet = itemValue(({ item }) => noted(item, 'set'));
const isRising = itemValue(({ item, seething = 0 }) => seething > 0 && !item.flipped);
const isOffThePan = itemValue(({ item, plated }) => Math.max(Number(item.flipped), plated));

export function pancakeLook({ ramp }: Food): FilmLook {
  const [map, cells, griddled] = [mottleMap(), cellMap(), browningRamp(ramp)];
  /** It has a round shoulder. */
  const fullness = ({ depth }: FilmPoint): Node<'float'> => depth.mul(-5.5).exp().oneMinus();
  return {
    wander: 0.014,
    edgeReach: 0.04,
    height: (point) =>
      fullness(point).mul(
        point.set.mul(CAKE.risen).add(CAKE.poured).sub(isOffThePan.mul(CAKE.curl)),
      ),
    curl: () => isOffThePan.mul(CAKE.curl),
    surface({ at, offset, set, isBack, browning, beneath, edge }) {
      const [coarse, fine] = [texture(map, at.mul(0.9)), texture(map, at.mul(2.6))];
      const pores = texture(cells, at.mul(5));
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
      const pore = pores.r.smoothstep(0.1, 0.4).oneMinus().mul(pores.a).mul(dull);
      // The first side lay flat on the metal. The second touched it only where it had risen.
      const flat = coarse.r.mul(0.4).add(fine.a.mul(0.1)).add(0.66).sub(pore.mul(0.22));
      const risen = coarse.r
        .add(fine.r.mul(0.5))
        .smoothstep(0.35, 0.9)
        .mul(0.6)
        .add(0.58)
        .sub(holes.body.mul(0.45));
      const side = edge.add(fine.r.sub(0.5).mul(0.3)).smoothstep(0.3, 0.8);
      const marked = browning.mul(mix(risen, flat, isBack)).mul(side.mul(-0.7).add(1));
      // The side that is down shows as a line round its foot.
      const crumb = griddled(marked.max(beneath.mul(edge.smoothstep(0.6, 1)).mul(0.75)));
      const sunken = pit.max(rising.wall.mul(0.3)).max(pore.mul(side).mul(0.7));
      const plain = mix(BATTER, crumb, dull).mul(mix(vec3(1), HOLE, sunken));
      return withSyrup(offset, {
        colour: plain.add(rising.glint.mul(0.1)),
        slope: fine.gb
          .sub(0.5)
          .mul(dull.mul(0.22))
          .add(vec2(rising.wall.mul(0.2))),
        gloss: mix(1.3, 0.12, dull),
        openness: pit.mul(-0.25).add(1),
      });
    },
  };
}

export function crepeLook({ ramp }: Food): FilmLook {
  const [map, cells, griddled] = [mottleMap(), cellMap(), browningRamp(ramp)];
  return {
    wander: 0.02,
    edgeReach: 0.035,
    height: ({ at, depth, set }) =>
      depth
        .min(0.6)
        .mul(0.035)
        .add(texture(map, at.mul(0.45)).level(float(2)).r.mul(set).mul(0.012)),
    surface({ at, depth, set, isBack, browning, beneath, edge }) {
      const [coarse, fine] = [texture(map, at.mul(0.7)), texture(map, at.mul(2.4))];
      const drawn = at.add(vec2(coarse.r, fine.r).mul(0.03));
      const [froth, blisters] = [texture(cells, drawn.mul(4.6)), texture(cells, drawn.mul(1.2))];
      const dull = set.smoothstep(0.55, 0.98).max(isBack);
      // The first side browns as lace, round the bubbles that held it off the pan, and the second in spots on them.
      const lace = froth.r
        .smoothstep(0.15, 0.7)
        .mul(blisters.r.smoothstep(0.1, 0.55).mul(0.6).add(0.4));
      const spots = blisters.r.add(blisters.a.mul(0.3)).smoothstep(0.25, 0.55).oneMinus();
      const pattern = mix(
        spots.mul(0.9).add(fine.r.mul(0.3)).add(0.35),
        lace
          .mul(coarse.r.smoothstep(0.2, 0.8).mul(0.55).add(0.12))
          .add(coarse.r.mul(0.2))
          .add(0.46),
        isBack,
      );
      const rim = edge.smoothstep(0.3, 1).mul(fine.r.add(0.5));
      const marked = browning.mul(pattern).max(beneath.mul(rim));
      const isThin = depth.smoothstep(0.02, 0.1).oneMinus().mul(dull.oneMinus());
      return {
        colour: mix(BATTER.mul(isThin.mul(-0.2).add(1)), griddled(marked), dull),
        slope: fine.gb.sub(0.5).mul(dull.mul(0.25)),
        gloss: mix(1.4, 0.3, dull),
        openness: float(1),
        holed: edge.mul(dull).mul(froth.a).mul(0.4).sub(froth.r).sub(0.05),
      };
    },
  };
}
