import { Mesh } from 'three/webgpu';

import { roundCorners } from '../../../engine/math/geometry.ts';
import type { FoodModels } from '../../../render/food/food-model.ts';
import { Joint } from '../../../render/food/joint.ts';
import { Shade } from '../../../render/food/shade.ts';
import { slabGeometry } from '../../../render/food/slab-geometry.ts';
import { BOARD } from './board.ts';
import { carve } from './carving.ts';
import { createSteakMaterial } from './steak-material.ts';

const GRID_METRES = 0.16;
/** Added to every steak, in grid widths, so that even a thin one has a side that can be read. */
const PLUMPNESS = 0.025;

export const MODELS: FoodModels = (food, { atlas, materials }) => {
  const outline = roundCorners(food.outlines[0]!, 1);
  const height = food.thicknessMetres / GRID_METRES + PLUMPNESS;
  const meat = createSteakMaterial(food, atlas, height);
  const whole = slabGeometry(outline, height);
  const carving = carve(outline, height, meat, materials.prop);
  return {
    crockery: BOARD,
    roomOnceCut: { x: 0.5, y: 0.56 },
    // From above, its side alone is too little to go by.
    swelling: [0.3, 4, 0.45],
    build: () => new Joint(height, new Mesh(whole, meat), new Shade(1.16, 0.84), carving.clone()),
  };
};
