import { uniform } from 'three/tsl';
import { Group, type Material, Mesh } from 'three/webgpu';

import type { HobFood } from '../../../stations/hob/rules/setup.ts';
import { roundCorners } from '../../../engine/math/geometry.ts';
import { arch } from '../../../render/easing.ts';
import type { Cooked } from '../../../render/food/cooked.ts';
import type { FoodFrame, FoodModel } from '../../../render/food/food-model.ts';
import { dentDepth, flipShare, halfTurns } from '../../../render/food/motion.ts';
import { Shade } from '../../../render/food/shade.ts';
import { Carving } from './carving.ts';
import { createJuice } from './juice.ts';
import { steakGeometry } from './steak-geometry.ts';
import { createSteakMaterial, SteakState } from './steak-material.ts';

const GRID_METRES = 0.16;
/** Added to every steak, in grid widths, so that even a thin one has a side that can be read. */
const PLUMPNESS = 0.025;
/** Enough for its ends to clear the pan as it turns, in grid widths. */
const FLIP_HEIGHT = 0.62;
/** How far the deepest poke squashes the whole steak. */
const SQUASH = { down: 0.14, out: 0.035 } as const;

export class Steak implements FoodModel {
  readonly root = new Group();
  private readonly state = new SteakState();
  /** Juice that stood on top when it was carved is on the plate. */
  private readonly spill = uniform(0);
  private readonly whole: Mesh;
  private readonly shade = new Shade(1.16, 0.84);
  private readonly carving: Carving;

  constructor(cooked: Cooked, prop: Material) {
    const meat = createSteakMaterial(cooked, this.state);
    this.whole = new Mesh(undefined, meat);
    this.carving = new Carving(meat, createJuice(this.spill), prop);
    this.root.add(this.whole, this.shade.mesh, this.carving.root);
  }

  dress({ outlines, thicknessMetres }: HobFood): number {
    const outline = roundCorners(outlines[0]!, 1);
    const height = thicknessMetres / GRID_METRES + PLUMPNESS;
    this.state.height.value = height;
    this.whole.geometry.dispose();
    this.whole.geometry = steakGeometry(outline, height);
    this.carving.dress(outline, height);
    return height;
  }

  update({ hob: { food }, tick, cut, immersed }: FoodFrame): void {
    const { state, whole } = this;
    const dent = cut ? 0 : dentDepth(food, tick);
    state.dent.value = dent;
    state.beads.value = cut ? 0 : food.beads;
    this.spill.value = food.beads;
    state.flakes.value = Number(food.salt === 'late');
    state.brine.value = Number(food.salt === 'early');

    const lift = FLIP_HEIGHT * arch(flipShare(food, tick));
    const spread = 1 + SQUASH.out * dent;
    whole.scale.set(spread, 1 - SQUASH.down * dent, spread);
    whole.position.y = lift + (state.height.value * whole.scale.y) / 2;
    whole.rotation.z = Math.PI * halfTurns(food, tick);
    this.shade.place(0, 0, 0, lift);

    whole.visible = !cut;
    this.shade.mesh.visible = !cut && !immersed;
    this.carving.root.visible = cut;
  }
}
