import { Group, type Material, Mesh, Vector3 } from 'three/webgpu';

import { stoneware } from '../../../render/crockery/stoneware.ts';
import type { FoodModels, Seat } from '../../../render/food/food-model.ts';
import { rosemaryGeometry } from '../../../render/food/garnish.ts';
import { Joint } from '../../../render/food/joint.ts';
import { Shade, stillShade } from '../../../render/food/shade.ts';
import type { Food } from '../../../sim/items/food.ts';
import { type Cut, CUTS } from './cuts.ts';
import { createMeatMaterial } from './meat-material.ts';
import { type Plating, PLATINGS } from './platings.ts';

// These lengths are in slice widths, as the seats' are.

/** Pieces past the last seat are stacked on the first ones, this much higher. */
const TIER_HEIGHT = 0.24;
/** The piece that is cut has its root this far in front of the others. */
const CUT_Z = 0.5;
const SPRIG = { at: new Vector3(0.76, 0.17, 0.05), yaw: 1.35, length: 0.62 } as const;

/** The two parts of the piece that the judge cuts open, and a sprig. */
function halve(food: Food, cut: Cut, plating: Plating, meat: Material, prop: Material): Group {
  const scale = food.width * plating.judgedScale;
  const half = cut.shape(food.outlines[0]!, plating.cutAt).scale(scale, scale, scale);
  const length = cut.length * scale * plating.cutAt;
  const sprig = new Mesh(rosemaryGeometry(), prop).rotateY(SPRIG.yaw);
  sprig.position.copy(SPRIG.at);
  sprig.scale.setScalar(SPRIG.length);
  const halves = new Group().add(sprig).translateZ(-CUT_Z / scale);
  halves.scale.setScalar(1 / scale);
  for (const [x, y, z, yaw, lean] of plating.halves) {
    const part = new Mesh(half, meat).rotateY(yaw).rotateZ(lean);
    part.position.set(x, y + (cut.height * scale) / 2, z);
    const shade = stillShade(length + 0.2, cut.width * scale + 0.16, x, z, yaw);
    halves.add(part, shade.translateX(-0.6 * length));
  }
  return halves;
}

export const MODELS: FoodModels = (food, { atlas, materials }) => {
  const [cut, plating] = [CUTS[food.kind]!, PLATINGS[food.kind]!];
  const meat = createMeatMaterial(food, cut, atlas);
  const whole = cut.shape(food.outlines[0]!, 1);
  const halves = halve(food, cut, plating, meat, materials.prop);
  const shade = (): Shade => new Shade(cut.length + 0.26, cut.width + 0.24);
  const seated = (seats: readonly Seat[], length: number, scale: number): Seat[] =>
    Array.from({ length }, (_, index) => {
      const [x, y, z, yaw, lean] = seats[index % seats.length]!;
      const raised = y + TIER_HEIGHT * Math.floor(index / seats.length);
      return [x / food.width, raised / food.width, z / food.width, yaw, lean, scale];
    });
  return {
    swelling: cut.swelling,
    crockery: stoneware([190, 202, 176]),
    build: () => new Joint(cut.height, new Mesh(whole, meat), shade(), halves.clone()),
    plating(count, isServed) {
      const { judged, judgedScale } = plating;
      if (!isServed) return seated(plating.whole, count, 1);
      const front = seated([[0, 0, count > 1 ? CUT_Z : 0, 0, 0]], 1, judgedScale);
      return [...front, ...seated(judged, count - 1, judgedScale)];
    },
  };
};
