// The fruit whole, and in halves.
import { type BufferGeometry, Group, type Material, Mesh } from 'three/webgpu';

import { FRUIT_RADIUS, HALF_DEPTH } from '../../../render/citrus/shapes.ts';
import { smooth } from '../../../render/easing.ts';
import type { Portrait } from '../../../render/food/cooked.ts';
import { Figure } from '../../../render/food/figure.ts';
import { stillShade } from '../../../render/food/shade.ts';
import { satin } from '../../../render/modelling/finishes.ts';
import { leafGeometry } from '../../../render/modelling/leaf.ts';
import { assemble, part, placed } from '../../../render/modelling/parts.ts';
import { ellipsoid, puck } from '../../../render/modelling/shapes.ts';
import { sculpted } from '../../../render/modelling/vertices.ts';
import { HALVES, RADIUS } from '../food.ts';

/** How much narrower than it is long each is, and how far its ends are drawn out. */
const FORMS: Readonly<Record<string, { girth: number; nipple: number }>> = {
  lemon: { girth: 0.84, nipple: 0.075 },
  lime: { girth: 0.92, nipple: 0.03 },
};
const ROUND = { girth: 1, nipple: -0.025 };
/** Halves fall open over this many ticks after the cut. */
const PARTING_TICKS = 16;

/** With its stalk toward +y. */
export function wholeGeometry(kind: string): BufferGeometry {
  const { girth, nipple } = FORMS[kind] ?? ROUND;
  const radius = FRUIT_RADIUS * girth;
  return sculpted(ellipsoid([radius, HALF_DEPTH, radius], 48), (point) => {
    point.y += Math.sign(point.y) * nipple * smooth(Math.hypot(point.x, point.z), 0.2, 0);
  });
}

export function stalkGeometry(kind: string): BufferGeometry {
  const top = HALF_DEPTH + (FORMS[kind] ?? ROUND).nipple - 0.008;
  return assemble([
    part(puck(0.042, 0.016, 0.012, 5), satin([112, 138, 52]), [0, top, 0]),
    part(puck(0.015, 0.05, 0.006, 8), satin([122, 112, 58]), [0, top, 0]),
    placed(leafGeometry().scale(0.46, 0.46, 0.46), [0, top + 0.04, 0], [0, 2.4, 0.1]),
  ]);
}

export class Whole extends Figure {
  readonly height: number;
  private readonly fruit = new Group();

  constructor(kind: string, skin: Mesh, stalk: Mesh) {
    super();
    const { girth } = FORMS[kind] ?? ROUND;
    const scale = RADIUS.whole / FRUIT_RADIUS;
    const leaning = new Group().add(skin, stalk);
    // A long one lies on its side.
    leaning.rotation.set(0.25, 0, girth < 1 ? 1.4 : 0.3);
    leaning.scale.setScalar(scale);
    this.height = 2 * scale * Math.min(FRUIT_RADIUS * girth, HALF_DEPTH);
    this.body.add(this.fruit.add(leaning), stillShade(1.05, 1.05 * girth, 0.04, -0.02));
  }

  protected pose(portrait: Portrait): void {
    this.turnOver(this.fruit, portrait);
  }
}

export interface HalfParts {
  readonly dome: readonly [BufferGeometry, Material];
  readonly face: readonly [BufferGeometry, Material];
}

export class Halves extends Figure {
  readonly height = (HALF_DEPTH * RADIUS.half) / FRUIT_RADIUS;
  private readonly halves: Group[];

  constructor({ dome, face }: HalfParts) {
    super();
    this.halves = HALVES.map(({ x }, index) => {
      const [size, turned] = [
        RADIUS.half / FRUIT_RADIUS,
        new Group().add(new Mesh(...dome), new Mesh(...face)),
      ];
      turned.scale.setScalar(size);
      turned.rotation.y = 2 * index;
      const half = new Group().add(turned);
      this.body.add(half, stillShade(1.1 * size, 1.1 * size, x - 0.48, -0.01));
      return half;
    });
  }

  protected pose(portrait: Portrait): void {
    const { item, tick, reducedMotion } = portrait;
    const cutTick = reducedMotion ? undefined : item.was?.at(-1)?.tick;
    const parted = smooth(tick - (cutTick ?? -Infinity), 0, PARTING_TICKS);
    this.halves.forEach((half, index) => {
      const offset = HALVES[index]!.x - 0.5;
      this.turnOver(half, portrait);
      half.children[0]!.position.y = this.height / 2;
      half.position.x = offset * (0.5 + parted / 2);
      half.rotation.z += Math.sign(offset) * (1 - parted) * (Math.PI / 2);
    });
  }
}
