import { Group, type Material, Mesh } from 'three/webgpu';

import { FOOD_CELLS } from '../../../sim/items/inside.ts';
import { celsius } from '../../../heat/core.ts';
import { lerp } from '../../../engine/math/scalar.ts';
import { saucer } from '../../../render/crockery/saucer.ts';
import { arch, smooth } from '../../../render/easing.ts';
import type { Portrait } from '../../../render/food/cooked.ts';
import { Figure } from '../../../render/food/figure.ts';
import type { FoodModels } from '../../../render/food/food-model.ts';
import { Shade, stillShade } from '../../../render/food/shade.ts';
import { eggCupGeometry, SEAT_Y } from './egg-cup.ts';
import {
  CUT_HEIGHT,
  EGG,
  faceGeometry,
  poolGeometry,
  shellGeometry,
  shellPartGeometry,
} from './egg-geometry.ts';
import { createEggMaterials, type EggMaterials } from './egg-materials.ts';

// Lengths are in grid widths, and angles in radians.

/** Turned partly side on, so that its point shows. */
const RESTING_YAW = -0.75;
const FLIP_HEIGHT = 0.4;
/** For the judge: how large it is, where the cup stands, and where the top and a spill lie from that. */
const SERVED = { scale: 1.25, x: -0.4, z: 0 } as const;
const CAP = { x: 0.72, z: 0.22, tilt: 0.3, yolk: 0.5 } as const;
const SPILL = { x: 0.16, z: 0.44 } as const;
const YOLK_CELL = (FOOD_CELLS - 1) / 2;

/** It stands in a cup on the plate, and has its top taken off for the judge. */
class Egg extends Figure {
  height = 2 * EGG.radius;
  private readonly whole: Mesh;
  private readonly shade = new Shade(0.86, 1.08);
  private readonly cup: Mesh;
  private readonly topped = new Group();
  private readonly pool: Mesh;

  constructor(materials: EggMaterials, prop: Material) {
    super();
    this.whole = new Mesh(shellGeometry(), materials.shell);
    this.whole.rotation.order = 'YXZ';
    this.cup = new Mesh(eggCupGeometry(), prop);
    const opened = (part: 'body' | 'cap'): Group => {
      const side = part === 'body' ? 1 : -1;
      const shell = new Mesh(shellPartGeometry(part), materials.shell);
      shell.translateY(-side * CUT_HEIGHT).rotateX((side * Math.PI) / 2);
      // The yolk is painted at one size, so a face that is modelled larger shows less of it.
      const yolk = part === 'body' ? 1 : CAP.yolk;
      const face = new Mesh(faceGeometry().scale(1 / yolk, 1, 1 / yolk), materials.face);
      face.scale.setScalar(yolk);
      return new Group().add(shell, face);
    };
    const cap = opened('cap').rotateX(CAP.tilt);
    cap.position.set(CAP.x, EGG.halfLength - CUT_HEIGHT - 0.005, CAP.z);
    this.pool = new Mesh(poolGeometry(), materials.spiltYolk);
    this.pool.position.set(SPILL.x, 0, SPILL.z);
    this.topped.add(opened('body').translateY(SEAT_Y + CUT_HEIGHT), cap, this.pool);
    this.topped.add(stillShade(0.8, 0.8, CAP.x, CAP.z));
    this.body.add(this.whole, this.shade.mesh, this.cup, this.topped);
  }

  protected pose(portrait: Portrait): void {
    const { cut, peaks, plated, under, lift } = portrait;
    const cupped = under ? 0 : plated;
    const whole = lerp(2 * EGG.radius, SEAT_Y + EGG.halfLength, cupped);
    this.height = cut ? SERVED.scale * (SEAT_Y + CUT_HEIGHT) : whole;
    this.whole.visible = !cut;
    this.topped.visible = cut;
    this.body.scale.setScalar(cut ? SERVED.scale : 1);
    this.body.position.setX(cut ? SERVED.x : 0).setZ(cut ? SERVED.z : 0);
    this.cup.visible = cupped > 0;
    this.cup.scale.setScalar(cupped);
    this.cup.position.y = cut ? 0 : -lift;
    this.jiggle(portrait, cupped);
    // An unset yolk runs out as the top comes off.
    const run = smooth(peaks[YOLK_CELL]!, celsius(64.5), celsius(58));
    this.pool.visible = run > 0;
    this.pool.scale.setScalar(lerp(0.1, 0.24, run));
  }

  private jiggle(portrait: Portrait, cupped: number): void {
    const { tick, immersed, seething = 0, flipShare, halfTurns, dent } = portrait;
    const boil = immersed ? seething : 0;
    const wave = (radiansPerTick: number): number => boil * Math.sin(tick * radiansPerTick);
    const lift = FLIP_HEIGHT * arch(flipShare) + 0.05 * Math.abs(wave(0.29));
    // A shell does not dent, so a poke rocks it.
    const rock = 0.3 * dent * Math.sin(tick * 0.3);
    const roll = Math.PI * halfTurns + 0.2 * wave(0.17) + rock;
    const pitch = 0.07 * wave(0.37) + (cupped * Math.PI) / 2;
    this.whole.position.set(
      0.03 * wave(0.13),
      lerp(EGG.radius, SEAT_Y, cupped) + lift,
      0.025 * wave(0.21),
    );
    this.whole.rotation.set(pitch, RESTING_YAW + 0.14 * wave(0.07), roll);
    this.shade.place(0.03, 0.02, RESTING_YAW, lift);
  }
}

export const MODELS: FoodModels = (food, tools) => {
  if (food.film) return import('./opened.ts').then(({ openedKit }) => openedKit(food, tools));
  const materials = createEggMaterials(food, tools.atlas);
  return {
    crockery: saucer([150, 196, 214]),
    roomOnceCut: { x: 0.98, y: 0.8 },
    build: () => new Egg(materials, tools.materials.prop),
  };
};
