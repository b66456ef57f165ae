import { type BufferGeometry, PlaneGeometry } from 'three/webgpu';

import type { Crockery } from '../../../render/crockery/crockery.ts';
import { around, thrown } from '../../../render/crockery/pottery.ts';
import { smooth } from '../../../render/easing.ts';
import { matte, satin } from '../../../render/modelling/finishes.ts';
import { assemble, part } from '../../../render/modelling/parts.ts';
import { type Corner, hoop, tube } from '../../../render/modelling/shapes.ts';
import { sculpted } from '../../../render/modelling/vertices.ts';

const FLOOR_Y = 0.06;
const RIM_Y = 0.34;
/** The basket's radius at its foot and at its rim. */
const RADIUS = { foot: 0.82, rim: 0.96 } as const;
const CANES = [satin([196, 142, 78]), satin([168, 112, 58])] as const;
const WEAVE = { rows: 6, waves: 14, thickness: 0.026 } as const;
/** The paper is a square, turned so that its corners lie over the rim. */
const PAPER = { side: 1.84, checks: 14, yaw: 0.5, levelTo: 0.76, overRimAt: 1.06 } as const;
const INKS = [matte([250, 246, 236]), matte([206, 58, 48])] as const;

function cane(row: number): BufferGeometry {
  const share = (row + 0.5) / WEAVE.rows;
  const radius = RADIUS.foot + share * (RADIUS.rim - RADIUS.foot);
  const ring = sculpted(hoop(radius, WEAVE.thickness, 6 * WEAVE.waves), (point) => {
    const swell = 1 + 0.016 * Math.cos(WEAVE.waves * Math.atan2(point.z, point.x) + Math.PI * row);
    point.set(point.x * swell, point.y + share * (RIM_Y - 0.03), point.z * swell);
  });
  return part(ring, CANES[row % 2]!);
}

/** Level under the food, and then creased up the wall. */
function draped(sheet: BufferGeometry): BufferGeometry {
  return sculpted(sheet, (point) => {
    const out = Math.hypot(point.x, point.z);
    const bearing = Math.atan2(point.z, point.x);
    const climbed = smooth(out, PAPER.levelTo, PAPER.overRimAt);
    const crease = Math.abs(Math.sin(9 * bearing + Math.sin(4 * bearing)));
    const drawnIn = 1 - climbed * (0.13 + 0.03 * crease) - 0.2 * Math.max(out - PAPER.overRimAt, 0);
    const y =
      FLOOR_Y + climbed * (RIM_Y + 0.02 * crease) + 0.25 * Math.max(out - PAPER.overRimAt, 0);
    point.set(point.x * drawnIn, y, point.z * drawnIn);
  });
}

function paper(): BufferGeometry[] {
  const { side, checks, yaw } = PAPER;
  const pitch = side / checks;
  const along = (index: number): number => (index + 0.5) * pitch - side / 2;
  return Array.from({ length: checks * checks }, (_, index) => {
    const [column, row] = [index % checks, Math.floor(index / checks)];
    const check = new PlaneGeometry(pitch, pitch, 3, 3).rotateX(-Math.PI / 2);
    check.translate(along(column), 0, along(row)).rotateY(yaw);
    // Only the border is printed, so that nothing busy is behind the food.
    const isBorder = Math.max(Math.abs(along(column)), Math.abs(along(row))) > side / 2 - 2 * pitch;
    return part(draped(check), INKS[Number(isBorder) * ((column + row) % 2)]!);
  });
}

function shape(): BufferGeometry {
  const base: Corner[] = [
    [RADIUS.foot, 0],
    [RADIUS.foot, FLOOR_Y - 0.01, 0.02],
    [0, FLOOR_Y - 0.01],
  ];
  const twist = (): BufferGeometry =>
    tube(
      [
        [RADIUS.rim - 0.03, RIM_Y - 0.03, -0.09],
        [RADIUS.rim, RIM_Y + 0.01, 0],
        [RADIUS.rim + 0.02, RIM_Y - 0.03, 0.09],
      ],
      0.027,
      4,
    );
  return assemble([
    thrown(base, CANES[1]),
    ...Array.from({ length: WEAVE.rows }, (_, row) => cane(row)),
    ...around(56, (index) => part(twist(), CANES[index % 2]!)),
    ...paper(),
  ]);
}

/** A wicker basket, lined with paper. */
export const BASKET: Crockery = { shape, floorY: FLOOR_Y, well: 0.78, rimY: RIM_Y + 0.06 };
