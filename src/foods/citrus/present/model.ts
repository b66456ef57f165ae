import { Mesh } from 'three/webgpu';

import {
  type Colours,
  coloursOf,
  faceMaterial,
  skinMaterial,
} from '../../../render/citrus/materials.ts';
import { domeGeometry, faceGeometry, pipGeometry } from '../../../render/citrus/shapes.ts';
import { saucer } from '../../../render/crockery/saucer.ts';
import type { FoodKit, FoodModels, FoodTools } from '../../../render/food/food-model.ts';
import { display } from '../../../render/food/ramps.ts';
import { sleeve } from '../../../render/modelling/shapes.ts';
import { type Food, is } from '../../../sim/items/food.ts';
import { Drink } from './drink.ts';
import { createDrops } from './drops.ts';
import { Halves, stalkGeometry, Whole, wholeGeometry } from './fruit.ts';
import { createTumbler, GLASS, juiceGeometry, juiceMaterial, strawGeometry } from './glass.ts';

const WHEEL = { width: 0.46, thickness: 0.09 };
const CROCKERY = saucer([170, 212, 206]);

/** A slice that is stuck on the rim of the glass. */
function createWheel(colours: Colours): Mesh {
  const wheel = new Mesh(sleeve(0.5, -WHEEL.thickness, 0, 32), skinMaterial(colours));
  const front = new Mesh(faceGeometry(), faceMaterial(colours));
  const back = front.clone().translateY(-WHEEL.thickness).rotateX(Math.PI);
  wheel.add(front, back).scale.setScalar(WHEEL.width);
  wheel.position.set(GLASS.mouth + 0.04, GLASS.rimY + 0.02, 0);
  wheel.rotation.x = 1.15;
  return wheel;
}

function drinkKit(food: Food, colours: Colours, { materials: { prop } }: FoodTools): FoodKit {
  const straw = new Mesh(strawGeometry(), prop);
  straw.position.set(0.1, GLASS.floorY, 0.05);
  straw.rotation.set(-0.2, 0, 0.37);
  const parts = {
    tumbler: createTumbler(),
    juice: new Mesh(juiceGeometry(), juiceMaterial(colours.flesh)),
    pip: new Mesh(pipGeometry(), prop),
    drops: createDrops(colours.flesh, food.outlines),
    wheel: createWheel(colours),
    straw,
  };
  return { crockery: CROCKERY, build: () => new Drink(parts) };
}

export const MODELS: FoodModels = (food, tools) => {
  const { skin, flesh } = coloursOf(food);
  const colours = { skin: display(skin), flesh: display(flesh) };
  if (is(food, 'drink')) return drinkKit(food, colours, tools);
  const peel = skinMaterial(colours);
  if (food.prepared) {
    const parts = {
      dome: [domeGeometry(), peel],
      face: [faceGeometry(), faceMaterial(colours)],
    } as const;
    return { crockery: CROCKERY, swelling: [0, 0, 0], build: () => new Halves(parts) };
  }
  const [whole, stalk] = [wholeGeometry(food.kind), stalkGeometry(food.kind)];
  return {
    crockery: CROCKERY,
    build: () => new Whole(food.kind, new Mesh(whole, peel), new Mesh(stalk, tools.materials.prop)),
  };
};
