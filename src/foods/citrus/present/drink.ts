// A glass of juice. On another item it is tipped out, and only the drops stay.
import { Group, Mesh } from 'three/webgpu';

import type { Outline } from '../../../engine/math/geometry.ts';
import { progress } from '../../../engine/math/scalar.ts';
import { smooth } from '../../../render/easing.ts';
import type { Portrait } from '../../../render/food/cooked.ts';
import { Figure } from '../../../render/food/figure.ts';
import { stillShade } from '../../../render/food/shade.ts';
import { reshape } from '../../../render/modelling/reshape.ts';
import { fullnessOf, partOf } from '../../../sim/items/drink.ts';
import { dropsGeometry, middleOf } from './drops.ts';
import { GLASS, levelAt, radiusAt } from './glass.ts';

/** Each is cloned. */
export type DrinkParts = Readonly<
  Record<'tumbler' | 'juice' | 'pip' | 'straw' | 'wheel' | 'drops', Mesh>
>;

const MOST_PIPS = 8;
const GOLDEN_ANGLE = 2.4;
/** In ticks: from when the fruit was taken up, and from when the glass came over the food. */
const SETTING_DOWN = [0, 18] as const;
const POURING = { tipped: [0, 22], fallen: [8, 44], gone: [44, 62] } as const;
/** In seconds from the start of the verdict. */
const GARNISHING = [0.4, 0.9] as const;
const DROPS_HEIGHT = 0.02;

export class Drink extends Figure {
  height = GLASS.rimY;
  private readonly glass = new Group();
  private readonly garnish = new Group();
  private readonly shade = stillShade(0.9, 0.9, 0.07, -0.03);
  private readonly juice: Mesh;
  private readonly drops: Mesh;
  private readonly pips: Mesh[];
  private shownDrops: readonly Outline[] | undefined;

  constructor({ tumbler, juice, pip, straw, wheel, drops }: DrinkParts) {
    super();
    this.juice = juice.clone();
    // Its shape is all in its material.
    this.juice.frustumCulled = false;
    this.drops = new Mesh(drops.geometry.clone(), drops.material);
    this.drops.renderOrder = drops.renderOrder;
    this.pips = Array.from({ length: MOST_PIPS }, () => pip.clone());
    this.garnish.add(straw.clone(), wheel.clone());
    this.glass.add(tumbler.clone(), this.juice, this.garnish);
    this.body.add(this.glass, this.shade, this.drops, ...this.pips);
  }

  protected pose(portrait: Portrait): void {
    const { item, food, served } = portrait;
    const [fullness, outlines] = [fullnessOf(item, food), item.own?.outlines];
    const garnished = served && !outlines ? progress(served.seconds, ...GARNISHING) : 0;
    this.height = outlines ? DROPS_HEIGHT : GLASS.rimY;
    this.shade.visible = !outlines;
    this.juice.visible = fullness > 0;
    this.garnish.visible = garnished > 0 && fullness > 0;
    this.garnish.position.y = 1 - garnished ** 2;
    this.drops.visible = false;
    if (outlines) this.pour(outlines, portrait);
    else this.stand(portrait);

    this.pips.forEach((pip, index) => {
      const drop = outlines?.[index];
      pip.visible = index < partOf(item, 'pips') && (!outlines || this.drops.visible);
      pip.rotation.y = 1.7 * index;
      pip.scale.setScalar(food.usual.width / food.width);
      const radius = 0.75 * radiusAt(fullness) * Math.sqrt((index + 1) / MOST_PIPS);
      pip.position.setFromCylindricalCoords(radius, GOLDEN_ANGLE * index, levelAt(fullness));
      if (drop) pip.position.set(middleOf(drop).x - 0.5, DROPS_HEIGHT, 0.5 - middleOf(drop).y);
    });
  }

  private stand({ item, tick, reducedMotion }: Portrait): void {
    const madeTick = reducedMotion ? undefined : item.was?.at(-1)?.tick;
    const placed = madeTick ? smooth(tick - madeTick, ...SETTING_DOWN) : 1;
    this.glass.visible = true;
    this.glass.position.set(0.6 * (1 - placed), 0, 0);
    this.glass.rotation.z = 0;
    this.glass.scale.setScalar(1);
  }

  private pour(outlines: readonly Outline[], { item, food, tick, reducedMotion }: Portrait): void {
    const ticks = reducedMotion ? Infinity : tick - item.arrivalTick;
    const [tipped, gone] = [smooth(ticks, ...POURING.tipped), smooth(ticks, ...POURING.gone)];
    // Its grid is now as wide as what it lies on.
    const size = food.usual.width / (this.root.parent?.scale.x ?? food.width);
    this.glass.visible = gone < 1;
    this.glass.position.set(0.8 * tipped + gone, 0.9 * tipped + gone, 0).multiplyScalar(size);
    this.glass.rotation.z = 1.75 * tipped;
    this.glass.scale.setScalar(size * (1 - gone));
    this.juice.visible &&= tipped < 1;
    if (outlines.length === 0) return;
    if (outlines !== this.shownDrops) reshape(this.drops, dropsGeometry(outlines));
    this.shownDrops = outlines;
    const fallen = progress(ticks, ...POURING.fallen);
    this.drops.visible = fallen > 0;
    this.drops.position.y = 0.55 * size * (1 - fallen ** 2);
    this.drops.scale.set(fallen, 1, fallen);
  }
}
