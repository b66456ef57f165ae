import type { BufferGeometry } from 'three/webgpu';

import { PLATE_COLOURS } from '../../../../content/service/plates.ts';
import type { Rgb } from '../../../../engine/math/ramp.ts';
import { GROUND_Y } from '../../../../render/layout.ts';
import {
  BAKELITE,
  CHROME,
  type Finish,
  glazed,
  matte,
  satin,
} from '../../../../render/modelling/finishes.ts';
import { ALONG_X, assemble, FACING_COOK, part } from '../../../../render/modelling/parts.ts';
import { lathe, puck, roundedBox, tray, tube } from '../../../../render/modelling/shapes.ts';
import { seatAt, SHELF, WAITING_RADIUS } from './layout.ts';

const THICKNESS = 0.07;
const BRUSHED: Finish = { colour: [208, 206, 200], roughness: 0.4, metalness: 0.5 };
const COPPER: Finish = { colour: [236, 150, 100], roughness: 0.2, metalness: 0.8 };
const SLATE = satin([78, 78, 84]);
const CORK = matte([194, 150, 100]);
const ENAMEL = glazed([238, 230, 210]);
/** Lit by the heat within. */
const glowing = (colour: Rgb, ember: number): Finish => ({ ...matte(colour), ember });
/** The lamps stand back and lean in, so that a shade never hides a plate from above. */
const LAMP = { y: 1.45, z: SHELF.back + 0.24, tip: -0.45 } as const;

const [LEFT, RIGHT] = SHELF.span;
const [MIDDLE_X, MIDDLE_Z] = [(LEFT + RIGHT) / 2, (SHELF.back + SHELF.front) / 2];
const [LENGTH, DEPTH] = [RIGHT - LEFT, SHELF.front - SHELF.back];
const SEATS = PLATE_COLOURS.map((_, place) => seatAt(place));

/** Each place has a cork mat or a glowing hotplate, and a tab of its colour on the edge. */
function top(isWarm: boolean): BufferGeometry[] {
  const ring = (radius: number): BufferGeometry =>
    lathe(
      [
        [radius, 0],
        [radius - 0.025, 0],
      ],
      24,
    ).scale(1, 1, 0.9);
  const [mat, inlay] = isWarm
    ? [SLATE, glowing([150, 96, 30], 0.8)]
    : [CORK, matte([150, 108, 66])];
  const radii = isWarm ? [0.2, 0.33, 0.46] : [0.48];
  const places = SEATS.flatMap(({ x, z }, place) => [
    part(puck(0.94 * WAITING_RADIUS, 0.006, 0, 24).scale(1, 1, 0.9), mat, [
      x,
      SHELF.top - 0.003,
      z,
    ]),
    ...radii.map((radius) => part(ring(radius), inlay, [x, SHELF.top + 0.006, z])),
    part(roundedBox([0.36, THICKNESS + 0.03, 0.09], 0.003), glazed(PLATE_COLOURS[place]!), [
      x,
      SHELF.top - THICKNESS / 2,
      SHELF.front - 0.03,
    ]),
  ]);
  return [
    part(tray([LENGTH, THICKNESS, DEPTH], 0.06, 0.02), BRUSHED, [
      MIDDLE_X,
      SHELF.top - THICKNESS / 2,
      MIDDLE_Z,
    ]),
    part(roundedBox([LENGTH, 0.2, 0.04], 0.015), BRUSHED, [
      MIDDLE_X,
      SHELF.top + 0.07,
      SHELF.back + 0.02,
    ]),
    part(puck(0.03, LENGTH, 0, 8), CHROME, [LEFT, SHELF.top - 0.02, SHELF.front - 0.02], ALONG_X),
    ...places,
  ];
}

/** Out of doors it overhangs the table, and its back legs stand on the ground. */
function legs(indoors: boolean): BufferGeometry[] {
  const rows = [
    [SHELF.front - 0.14, 0],
    [SHELF.back + 0.14, indoors ? 0 : GROUND_Y - 1],
  ] as const;
  return [LEFT + 0.14, MIDDLE_X, RIGHT - 0.14].flatMap((x) =>
    rows.flatMap(([z, y]) => [
      part(puck(0.04, SHELF.top - THICKNESS - y, 0, 10), CHROME, [x, y, z]),
      part(puck(0.06, 0.06, 0, 10), BAKELITE, [x, y, z]),
    ]),
  );
}

/** It fills the space under the shelf, and glows through its vents. */
function drawer(): BufferGeometry[] {
  const height = SHELF.top - THICKNESS - 0.05;
  const [y, z] = [0.05 + height / 2, SHELF.front - 0.06];
  const vents = SEATS.flatMap(({ x }) =>
    [-0.04, -0.11].map((down) =>
      part(roundedBox([0.8, 0.035, 0.02], 0.003), glowing([120, 70, 20], 1), [x, y + down, z]),
    ),
  );
  return [
    part(roundedBox([LENGTH - 0.1, height, DEPTH - 0.12], 0.02), ENAMEL, [MIDDLE_X, y, MIDDLE_Z]),
    part(puck(0.022, LENGTH - 0.9, 0, 8), CHROME, [LEFT + 0.45, y + 0.06, z + 0.07], ALONG_X),
    ...[LEFT + 0.55, RIGHT - 0.55].map((x) =>
      part(puck(0.02, 0.07, 0, 8), CHROME, [x, y + 0.06, z], FACING_COOK),
    ),
    ...vents,
  ];
}

function lamps(): BufferGeometry[] {
  const shade = (): BufferGeometry =>
    lathe(
      [
        [0.27, -0.34],
        [0.25, -0.2],
        [0.17, -0.07],
        [0.07, -0.02],
        [0.06, 0.08],
        [0, 0.08],
      ],
      16,
    );
  const lining = (): BufferGeometry =>
    lathe(
      [
        [0, -0.4],
        [0.09, -0.38],
        [0.13, -0.32],
        [0.27, -0.34],
      ],
      16,
    );
  const turn = [LAMP.tip, 0, 0] as const;
  return SEATS.flatMap(({ x }) => [
    part(shade(), COPPER, [x, LAMP.y, LAMP.z], turn),
    part(lining(), glowing([255, 220, 130], 1), [x, LAMP.y, LAMP.z], turn),
    part(
      tube(
        [
          [x, SHELF.top, SHELF.back + 0.05],
          [x, LAMP.y - 0.1, SHELF.back + 0.03],
          [x, LAMP.y + 0.16, SHELF.back + 0.13],
          [x, LAMP.y + 0.05, LAMP.z - 0.02],
        ],
        0.02,
        8,
      ),
      CHROME,
    ),
  ]);
}

/** A steel shelf on legs. With the warming drawer it has that under it, and a heat lamp for each place. */
export function shelfGeometry(hasDrawer: boolean, indoors: boolean): BufferGeometry {
  return assemble([
    ...top(hasDrawer),
    ...legs(indoors),
    ...(hasDrawer ? [...drawer(), ...lamps()] : []),
  ]);
}
