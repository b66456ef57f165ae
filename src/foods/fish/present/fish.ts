import { Group, type Material, Mesh } from 'three/webgpu';

import type { HobFood } from '../../../stations/hob/rules/setup.ts';
import { type Outline, roundCorners } from '../../../engine/math/geometry.ts';
import { arch } from '../../../render/easing.ts';
import { assemble, placed } from '../../../render/modelling/parts.ts';
import { reshape } from '../../../render/modelling/reshape.ts';
import type { Cooked } from '../../../render/food/cooked.ts';
import type { FoodFrame, FoodModel } from '../../../render/food/food-model.ts';
import { dillGeometry, lemonWedgeGeometry } from '../../../render/food/garnish.ts';
import { dentDepth, flipShare, halfTurns } from '../../../render/food/motion.ts';
import { Shade } from '../../../render/food/shade.ts';
import { FILLET_HEIGHT, filletGeometry } from './fillet-geometry.ts';
import { createFishMaterial } from './fish-material.ts';

// Lengths are in grid widths, and angles in radians.

const FLIP_HEIGHT = 0.6;
const POKE_SQUASH = 0.25;
const SERVED = { z: -0.1, yaw: 0.22 } as const;
const LEMON = { x: 0.2, z: 0.3, yaw: 0.6, length: 0.4 } as const;

/** A mackerel fillet. It is served skin up, with lemon and dill. */
export class Fish implements FoodModel {
  readonly root = new Group();
  private readonly cooked: Cooked;
  private readonly fillet: Mesh;
  private readonly shade = new Shade(1.1, 0.6);
  private readonly garnish: Mesh;
  private outline: Outline = [];
  private bites = 0;

  constructor(cooked: Cooked, prop: Material) {
    this.cooked = cooked;
    this.fillet = new Mesh(undefined, createFishMaterial(cooked));
    const { x, z, yaw, length } = LEMON;
    const wedge = lemonWedgeGeometry().scale(length, length, length);
    const trimmings = assemble([
      placed(wedge, [x, 0, z], [0, yaw, 0]),
      placed(dillGeometry().scale(0.42, 0.42, 0.42), [-0.2, 0.02, 0.28], [0, 2.8, 0]),
    ]);
    const lemonShade = new Shade(0.42, 0.24);
    lemonShade.place(x - 0.02, z - 0.03, yaw, 0.25);
    this.garnish = new Mesh(trimmings, prop).add(lemonShade.mesh);
    this.root.add(this.fillet, this.shade.mesh, this.garnish);
  }

  dress({ outlines }: HobFood): number {
    this.outline = roundCorners(outlines[0]!, 1);
    this.cut(0);
    return FILLET_HEIGHT;
  }

  update({ hob: { food }, tick, cut, immersed, bites }: FoodFrame): void {
    if (bites !== this.bites) this.cut(bites);
    const { fillet } = this;
    const lift = cut ? 0 : FLIP_HEIGHT * arch(flipShare(food, tick));
    const { z, yaw } = cut ? SERVED : { z: 0, yaw: 0 };
    fillet.scale.y = cut ? 1 : 1 - POKE_SQUASH * dentDepth(food, tick);
    fillet.position.set(0, lift + (FILLET_HEIGHT * fillet.scale.y) / 2, z);
    fillet.rotation.set(0, yaw, Math.PI * (cut ? 1 : halfTurns(food, tick)));
    this.cooked.upward.value = Math.cos(fillet.rotation.z);
    this.shade.place(0, z, yaw, lift);
    this.shade.mesh.visible = !immersed;
    this.garnish.visible = cut;
  }

  private cut(bites: number): void {
    this.bites = bites;
    reshape(this.fillet, filletGeometry(this.outline, bites));
  }
}
