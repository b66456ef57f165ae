// An egg out of its shell: in a cup, fried, or scrambled. Lengths are in grid widths.
import { float, mix, texture, vec3 } from 'three/tsl';
import { type Group, type Material, Mesh, type Node } from 'three/webgpu';

import { lerp } from '../../../engine/math/scalar.ts';
import { stoneware } from '../../../render/crockery/stoneware.ts';
import { since, smooth } from '../../../render/easing.ts';
import { itemValue, type Portrait } from '../../../render/food/cooked.ts';
import { CUP, cups, liquidMaterial } from '../../../render/food/cup.ts';
import { type FilmLook, filmMaterial } from '../../../render/food/film.ts';
import type { FoodKit, FoodTools } from '../../../render/food/food-model.ts';
import { mottleMap } from '../../../render/food/mottle.ts';
import { Poured } from '../../../render/food/poured.ts';
import { browningRamp, display } from '../../../render/food/ramps.ts';
import { yolkGeometry, yolkMaterial } from '../../../render/food/yolk.ts';
import type { Food } from '../../../sim/items/food.ts';
import { filmOn, hasNote, noted, yolkSet } from '../../../sim/items/liquid.ts';

const STRIPE = [226, 176, 52] as const;
const RAW_WHITE = display([232, 214, 156]);
const PEPPER = display([48, 36, 28]);
const CHIVE = display([74, 128, 44]);
const BEATEN = {
  raw: display([250, 176, 28]),
  soft: display([255, 208, 72]),
  dry: display([244, 222, 138]),
};
const YOLK = { radius: 0.125, y: 0.012, inCup: 0.115 } as const;
const WOBBLE = { share: 0.14, radiansPerTick: 0.42, fadingTicks: 26, simmer: 0.018 } as const;
/** Curds are gathered into a heap as they are plated. */
const HEAPED = { across: 0.8, up: 2 } as const;

const garnished = itemValue(({ served }) => served !== null);
const specksIn = (mottle: Node<'vec4'>): Node<'float'> =>
  mottle.a.smoothstep(0.84, 0.88).mul(garnished);

function whiteLook({ ramp }: Food): FilmLook {
  const [map, fried] = [mottleMap(), browningRamp(ramp)];
  return {
    height: ({ at, depth, set }) =>
      depth
        .min(0.6)
        .mul(0.085)
        .mul(texture(map, at.mul(0.9)).r.sub(0.5).mul(set).mul(0.7).add(1)),
    surface({ at, depth, set, isBack, browning, beneath, edge }) {
      const [coarse, fine] = [texture(map, at.mul(1.1)), texture(map, at.mul(2.3))];
      const white = set.add(coarse.r.sub(0.5).mul(0.12)).smoothstep(0.3, 0.97).max(isBack);
      const frill = edge
        .add(fine.r.sub(0.5).mul(0.9).mul(edge.smoothstep(0, 0.3)))
        .smoothstep(0.15, 1);
      const lace = beneath.mul(frill).mul(fine.a.mul(1.6).add(0.9));
      const underside = browning.mul(coarse.r.mul(1.5).add(fine.a.mul(0.5)).add(frill.mul(0.5)));
      const cooked = fried(mix(lace.max(browning.mul(coarse.r)), underside, isBack));
      const crisp = beneath.smoothstep(0.05, 0.35).mul(frill);
      return {
        colour: mix(mix(RAW_WHITE, cooked, white), PEPPER, specksIn(fine).mul(0.85)),
        slope: fine.gb.sub(0.5).mul(crisp.mul(1.6).add(white.mul(0.12))),
        gloss: mix(1.6, 0.55, white),
        openness: float(1),
        // The thin edge fries into holes.
        thinnest: fine.a.smoothstep(0.5, 0.75).mul(crisp).mul(0.16).add(0.012),
        opacity: mix(0.24, 1, white).mul(depth.smoothstep(0.01, 0.03)),
      };
    },
  };
}

function curdsLook({ ramp }: Food): FilmLook {
  const [map, fried] = [mottleMap(), browningRamp(ramp)];
  const lumpAt = (at: Node<'vec2'>): Node<'float'> =>
    texture(map, at.mul(1.15)).r.sub(0.5).abs().mul(5).min(1).max(0).sqrt();
  return {
    height: ({ at, depth, curd }) =>
      depth
        .min(1)
        .mul(0.07)
        .mul(mix(1, lumpAt(at).mul(1.5).add(0.35), curd.smoothstep(0.05, 0.6))),
    surface({ at, set, curd, browning, beneath, edge }) {
      const fine = texture(map, at.mul(2.1));
      const lumpy = curd.smoothstep(0.05, 0.6);
      const crease = lumpAt(at).smoothstep(0.2, 0.8).oneMinus().mul(lumpy);
      // What is still liquid lies in the creases.
      const firm = set.sub(crease.mul(set.oneMinus()).mul(1.5)).smoothstep(0.1, 0.7);
      const dry = set
        .smoothstep(0.9, 1)
        .mul(itemValue(({ item }) => noted(item, 'set')).smoothstep(0.85, 0.97));
      const egg = mix(mix(BEATEN.raw, BEATEN.soft, firm), BEATEN.dry, dry);
      const tan = fried(browning.max(beneath.mul(edge.max(lumpy.mul(fine.r))).mul(1.6)));
      const plain = egg.mul(tan).mul(mix(vec3(1), vec3(0.97, 0.84, 0.56), crease));
      return {
        colour: mix(plain, CHIVE, specksIn(texture(map, at.mul(0.9)))),
        slope: fine.gb.sub(0.5).mul(lumpy.mul(0.7).add(dry.mul(0.3))),
        gloss: mix(1.3, 0.1, dry),
        openness: crease.mul(-0.15).add(1),
        thinnest: crease.mul(0.16).add(lumpy.mul(0.04)).add(0.02),
      };
    },
  };
}

const YOLKS = [yolkGeometry(), yolkGeometry(true)] as const;

class FriedEgg extends Poured {
  private readonly yolks: readonly [inPan: Mesh, inCup: Mesh];

  constructor(cup: Group, white: Material, yolk: Material) {
    super(cup, white, 0.05);
    this.yolks = [new Mesh(YOLKS[0], yolk), new Mesh(YOLKS[0], yolk)];
    this.film.add(this.yolks[0]);
    cup.add(this.yolks[1]);
    this.yolks[0].position.y = YOLK.y;
    this.yolks[1].position.y = CUP.level - 0.01;
  }

  protected override pose(portrait: Portrait): void {
    super.pose(portrait);
    const { item, food, tick, peaks, seething = 0, reducedMotion } = portrait;
    const isBroken = hasNote(item, 'yolkTick');
    const size = Math.sqrt(food.draw / food.usual.draw);
    const jolts = [item.arrivalTick, item.pokeTick, item.flipTick].map((began) =>
      since(began, tick),
    );
    const age = Math.min(...jolts.filter((ticks) => ticks >= 0));
    const jolt = Number.isFinite(age) ? WOBBLE.share * Math.exp(-age / WOBBLE.fadingTicks) : 0;
    const runny = reducedMotion || isBroken ? 0 : smooth(yolkSet(peaks), 0.7, 0.15);
    const wobble =
      runny * (jolt + WOBBLE.simmer * seething) * Math.sin(tick * WOBBLE.radiansPerTick);
    this.yolks.forEach((yolk, place) => {
      const radius = size * (place === 0 ? YOLK.radius : YOLK.inCup * (isBroken ? 0.6 : 1));
      yolk.geometry = YOLKS[Number(isBroken)]!;
      yolk.scale.set(1 + wobble, 1 - 1.5 * wobble, 1 - 0.4 * wobble).multiplyScalar(radius);
    });
    this.yolks[0].position.y = isBroken ? 2.2 * YOLK.y : YOLK.y;
    // Face down, it is pressed into the white.
    this.yolks[0].visible = !item.flipped || portrait.flipShare < 0.9;
  }
}

class Scramble extends Poured {
  protected override pose(portrait: Portrait): void {
    const isCurds = filmOn(portrait.item) !== undefined && noted(portrait.item, 'stirred') > 1;
    const heaped = isCurds ? portrait.plated : 0;
    const across = lerp(1, HEAPED.across, heaped);
    this.film.scale.set(across, lerp(1, HEAPED.up, heaped), across);
    super.pose(portrait);
  }
}

export function openedKit(food: Food, { atlas, materials: { prop } }: FoodTools): FoodKit {
  const kit = { crockery: stoneware([70, 122, 150]), swelling: [0, 0, 0] } as const;
  if (food.film?.makes === 'curds') {
    const [cup, curds] = [
      cups(prop, STRIPE, liquidMaterial(BEATEN.raw)),
      filmMaterial(atlas, curdsLook(food)),
    ];
    return { ...kit, build: () => new Scramble(cup(), curds, 0.06) };
  }
  const [cup, white] = [
    cups(prop, STRIPE, liquidMaterial(RAW_WHITE)),
    filmMaterial(atlas, whiteLook(food)),
  ];
  const yolk = yolkMaterial(itemValue(({ peaks }) => yolkSet(peaks)));
  return { ...kit, build: () => new FriedEgg(cup(), white, yolk) };
}
