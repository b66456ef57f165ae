import { type BufferGeometry, Group, type Material, Mesh } from 'three/webgpu';

import { lerp, progress } from '../../../engine/math/scalar.ts';
import { arch, smooth } from '../../../render/easing.ts';
import { glazed } from '../../../render/modelling/finishes.ts';
import { assemble, LAID_FLAT, part, type Triple } from '../../../render/modelling/parts.ts';
import { type Corner, ellipsoid, slab, tube } from '../../../render/modelling/shapes.ts';
import { crackOf } from '../../../sim/items/dish.ts';
import type { Item } from '../../../sim/items/item.ts';
import { bearingOf } from './glass.ts';
import { DISH } from './dimensions.ts';

// Modelled at the right of the dish, and turned to the part that gave way.

const { inside, outside, rimY, sugarY } = DISH;
const FISSURES: readonly (readonly Triple[])[] = [
  [
    [0.12, sugarY, -0.1],
    [0.27, sugarY, 0.01],
    [0.38, sugarY, -0.04],
    [0.5, sugarY, 0.03],
    [inside, sugarY, 0],
    [inside + 0.01, rimY, 0],
    [inside + 0.06, rimY, 0.035],
    [outside - 0.01, rimY - 0.008, 0.085],
    [inside + 0.05, 0.13, 0.03],
    [inside + 0.02, 0.02, 0.06],
  ],
  [
    [inside + 0.01, rimY, 0],
    [inside + 0.05, rimY, -0.05],
    [outside - 0.02, rimY - 0.008, -0.1],
  ],
  [
    [inside + 0.05, rimY, -0.05],
    [inside + 0.02, rimY, -0.16],
    [inside + 0.01, rimY, -0.25],
  ],
  [
    [inside + 0.06, rimY, 0.035],
    [inside + 0.03, rimY, 0.15],
    [inside + 0.03, rimY - 0.004, 0.27],
  ],
];
const GLASS = glazed([150, 208, 204]);
const CHIP_TICKS = 18;
const SEEP_TICKS = 150;

/** Each fissure is a dark line with the light caught beside it. */
function fissureGeometry(): BufferGeometry {
  const lengths = FISSURES.flatMap((path) => path.slice(1).map((to, index) => [path[index]!, to]));
  return assemble(
    lengths.flatMap((ends) => [
      part(tube(ends, 0.0045, 1), glazed([22, 40, 44])),
      part(tube(ends, 0.0035, 1), glazed([330, 340, 340]), [0, 0, 0.008]),
    ]),
  );
}

function chipGeometry(): BufferGeometry {
  const outline: Corner[] = [
    [-0.07, -0.05],
    [0.08, -0.03],
    [0.03, 0.02],
    [-0.02, 0.09],
  ];
  return part(slab(outline, 0.03, 0.012).scale(0.7, 0.7, 1), GLASS, [0, 0, 0], LAID_FLAT);
}

function seepGeometry(): BufferGeometry {
  const custard = glazed([252, 216, 120]);
  return assemble([
    part(ellipsoid([0.1, 0.022, 0.17]), custard),
    part(ellipsoid([0.08, 0.02, 0.1]), custard, [0.01, 0, 0.11]),
    part(ellipsoid([0.06, 0.018, 0.11]), custard, [-0.03, 0, -0.13]),
  ]);
}

/** A cracked dish: the fissure, the chip that it throws, and the custard that gets out. */
export class Crack {
  readonly root = new Group();
  private readonly chip: Mesh;
  private readonly seep: Mesh;

  constructor(material: Material) {
    const fissure = new Mesh(fissureGeometry(), material);
    this.chip = new Mesh(chipGeometry(), material);
    this.seep = new Mesh(seepGeometry(), material);
    this.seep.position.set(inside + 0.07, 0.01, 0.04);
    this.seep.rotation.z = 0.2;
    this.root.add(fissure, this.chip, this.seep);
  }

  update(item: Item, tick: number): void {
    const crack = crackOf(item);
    this.root.visible = crack !== null;
    if (crack === null) return;
    const flown = progress(tick - crack.tick, 0, CHIP_TICKS);
    this.root.rotation.y = bearingOf(crack.part);
    this.chip.position.set(
      lerp(outside, 0.78, flown),
      lerp(rimY, 0.11, flown) + 0.3 * arch(flown),
      -0.32 * flown,
    );
    this.chip.rotation.set(2 * Math.PI * flown, 2 * flown, 0.25);
    this.seep.scale.setScalar(lerp(0.05, 1, Math.sqrt(smooth(tick - crack.tick, 0, SEEP_TICKS))));
  }
}
