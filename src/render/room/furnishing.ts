import { type BufferGeometry, type Material, Mesh } from 'three/webgpu';

import { BEECH, BRASS, matte, satin } from '../modelling/finishes.ts';
import { assemble, part, placed } from '../modelling/parts.ts';
import { ellipsoid, roundedBox, slab, tray } from '../modelling/shapes.ts';
import { butterDish, canister, mug, preserveJar, teapot } from './crockery.ts';
import { ROOM_REACH, SHELF_Y, WALL_Z, WORKTOP_FRONT_Z, WORKTOP_THICKNESS } from './dimensions.ts';
import { basil, orangeBowl, spoonCrock } from './produce.ts';

export const TEAPOT_X = 3.6;
export const FRUIT_X = 5.65;
const CUPBOARD_WIDTH = 4.6;
const CUPBOARDS = 2 * Math.floor(ROOM_REACH / CUPBOARD_WIDTH) + 1;
const CUPBOARD_PAINT = satin([232, 224, 204]);

function shelf(): BufferGeometry {
  const bracket = (): BufferGeometry =>
    slab(
      [
        [0, 0, 0.02],
        [0, -0.55, 0.04],
        [0.14, -0.5, 0.04],
        [0.2, -0.18, 0.2],
        [0.66, -0.12, 0.04],
        [0.68, 0, 0.02],
      ],
      0.12,
      0.015,
    );
  return assemble([
    part(tray([5.6, 0.14, 0.95], 0.08, 0.03), BEECH, [0, -0.07, 0.45]),
    ...[-2.2, 2.2].map((x) => part(bracket(), BEECH, [x, -0.14, 0], [0, -Math.PI / 2, 0])),
    placed(canister(0.38, 1.05), [-2.05, 0, 0.46]),
    placed(canister(0.33, 0.75), [-1.2, 0, 0.46]),
    placed(preserveJar([226, 160, 36], 0.3, 0.78), [0.1, 0, 0.48]),
    placed(preserveJar([74, 30, 66], 0.27, 0.62), [0.8, 0, 0.5]),
    placed(mug(), [1.95, 0, 0.46], [0, -0.4, 0]),
  ]);
}

// Each thing along the wall is a geometry of its own, so that a close shot culls most.

export function wallShelf(): BufferGeometry {
  return placed(shelf(), [0.2, SHELF_Y, WALL_Z]);
}

export function blueTeapot(): BufferGeometry {
  return placed(teapot([62, 104, 160]).scale(0.85, 0.85, 0.85), [TEAPOT_X, 0, -0.95], [0, 0.25, 0]);
}

/** It is put away in an open kitchen, where it would be taken for food on offer. */
export function fruitBowl(): BufferGeometry {
  return placed(orangeBowl(), [FRUIT_X, 0, -0.65]);
}

/** What stands along the wall on the left, and moves over to make room for a hob. */
export function leftCorner(): BufferGeometry[] {
  return [placed(spoonCrock(), [-4.5, 0, -1.05]), placed(basil(), [-3.15, 0, -0.85])];
}

/** What could be taken for the day's spread, and so is put away when there is a knife or a hob. */
export function breakfastThings(): BufferGeometry[] {
  return [
    placed(preserveJar([158, 26, 40], 0.31, 0.86), [-1.62, 0, -1.15]),
    placed(preserveJar([232, 128, 24], 0.28, 0.62), [-2.05, 0, -0.45], [0, 0.2, 0]),
    placed(mug(), [4.05, 0, 0.5], [0, -0.45, 0]),
    placed(butterDish(), [-3.45, 0, 0.45], [0, 0.3, 0]),
  ];
}

function cupboard(): BufferGeometry {
  const width = CUPBOARD_WIDTH - 0.08;
  const front = (height: number, y: number): BufferGeometry[] => [
    part(roundedBox([width, height, 0.16], 0.003), CUPBOARD_PAINT, [0, y, 0]),
    part(roundedBox([width - 0.7, height - 0.6, 0.1], 0.03), CUPBOARD_PAINT, [0, y, 0.08]),
    part(ellipsoid([0.17, 0.17, 0.12], 10), BRASS, [0, y, 0.28]),
  ];
  return assemble([...front(1.5, -0.85), ...[-3.15, -6.2, -9.25].flatMap((y) => front(2.97, y))]);
}

/** The drawers under the worktop, which a tall screen sees. They are apart, so that most are culled. */
export function cupboards(material: Material): Mesh[] {
  const z = WORKTOP_FRONT_Z - 0.3;
  const unit = cupboard();
  const row = Array.from({ length: CUPBOARDS }, (_, index) => {
    const mesh = new Mesh(unit, material);
    mesh.position.set((index - (CUPBOARDS - 1) / 2) * CUPBOARD_WIDTH, -WORKTOP_THICKNESS, z);
    return mesh;
  });
  const carcass = roundedBox([CUPBOARDS * CUPBOARD_WIDTH, 60, 0.1], 0.02);
  return [...row, new Mesh(part(carcass, matte([84, 68, 54]), [0, -30.2, z - 0.15]), material)];
}
