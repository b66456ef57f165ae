// An egg out of its shell: in a cup, fried, or scrambled. Lengths are in grid widths.
import { type Group, type Material, Mesh } from 'three/webgpu';

import { smallStoneware } from '../../../render/crockery/stoneware.ts';
import { since, smooth } from '../../../render/easing.ts';
import { itemValue, type Portrait } from '../../../render/food/cooked.ts';
import { CUP, cups, liquidMaterial } from '../../../render/food/cup.ts';
import { type FilmKit, filmKit } from '../../../render/food/film.ts';
import type { FoodKit, FoodTools } from '../../../render/food/food-model.ts';
import { Poured } from '../../../render/food/poured.ts';
import { yolkGeometry, yolkMaterial } from '../../../render/food/yolk.ts';
import type { Food } from '../../../sim/items/food.ts';
import { hasNote, yolkSet } from '../../../sim/items/liquid.ts';
import { BEATEN, beatenLook, curdLumps, HEAP, heapedShare } from './curds.ts';
import { RAW_WHITE, whiteLook, YOLK_RADIUS } from './white.ts';

const STRIPE = [226, 176, 52] as const;
const YOLK = { y: 0.026, inCup: 0.115 } as const;
const WOBBLE = { share: 0.14, radiansPerTick: 0.42, fadingTicks: 26, simmer: 0.018 } as const;

const YOLKS = [yolkGeometry(), yolkGeometry(true)] as const;

class FriedEgg extends Poured {
  private readonly yolks: readonly [inPan: Mesh, inCup: Mesh];

  constructor(cup: Group, white: FilmKit, yolk: Material) {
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
      const radius = size * (place === 0 ? YOLK_RADIUS : YOLK.inCup * (isBroken ? 0.6 : 1));
      yolk.geometry = YOLKS[Number(isBroken)]!;
      yolk.scale.set(1 + wobble, 1 - 1.5 * wobble, 1 - 0.4 * wobble).multiplyScalar(radius);
    });
    this.yolks[0].position.y = isBroken ? 1.3 * YOLK.y : YOLK.y;
    // Face down, it is pressed into the white.
    this.yolks[0].visible = !item.flipped || portrait.flipShare < 0.9;
  }
}

class Scramble extends Poured {
  private readonly lumps: Mesh;

  constructor(cup: Group, sheet: FilmKit, lumps: Mesh) {
    super(cup, sheet, 0.05);
    this.lumps = lumps;
    this.film.add(lumps);
  }

  protected override pose(portrait: Portrait): void {
    super.pose(portrait);
    // Lumps are on top, whichever way up it is.
    this.lumps.scale.y = portrait.item.flipped ? -1 : 1;
    this.height += HEAP.height * heapedShare(portrait);
  }

  protected override platedRadius(portrait: Portrait): number | null {
    return heapedShare(portrait) > 0 ? HEAP.radius : null;
  }
}

export function openedKit(food: Food, { atlas, materials: { prop } }: FoodTools): FoodKit {
  const kit = { crockery: smallStoneware([70, 122, 150]), swelling: [0, 0, 0] } as const;
  if (food.film?.makes === 'curds') {
    const cup = cups(prop, STRIPE, liquidMaterial(BEATEN.raw));
    const [sheet, lumps] = [filmKit(atlas, beatenLook(food)), curdLumps(food, atlas)];
    return {
      ...kit,
      roomOnceCut: { x: HEAP.radius, y: HEAP.radius },
      build: () => new Scramble(cup(), sheet, lumps.clone()),
    };
  }
  const cup = cups(prop, STRIPE, liquidMaterial(RAW_WHITE));
  const white = filmKit(atlas, whiteLook(food));
  const yolk = yolkMaterial(itemValue(({ peaks }) => yolkSet(peaks)));
  return { ...kit, build: () => new FriedEgg(cup(), white, yolk) };
}
