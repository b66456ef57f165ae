import { Group, Mesh, Vector3 } from 'three/webgpu';

import { lerp } from '../../../engine/math/scalar.ts';
import { arch, smooth, Spring } from '../../../render/easing.ts';
import type { Lie, Portrait } from '../../../render/food/cooked.ts';
import { Figure } from '../../../render/food/figure.ts';
import type { FoodModels } from '../../../render/food/food-model.ts';
import { basilGeometry } from '../../../render/food/garnish.ts';
import { layered } from '../../../render/modelling/surfaces.ts';
import { LAYER } from '../../../render/shading/layers.ts';
import { HALVES } from '../food.ts';
import { DISH } from './dish.ts';
import { halfGeometry, RIM_HEIGHT } from './half-geometry.ts';
import { createPoolMaterial, poolGeometry } from './juice.ts';
import { Roasting } from './roasting.ts';
import { createTomatoMaterial } from './tomato-material.ts';

// Lengths are in grid widths.

/** The two rows are shown closer than the grid has them, by this share, to fit a tray. */
const ROW_CLOSENESS = 0.72;
/** Served, one half is heaped on a ring of the others. On another food the grid is smaller. */
const RING_RADIUS = { plate: 0.34, stacked: 0.25 } as const;
const HALF_RADIUS = { plate: 0.2, stacked: 0.1625 } as const;
/** How high the middle half and the basil on it sit, in the halves' radii. */
const HEAPED = { half: 0.42, basil: 1.2 } as const;
/** Plump halves grow across only until they touch, and the rest of their size is in their height. */
const PLUMPEST = 1.1;
const HOP_HEIGHT = 0.2;
/** The share of a move by which the last half has begun it. */
const STAGGER_SHARE = 0.35;
const STACKING_RATE_PER_SECOND = 7;

function staggered(share: number, index: number): number {
  const start = (STAGGER_SHARE * index) / HALVES.length;
  return smooth(share, start, start + 1 - STAGGER_SHARE);
}

/** Halves that cook in two rows, and gather into a rosette on the plate or on another food. */
class Tomatoes extends Figure {
  height = 0;
  private readonly stacking = new Spring(STACKING_RATE_PER_SECOND);

  constructor(
    /** Each holds a half of unit radius, and then its pool. */
    private readonly halves: readonly Group[],
    private readonly basil: Mesh,
  ) {
    super();
    this.body.add(...halves, basil);
  }

  protected override laidOut(): Lie {
    return { top: 0, halfTurns: 0 };
  }

  protected pose(portrait: Portrait): void {
    const { item, food, plated, under, served, seconds, flipShare, halfTurns } = portrait;
    const girth = Math.min(food.thicknessMetres / food.usual.thicknessMetres, PLUMPEST);
    const onFood = this.stacking.follow(under ? 1 : 0, served ? Infinity : seconds);
    const gathered = Math.max(plated, onFood);
    const ring = lerp(RING_RADIUS.plate, RING_RADIUS.stacked, onFood);
    const size = lerp(HALF_RADIUS.plate, HALF_RADIUS.stacked, onFood);
    const inRing = HALVES.length - 1;
    // Turning the grid over mirrors it, so a flip takes each half across the middle.
    const mirror = Math.cos(Math.PI * halfTurns);
    HALVES.forEach(({ x, y, radius }, index) => {
      const half = this.halves[index]!;
      const flown = staggered(gathered, index);
      const seat = new Vector3(0, size * HEAPED.half, 0);
      if (index < inRing) seat.setFromCylindricalCoords(ring, (2 * Math.PI * index) / inRing, 0);
      half.position.set((x - 0.5) * mirror, 0, (0.5 - y) * ROW_CLOSENESS).lerp(seat, flown);
      half.position.y += HOP_HEIGHT * (arch(flown) + arch(staggered(flipShare, index)));
      half.scale.setScalar(lerp(radius * girth, size, flown));
      half.children[0]!.rotation.z = Math.PI * halfTurns;
    });
    this.height = size * (RIM_HEIGHT.fresh + gathered * HEAPED.half);

    const garnished = item.fresh ? 0 : smooth(plated, 0.85, 1);
    this.basil.position.y = size * HEAPED.basil + (1 - garnished) / 2;
    this.basil.scale.setScalar(size);
    this.basil.visible = garnished > 0;
  }
}

export const MODELS: FoodModels = (food, { atlas, materials }) => {
  const roasting = new Roasting(food, atlas);
  const [flesh, juice] = [
    createTomatoMaterial(food, roasting, atlas),
    createPoolMaterial(roasting),
  ];
  const halves = HALVES.map((place, index) => {
    const half = layered(halfGeometry(place, index), flesh, LAYER.topSlice);
    return new Group().add(half, layered(poolGeometry(place), juice, LAYER.shadows));
  });
  const basil = new Mesh(basilGeometry(), materials.prop);
  return {
    crockery: DISH,
    swelling: [0, 1, 0],
    build: () =>
      new Tomatoes(
        halves.map((half) => half.clone()),
        basil.clone(),
      ),
  };
};
