import type { BufferGeometry } from 'three/webgpu';

import { randomStream } from '../../../../engine/math/random.ts';
import { clamp } from '../../../../engine/math/scalar.ts';
import {
  BAKELITE,
  BRASS,
  CHROME,
  type Finish,
  glazed,
  matte,
  RUBBER,
  satin,
  STEEL,
} from '../../../../render/modelling/finishes.ts';
import { assemble, part, placed } from '../../../../render/modelling/parts.ts';
import {
  type Corner,
  ellipsoid,
  puck,
  roundedBox,
  slab,
  tray,
} from '../../../../render/modelling/shapes.ts';
import {
  BODY,
  CAVITY,
  CHEEK_PROUD,
  DOOR_LENGTH,
  HINGE,
  onSlope,
  PANEL_X,
  RACK_Y,
  SLOPE,
} from './dimensions.ts';

const ENAMEL = glazed([226, 182, 92]);
const DECK_ENAMEL = glazed([44, 48, 54]);
const FIREBRICK = { columns: 7, rows: 5, joint: 0.035 } as const;
const LINER = { ...satin([70, 58, 52]), shelter: 0.55 };
const PILOT_LIGHT = { ...glazed([120, 40, 16]), ember: 1.6 };
const RACK_WIRES = 15;
const ROOF_VENTS = 13;

const CAVITY_WIDTH = 2 * CAVITY.reach;
const MIDDLE_X = (BODY.left + BODY.right) / 2;
const FOOT_OF_SLOPE = onSlope(0, -0.1, CHEEK_PROUD);
const HEAD_OF_SLOPE = onSlope(0, DOOR_LENGTH + 0.1, CHEEK_PROUD);
const DEPTH = FOOT_OF_SLOPE.z - BODY.back;
const MIDDLE_Z = (FOOT_OF_SLOPE.z + BODY.back) / 2;

/** The oven's outline from the side, `inset` all round, between two values of x. */
function section(from: number, to: number, inset: number, bevel: number): BufferGeometry {
  const outline: Corner[] = [
    [BODY.back + inset, BODY.bottom + inset, 0.14],
    [FOOT_OF_SLOPE.z - inset, BODY.bottom + inset, 0.14],
    [FOOT_OF_SLOPE.z - inset, FOOT_OF_SLOPE.y - inset / 2, 0.18],
    [HEAD_OF_SLOPE.z - inset / 2, HEAD_OF_SLOPE.y - inset, 0.3],
    [BODY.back + inset, HEAD_OF_SLOPE.y - inset, 0.2],
  ];
  return placed(slab(outline, to - from, bevel), [(from + to) / 2, 0, 0], [0, -Math.PI / 2, 0]);
}

function shell(enamel: Finish): BufferGeometry[] {
  const roofDepth = HEAD_OF_SLOPE.z - BODY.back;
  const roofZ = BODY.back + roofDepth / 2;
  const roof = tray([CAVITY_WIDTH + 0.2, 0.14, roofDepth], 0.1, 0.06);
  const vents = Array.from({ length: ROOF_VENTS }, (_, index) => {
    const x = (index - (ROOF_VENTS - 1) / 2) * 0.2;
    return part(tray([0.07, 0.02, 0.42], 0.034, 0.005), BAKELITE, [x, BODY.top - 0.035, roofZ]);
  });
  const apron = roundedBox([CAVITY_WIDTH + 0.2, 0.32, 0.24], 0.1, 0.06);
  return [
    part(section(BODY.left, -CAVITY.reach, 0, 0.08), enamel),
    part(section(CAVITY.reach, BODY.right, 0, 0.08), enamel),
    part(roof, enamel, [0, BODY.top - 0.1, roofZ]),
    part(apron, enamel, [0, 0.31, HINGE.z]),
    part(roundedBox([0.7, 0.09, 0.03], 0.044, 0.012), BRASS, [0, 0.34, HINGE.z + 0.12]),
    ...vents,
  ];
}

function underside(): BufferGeometry[] {
  const feet = [BODY.left + 0.3, BODY.right - 0.3].flatMap((x) =>
    [BODY.back + 0.3, HINGE.z - 0.05].map((z) => part(puck(0.15, 0.12, 0.02), RUBBER, [x, 0, z])),
  );
  const plinth = tray([BODY.right - BODY.left + 0.05, 0.11, DEPTH + 0.06], 0.16, 0.045);
  return [...feet, part(plinth, CHROME, [MIDDLE_X, BODY.bottom + 0.02, MIDDLE_Z])];
}

function lining(): BufferGeometry[] {
  const height = BODY.top - CAVITY.floor - 0.1;
  const backY = CAVITY.floor + height / 2;
  const walls = [-CAVITY.reach, CAVITY.reach].map((x) =>
    part(section(x - 0.015, x + 0.015, 0.1, 0.005), LINER),
  );
  return [
    ...walls,
    part(roundedBox([CAVITY_WIDTH, height, 0.1], 0.02), LINER, [0, backY, CAVITY.back - 0.05]),
    part(tray([CAVITY_WIDTH, 0.06, DEPTH - 0.2], 0.02, 0.01), LINER, [0, CAVITY.floor, MIDDLE_Z]),
  ];
}

function rack(): BufferGeometry[] {
  const finish = { ...STEEL, shelter: 0.5 };
  const [back, front] = [-1.15, 0.98];
  const y = RACK_Y - 0.018;
  const wires = Array.from({ length: RACK_WIRES }, (_, index) => {
    const x = (index - (RACK_WIRES - 1) / 2) * 0.19;
    return part(roundedBox([0.028, 0.028, front - back], 0.014), finish, [
      x,
      y,
      (front + back) / 2,
    ]);
  });
  const rails = [back, front].map((z) =>
    part(tray([CAVITY_WIDTH, 0.04, 0.045], 0.02, 0.012), finish, [0, y, z]),
  );
  return [...wires, ...rails];
}

/** What is let into the slope above the dial: a pilot light and a grille. */
function panel(): BufferGeometry {
  const louvres = [1.72, 1.85, 1.98, 2.11].map((y) =>
    part(roundedBox([0.56, 0.055, 0.02], 0.026), BAKELITE, [0, y, 0]),
  );
  const fittings = assemble([
    part(ellipsoid([0.115, 0.115, 0.03], 16), CHROME, [0, 1.4, 0]),
    part(ellipsoid([0.075, 0.075, 0.06], 14), PILOT_LIGHT, [0, 1.4, 0.01]),
    ...louvres,
  ]);
  return placed(fittings, onSlope(PANEL_X, 0, CHEEK_PROUD).toArray(), [-SLOPE, 0, 0]);
}

/** A deck oven has a stone in place of a rack, and firebrick behind it. */
function masonry(): BufferGeometry[] {
  const random = randomStream(1, 'firebrick');
  const { columns, rows, joint } = FIREBRICK;
  const [width, height] = [CAVITY_WIDTH / columns, (BODY.top - 0.2 - RACK_Y) / rows];
  const bricks = Array.from({ length: rows }, (_, row) => {
    // Every other course starts and ends with half a brick.
    const joints = Array.from({ length: columns + 1 + (row % 2) }, (__, index) =>
      clamp((index - (row % 2) / 2) * width, 0, CAVITY_WIDTH),
    );
    return joints.slice(1).map((right, index) => {
      const left = joints[index]!;
      const fired = random.between(0.8, 1.1);
      const clay = { ...matte([196 * fired, 112 * fired, 76 * fired]), shelter: 0.4 };
      const brick = roundedBox([right - left - joint, height - joint, 0.05], 0.015);
      return part(brick, clay, [
        (left + right) / 2 - CAVITY.reach,
        RACK_Y + (row + 0.5) * height,
        CAVITY.back,
      ]);
    });
  }).flat();
  const stone = { ...matte([206, 176, 132]), shelter: 0.4 };
  const slabs = [-1, 0, 1].map((index) =>
    part(tray([CAVITY_WIDTH / 3 - 0.02, 0.12, 2.5], 0.03, 0.02), stone, [
      (index * CAVITY_WIDTH) / 3,
      RACK_Y - 0.062,
      -0.27,
    ]),
  );
  return [...bricks, ...slabs];
}

/** Everything on the oven that does not move. */
export function bodyGeometry(isDeck: boolean): BufferGeometry {
  const outside = shell(isDeck ? DECK_ENAMEL : ENAMEL);
  return assemble([
    ...outside,
    ...underside(),
    ...lining(),
    ...(isDeck ? masonry() : rack()),
    panel(),
  ]);
}
