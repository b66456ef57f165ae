import type { BufferGeometry } from 'three/webgpu';

import {
  BAKELITE,
  type Finish,
  glazed,
  RUBBER,
  satin,
  STEEL,
} from '../../../../render/modelling/finishes.ts';
import { assemble, part } from '../../../../render/modelling/parts.ts';
import {
  type Corner,
  puck,
  roundedBox,
  slab,
  tray,
  tube,
} from '../../../../render/modelling/shapes.ts';
import { WALL_Z } from '../../../../render/room/dimensions.ts';
import {
  BODY,
  extraLength,
  LEVER_Y,
  LIP_Y,
  PANEL_X,
  placeX,
  placeXs,
  SILL_Y,
  WINDOW_REACH,
} from './dimensions.ts';
import type { ToasterModel } from './models.ts';

const LINER: Finish = { ...satin([74, 64, 60]), shelter: 0.75, ember: 0.045 };
const LOUVRE_PITCH = 0.125;
const DEPTH = 2 * BODY.front;
const WIDTH = BODY.right - BODY.left;
const MIDDLE_X = (BODY.left + BODY.right) / 2;
const WINDOW_HEIGHT = LIP_Y - SILL_Y;
const WINDOW_Y = (LIP_Y + SILL_Y) / 2;

/** Two cheeks joined by a sill: a U seen from the front. */
function shell(finish: Finish, extra: number): BufferGeometry {
  const top = LIP_Y + 0.03;
  const outline: Corner[] = [
    [BODY.left - extra, BODY.bottom, 0.14],
    [BODY.right, BODY.bottom, 0.14],
    [BODY.right, top, 0.4],
    [WINDOW_REACH, top, 0.12],
    [WINDOW_REACH, SILL_Y, 0.08],
    [-WINDOW_REACH - extra, SILL_Y, 0.08],
    [-WINDOW_REACH - extra, top, 0.12],
    [BODY.left - extra + 0.02, top, 0.2],
  ];
  return part(slab(outline, DEPTH, 0.085), finish);
}

function underside(trim: Finish, extra: number): BufferGeometry[] {
  const feet = [BODY.left - extra + 0.25, BODY.right - 0.25].flatMap((x) =>
    [-0.3, 0.3].map((z) => part(puck(0.1, 0.07, 0.01, 12), RUBBER, [x, 0, z])),
  );
  return [
    ...feet,
    part(tray([WIDTH + extra + 0.03, 0.12, DEPTH + 0.05], 0.16, 0.045), trim, [
      MIDDLE_X - extra / 2,
      0.12,
      0,
    ]),
    part(roundedBox([0.5, 0.045, 0.08], 0.02), BAKELITE, [-extra / 2, 0.125, BODY.front + 0.03]),
  ];
}

/** Its flex, and the socket on the wall. */
function mains(): BufferGeometry[] {
  const flex = tube(
    [
      [1.3, 0.22, -0.4],
      [1.6, 0.05, -0.8],
      [2.05, 0.03, -0.9],
      [2.15, 0.05, -1.35],
      [2, 0.35, WALL_Z + 0.2],
      [2, 0.8, WALL_Z + 0.14],
    ],
    0.028,
    28,
  );
  return [
    part(flex, BAKELITE),
    part(roundedBox([0.62, 0.62, 0.08], 0.08, 0.03), glazed([238, 232, 216]), [2, 0.95, WALL_Z]),
    part(roundedBox([0.28, 0.32, 0.2], 0.1, 0.05), BAKELITE, [2, 0.92, WALL_Z + 0.12]),
  ];
}

/** The rails along each side of the slot, and the lever's track. */
function fittings(trim: Finish, extra: number): BufferGeometry[] {
  const rail = (z: number): BufferGeometry =>
    part(tray([2 * WINDOW_REACH + extra + 0.06, 0.05, 0.22], 0.04, 0.024), trim, [
      -extra / 2,
      LIP_Y - 0.012,
      z,
    ]);
  const trackHeight = LEVER_Y.up - LEVER_Y.down + 0.14;
  const trackY = (LEVER_Y.up + LEVER_Y.down) / 2;
  return [
    rail(0.27),
    rail(-0.27),
    part(roundedBox([0.13, trackHeight + 0.05, 0.03], 0.06), trim, [PANEL_X, trackY, BODY.front]),
    part(roundedBox([0.06, trackHeight, 0.04], 0.03), RUBBER, [PANEL_X, trackY, BODY.front]),
  ];
}

function lining(extra: number): BufferGeometry[] {
  const width = 2 * WINDOW_REACH + extra;
  const count = Math.floor(width / LOUVRE_PITCH);
  const louvres = Array.from({ length: count }, (_, index) => {
    const louvre = roundedBox([0.05, WINDOW_HEIGHT - 0.1, 0.03], 0.02);
    return part(louvre, { ...LINER, ember: 0.085 }, [
      (index - (count - 1) / 2) * LOUVRE_PITCH - extra / 2,
      WINDOW_Y,
      -0.3,
    ]);
  });
  return [
    part(roundedBox([width + 0.1, WINDOW_HEIGHT, 0.06], 0.02), LINER, [
      -extra / 2,
      WINDOW_Y - 0.02,
      -0.34,
    ]),
    part(tray([width, 0.04, 0.7], 0.02, 0.01), { ...LINER, ember: 0.14 }, [-extra / 2, SILL_Y, 0]),
    ...louvres,
  ];
}

function windowFrame(
  { shell: enamel, fittings: trim }: ToasterModel,
  extra: number,
): BufferGeometry[] {
  const [middle, reach] = [-extra / 2, WINDOW_REACH + extra / 2];
  const z = BODY.front - 0.075;
  const post = (side: number): BufferGeometry => {
    const shape = roundedBox([0.045, WINDOW_HEIGHT, 0.06], 0.02);
    return part(shape, trim, [middle + side * (reach - 0.012), WINDOW_Y - 0.01, z]);
  };
  const endPlates = [-1, 1].map((side) => {
    const plate = roundedBox([0.04, WINDOW_HEIGHT - 0.04, 0.7], 0.015);
    const finish = { ...STEEL, shelter: 0.96, ember: 0.24 };
    return part(plate, finish, [middle + side * (reach - 0.01), WINDOW_Y - 0.02, 0]);
  });
  const sill = roundedBox([2 * reach, 0.05, 0.06], 0.022);
  const badge = roundedBox([0.42, 0.07, 0.024], 0.034, 0.011);
  const pips = [-0.1, 0, 0.1].map((x) =>
    part(roundedBox([0.07, 0.024, 0.03], 0.011), enamel, [middle + x, 0.265, BODY.front]),
  );
  return [
    post(-1),
    post(1),
    part(sill, trim, [middle, SILL_Y + 0.012, z]),
    part(badge, trim, [middle, 0.265, BODY.front]),
    ...pips,
    ...endPlates,
  ];
}

/** Between two places of a long toaster: a bridge over the slot, and behind glass a mullion. */
function dividers(trim: Finish, glassSides: boolean, places: number): BufferGeometry[] {
  const mullion = (x: number): BufferGeometry =>
    part(roundedBox([0.04, WINDOW_HEIGHT, 0.06], 0.018), trim, [
      x,
      WINDOW_Y - 0.01,
      BODY.front - 0.075,
    ]);
  return placeXs(places - 1)
    .map((x) => x + placeX(0.5))
    .flatMap((x) => [
      part(tray([0.12, 0.05, 0.6], 0.04, 0.024), trim, [x, LIP_Y - 0.014, 0]),
      ...(glassSides ? [mullion(x)] : []),
    ]);
}

function closedSide(plastic: Finish, extra: number): BufferGeometry[] {
  const panel = roundedBox([2 * WINDOW_REACH + extra + 0.2, WINDOW_HEIGHT + 0.1, 0.2], 0.04);
  const stripes = [0.62, 0.72, 0.82].map((y, index) => {
    const finish = satin([140 + index * 52, 84 + index * 68, 48 + index * 56]);
    return part(roundedBox([1.44 + extra, 0.07, 0.02], 0.01), finish, [
      -extra / 2,
      y,
      BODY.front - 0.04,
    ]);
  });
  return [part(panel, plastic, [-extra / 2, WINDOW_Y - 0.08, BODY.front - 0.14]), ...stripes];
}

/** Everything on the toaster that does not move or glow. */
export function bodyGeometry(
  model: ToasterModel,
  glassSides: boolean,
  hasWall: boolean,
  places: number,
): BufferGeometry {
  const extra = extraLength(places);
  return assemble([
    shell(model.shell, extra),
    ...underside(model.plinth, extra),
    ...fittings(model.fittings, extra),
    ...dividers(model.fittings, glassSides, places),
    ...lining(extra),
    ...(hasWall ? mains() : []),
    ...(glassSides ? windowFrame(model, extra) : closedSide(model.shell, extra)),
  ]);
}
