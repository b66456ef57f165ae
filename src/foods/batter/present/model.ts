import { float, normalGeometry, positionGeometry, texture } from 'three/tsl';
import { Group, type Material, Mesh } from 'three/webgpu';

import { stoneware } from '../../../render/crockery/stoneware.ts';
import { garnishGeometry } from '../../../render/food/berries.ts';
import type { Portrait } from '../../../render/food/cooked.ts';
import { CUP, cups, liquidMaterial } from '../../../render/food/cup.ts';
import { Figure } from '../../../render/food/figure.ts';
import { type FilmKit, filmKit } from '../../../render/food/film.ts';
import { foodMaterial } from '../../../render/food/food-light.ts';
import type { FoodKit, FoodModels, Seat } from '../../../render/food/food-model.ts';
import { mottleMap } from '../../../render/food/mottle.ts';
import { Poured } from '../../../render/food/poured.ts';
import { quality } from '../../../render/food/qualities.ts';
import { display } from '../../../render/food/ramps.ts';
import type { Food } from '../../../sim/items/food.ts';
import { filmOn } from '../../../sim/items/liquid.ts';
import { BATTER, crepeLook, pancakeLook } from './looks.ts';

// Lengths are in grid widths.

const THICKNESS = { cake: 0.058, sheet: 0.016 } as const;
/** A pancake fills little of its grid, and so is plated larger. */
const PLATED = { scale: 1.48, radius: 0.3 } as const;
const STRIPES = { batter: [196, 84, 60], flour: [150, 106, 72], milk: [50, 92, 152] } as const;
/** An ingredient's grid is narrow, and its cup fills it. */
const INGREDIENT_SCALE = 1.55;
const FLOUR_HEAP = 0.13;

class Ingredient extends Figure {
  readonly height = INGREDIENT_SCALE * CUP.height;

  constructor(cup: Group) {
    super();
    cup.scale.setScalar(INGREDIENT_SCALE);
    this.body.add(cup);
  }

  protected pose({ immersed }: Portrait): void {
    this.body.visible = !immersed;
  }
}

/** The one on top of the judge's stack has berries on it. */
class Pancake extends Poured {
  private readonly garnish: Mesh;

  constructor(cup: Group, film: FilmKit, garnish: Mesh) {
    super(cup, film, THICKNESS.cake);
    this.garnish = garnish;
    this.body.add(garnish);
  }

  protected override pose(portrait: Portrait): void {
    super.pose(portrait);
    this.garnish.visible = portrait.cut && filmOn(portrait.item) !== undefined;
  }

  protected override platedRadius(): number {
    return PLATED.radius;
  }
}

/** In a stack. The judge has the first of them on top. */
function stackOf(thickness: number, scale: number): NonNullable<FoodKit['plating']> {
  return (count, isServed) =>
    Array.from({ length: count }, (_, nth): Seat => {
      const level = isServed ? count - 1 - nth : nth;
      const [x, z] = [0.035 * Math.sin(2.6 * level), -0.012 * level];
      return [x, level * thickness * scale, z, 0, 0, scale];
    });
}

function flourMaterial(): Material {
  const dust = texture(mottleMap(), positionGeometry.xz.mul(1.6));
  return foodMaterial({
    colour: display([250, 245, 232]).mul(dust.a.mul(0.05).add(0.97)),
    normal: normalGeometry,
    slope: dust.gb.sub(0.5).mul(0.8),
    gloss: float(0),
    openness: float(1),
  });
}

function ingredientKit({ gathers }: Food, prop: Material): FoodKit {
  const cup = gathers
    ? cups(prop, STRIPES.flour, flourMaterial(), FLOUR_HEAP)
    : cups(prop, STRIPES.milk, liquidMaterial(display([252, 251, 246])));
  return { build: () => new Ingredient(cup()) };
}

export const MODELS: FoodModels = (food, { atlas, materials: { prop } }) => {
  if (!food.film) return ingredientKit(food, prop);
  const cup = cups(
    prop,
    STRIPES.batter,
    liquidMaterial(BATTER, quality('thinness').mul(-0.5).add(0.5)),
  );
  const isCake = food.film.makes === 'cake';
  const film = filmKit(atlas, (isCake ? pancakeLook : crepeLook)(food));
  const crockery = stoneware(isCake ? [96, 140, 132] : [58, 100, 138]);
  if (!isCake) {
    const plating = stackOf(THICKNESS.sheet, 1.15);
    return {
      crockery,
      ...(food.prepared && { plating }),
      build: () => new Poured(cup(), film, THICKNESS.sheet),
    };
  }
  const berries = garnishGeometry().scale(0.55, 0.55, 0.55).translate(0, THICKNESS.cake, 0);
  return {
    crockery,
    ...(food.prepared && { plating: stackOf(THICKNESS.cake, PLATED.scale) }),
    roomOnceCut: { x: PLATED.radius, y: PLATED.radius },
    build: () => new Pancake(cup(), film, new Mesh(berries, prop)),
  };
};
