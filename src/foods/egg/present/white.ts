// A fried egg's white: thick round the yolk, blistered further out, and lace at its rim. Lengths are in grid widths.
import { float, mix, texture, vec3 } from 'three/tsl';
import type { Node } from 'three/webgpu';

import { cellMap } from '../../../render/food/cells.ts';
import { itemValue } from '../../../render/food/cooked.ts';
import type { FilmLook, FilmPoint } from '../../../render/food/film.ts';
import { mottleMap } from '../../../render/food/mottle.ts';
import { browningRamp, display } from '../../../render/food/ramps.ts';
import { withPepper } from '../../../render/food/seasoning.ts';
import type { Food } from '../../../sim/items/food.ts';
import { hasNote } from '../../../sim/items/liquid.ts';

export const RAW_WHITE = display([232, 214, 156]);
export const YOLK_RADIUS = 0.125;

/** The yolk glows through the white that is next to it. */
const YOLK_GLOW = vec3(0.99, 0.84, 0.52);
const FAT = vec3(1, 0.96, 0.84);
/** Where the thick white ends, and how high it and the thin white stand. */
const THICK = { from: 0.17, to: 0.235, height: 0.02 } as const;
const THIN_HEIGHT = 0.016;

const hasWholeYolk = itemValue(({ item }) => !hasNote(item, 'yolkTick'));

export function whiteLook({ ramp }: Food): FilmLook {
  const [map, cells, fried] = [mottleMap(), cellMap(), browningRamp(ramp)];
  const broadAt = (at: Node<'vec2'>): Node<'float'> => texture(map, at.mul(0.5)).level(float(2)).r;
  const thickAt = ({ at, offset }: FilmPoint): Node<'float'> =>
    offset.length().add(broadAt(at).sub(0.5).mul(0.12)).smoothstep(THICK.from, THICK.to).oneMinus();
  return {
    wander: 0.05,
    edgeReach: 0.06,
    height: (point) =>
      thickAt(point)
        .mul(THICK.height)
        .add(broadAt(point.at.mul(2.2)).sub(0.5).mul(point.set).mul(0.014))
        .add(THIN_HEIGHT)
        .mul(point.depth.mul(-9).exp().oneMinus()),
    surface(fragment) {
      const { at, offset, set, isBack, browning, beneath, edge } = fragment;
      const [coarse, fine] = [texture(map, at.mul(0.8)), texture(map, at.mul(2))];
      const [froth, blisters] = [texture(cells, at.mul(3.1)), texture(cells, at.mul(1.15))];
      const white = set.add(coarse.r.sub(0.5).mul(0.2)).smoothstep(0.25, 0.95).max(isBack);
      const thin = thickAt(fragment).oneMinus();

      const crisp = beneath.smoothstep(0.04, 0.3);
      const frill = edge.mul(coarse.r.mul(2.2).sub(0.1)).add(edge.pow4().mul(0.25)).saturate();
      const walls = froth.r.smoothstep(0.15, 0.6);
      const lace = frill.pow2().mul(walls.mul(0.9).add(0.6)).add(frill.mul(0.25));
      // Left too long, it scorches through wherever it is thin.
      const scorch = beneath
        .smoothstep(0.6, 1.4)
        .mul(thin.mul(0.5).add(0.2))
        .mul(coarse.r.add(frill).smoothstep(0.25, 0.9));
      const above = beneath.mul(lace).max(scorch).max(browning.mul(coarse.r));
      const below = browning.mul(coarse.r.mul(1.2).add(walls.mul(0.4)).add(frill.mul(0.5)));
      const blister = blisters.r
        .div(blisters.a.mul(0.3).add(0.12))
        .smoothstep(0.7, 1.1)
        .oneMinus()
        .mul(blisters.a.step(0.45))
        .mul(thin)
        .mul(white);
      const byYolk = offset
        .length()
        .smoothstep(YOLK_RADIUS - 0.012, YOLK_RADIUS + 0.04)
        .oneMinus()
        .mul(hasWholeYolk)
        .mul(isBack.oneMinus());
      // From beneath, the yolk is a blush under the white.
      const blush = offset
        .length()
        .add(coarse.r.mul(0.05))
        .smoothstep(0.6 * YOLK_RADIUS, 1.4 * YOLK_RADIUS)
        .oneMinus()
        .mul(isBack);
      const cooked = fried(mix(above, below, isBack))
        .mul(mix(vec3(0.975), FAT, thin.mul(coarse.r).mul(crisp)))
        .mul(mix(vec3(1), YOLK_GLOW, byYolk.pow2().max(blush)));
      return {
        colour: withPepper(mix(RAW_WHITE, cooked, white), at),
        slope: froth.gb
          .sub(0.5)
          .mul(crisp.mul(frill).mul(-2))
          .add(blisters.gb.sub(0.5).mul(blister.mul(3)))
          .add(fine.gb.sub(0.5).mul(white.mul(0.1))),
        gloss: mix(1.8, 0.9, white).mul(scorch.oneMinus()),
        openness: float(1),
        // The thin edge fries into holes.
        holed: frill.mul(edge).mul(crisp).mul(froth.a.mul(0.5).add(0.1)).sub(froth.r).sub(0.08),
        opacity: mix(thin.mul(-0.14).add(0.36), 1, white),
      };
    },
  };
}
