import type { BufferGeometry } from 'three/webgpu';

import { lerp } from '../../../../engine/math/scalar.ts';
import { matte, satin } from '../../../../render/modelling/finishes.ts';
import { assemble, part } from '../../../../render/modelling/parts.ts';
import { tray } from '../../../../render/modelling/shapes.ts';
import { BOARD_SIZE, BOARD_TOP, GRATE_CENTRE, RIM, SIDE_TABLE } from './layout.ts';

const SLATS = 7;
const SLAT_GAP = 0.05;
const SLAT_THICKNESS = 0.16;
const LEG = 0.3;
const CLEARED_RADIUS = RIM.radius + 0.17;

/** A slatted table of weathered wood, and the board on it. For the timber material. */
export function sideTableGeometry(floorY: number): BufferGeometry {
  const { left, right, back, front } = SIDE_TABLE;
  const middleZ = (back + front) / 2;
  const pitch = (front - back) / SLATS;
  const slats = Array.from({ length: SLATS }, (_, index) => {
    const tone = 1 + 0.06 * Math.sin(index * 2.4);
    const z = lerp(back, front, (index + 0.5) / SLATS);
    const fromBowl = Math.max(z - pitch / 2 - GRATE_CENTRE.z, 0);
    const end = Math.min(
      GRATE_CENTRE.x - Math.sqrt(Math.max(CLEARED_RADIUS ** 2 - fromBowl ** 2, 0)),
      right,
    );
    const slat = tray([end - left, SLAT_THICKNESS, pitch - SLAT_GAP], 0.05, 0.025);
    return part(slat, matte([168 * tone, 140 * tone, 126 * tone]), [
      (left + end) / 2,
      -SLAT_THICKNESS / 2,
      z,
    ]);
  });
  const frame = { ...matte([150, 122, 110]), shelter: 0.45 };
  const trestles = [left + LEG, GRATE_CENTRE.x - CLEARED_RADIUS - LEG].flatMap((x) => [
    part(tray([LEG, 0.4, front - back - 0.2], 0.04, 0.02), frame, [x, -0.37, middleZ]),
    ...[back + LEG, front - LEG].map((z) =>
      part(tray([LEG, -floorY - 0.2, LEG], 0.05, 0.02), frame, [x, floorY / 2 - 0.1, z]),
    ),
  ]);
  const { width, depth } = BOARD_SIZE;
  const board = [
    { inset: 0, proud: -0.004, finish: satin([255, 248, 236]) },
    { inset: 0.12, proud: -0.002, finish: matte([214, 192, 172]) },
    { inset: 0.2, proud: 0, finish: satin([255, 248, 236]) },
  ].map(({ inset, proud, finish }) => {
    const layer = tray([width - inset, BOARD_TOP.y, depth - inset], 0.2, inset ? 0.002 : 0.04);
    return part(layer, finish, [BOARD_TOP.x, BOARD_TOP.y / 2 + proud, BOARD_TOP.z]);
  });
  return assemble([...slats, ...trestles, ...board]);
}
