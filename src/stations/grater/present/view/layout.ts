// Where things stand at the grater, and the board and the paper that they lie on.
import { type BufferGeometry, Vector3 } from 'three/webgpu';

import { pose } from '../../../../render/cutlery/handling.ts';
import { glazed, matte, satin } from '../../../../render/modelling/finishes.ts';
import { assemble, part } from '../../../../render/modelling/parts.ts';
import { hoop, lathe, puck, sleeve, tray } from '../../../../render/modelling/shapes.ts';

export const BOARD_TOP = new Vector3(-0.75, 0.09, 1.85);
export const BOARD_RADIUS = 0.92;
export const PAPER = { middle: new Vector3(0.5, 0.016, 0.88), width: 0.86 } as const;
export const BLOCK_REST = pose(PAPER.middle, 0.35);
export const GRATER_REST = pose(new Vector3(0.5, 0.04, 1.95), -1.72, 0.03);
const BOTTLE = new Vector3(-1.45, 0, 0.62);

const SLATE = satin([92, 116, 122]);

function bottle(): BufferGeometry[] {
  const at = BOTTLE.toArray();
  const glass = lathe([
    [0, 0],
    [0.2, 0, 0.04],
    [0.2, 0.68, 0.14],
    [0.07, 0.92, 0.1],
    [0.065, 1.22],
    [0, 1.22],
  ]);
  return [
    part(glass, glazed([58, 28, 16]), at),
    part(sleeve(0.204, 0.12, 0.52), matte([232, 128, 40]), at),
    part(sleeve(0.206, 0.26, 0.4), matte([248, 234, 204]), at),
    part(puck(0.078, 0.12, 0.02), satin([232, 128, 40]), [at[0], 1.16, at[2]]),
  ];
}

/** A round of slate with a groove, a square of waxed paper, and a bottle of something brown. */
export function fixturesGeometry(): BufferGeometry {
  const { x, y, z } = BOARD_TOP;
  const { middle, width } = PAPER;
  return assemble([
    part(puck(BOARD_RADIUS, y, 0.03, 56), SLATE, [x, 0, z]),
    part(hoop(BOARD_RADIUS - 0.07, 0.008), satin([64, 84, 90]), [x, y - 0.003, z]),
    part(
      tray([width, 0.008, width], 0.03, 0.003),
      matte([196, 70, 56]),
      [middle.x, 0.004, middle.z],
      [0, -0.1, 0],
    ),
    part(
      tray([width - 0.04, 0.008, width - 0.04], 0.03, 0.003),
      satin([246, 240, 224]),
      [middle.x, 0.012, middle.z],
      [0, 0.12, 0],
    ),
    ...bottle(),
  ]);
}
