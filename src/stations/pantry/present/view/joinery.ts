// The dresser itself. Its shade is painted on, since nothing in it moves.
import { type BufferGeometry, PlaneGeometry } from 'three/webgpu';

import type { Rgb } from '../../../../engine/math/ramp.ts';
import { smooth } from '../../../../render/easing.ts';
import { painted, shaded } from '../../../../render/larder/morsels.ts';
import {
  BRASS,
  CHINA,
  type Finish,
  glazed,
  matte,
  satin,
} from '../../../../render/modelling/finishes.ts';
import { blend } from '../../../../render/modelling/blend.ts';
import {
  assemble,
  FACING_COOK,
  LAID_FLAT,
  part,
  placed,
} from '../../../../render/modelling/parts.ts';
import {
  type Corner,
  ellipsoid,
  puck,
  roundedBox,
  slab,
  tray,
} from '../../../../render/modelling/shapes.ts';
import {
  BACK_Z,
  COUNTER_SIZE,
  COUNTER_TOP,
  LEFT,
  MIDDLE_X,
  RAIL,
  RIGHT,
  RISE,
  SHELF_DEPTH,
  SIDE_THICKNESS,
  SIGN,
  type Tier,
  WIDTH,
} from './layout.ts';

const PAINT = satin([92, 138, 122]);
const TRIM = satin([112, 156, 138]);
const BOARDING: Rgb = [78, 122, 112];
const BOARDS = 30;
const DRAWERS = 4;
const SCALLOPS = 24;
/** The cornice overhangs, so the top shelf needs more room than the others. */
const TOP_RISE = 1.6;
const OUTER_WIDTH = WIDTH + 2 * SIDE_THICKNESS;

export const topOf = ([highest]: readonly Tier[]): number => highest!.y + TOP_RISE;

/** Seen from the right, with a bracket's curve down to each shelf. */
function side(tiers: readonly Tier[], x: number): BufferGeometry {
  const steps = tiers.flatMap(({ y, frontZ }, index): Corner[] => [
    [-(tiers[index - 1]?.frontZ ?? frontZ - 0.45) - 0.06, y + 0.36, 0.3],
    [-frontZ - 0.14, y + 0.22, 0.16],
  ]);
  const corners: Corner[] = [
    [-BACK_Z + 0.1, 0, 0.02],
    [-BACK_Z + 0.1, topOf(tiers), 0.02],
    [-tiers[0]!.frontZ, topOf(tiers), 0.02],
    ...steps,
    [-tiers.at(-1)!.frontZ - 0.14, 0, 0.02],
  ];
  return part(slab(corners, SIDE_THICKNESS, 0.012), TRIM, [x, 0, 0], [0, Math.PI / 2, 0]);
}

/** Tongue and groove, darker under the shelf above. */
function boarding({ y, frontZ }: Tier, level: number): BufferGeometry {
  const height = level === 0 ? TOP_RISE : RISE;
  const width = WIDTH / BOARDS;
  const boards = Array.from({ length: BOARDS }, (_, index) => {
    const tone = matte(blend(BOARDING, [52, 92, 88], ((index * 7) % 5) / 14));
    const board = new PlaneGeometry(width - 0.025, height, 1, 4);
    return part(board, tone, [LEFT + (index + 0.5) * width, 0, 0.01]);
  });
  const grooves = part(new PlaneGeometry(WIDTH, height), matte([28, 48, 46]), [MIDDLE_X, 0, 0]);
  const panel = shaded(
    assemble([...boards, grooves]),
    (point) => 0.15 + 0.55 * smooth(point.y, -0.3, 0.45),
  );
  return panel.translate(0, y + height / 2, frontZ - SHELF_DEPTH);
}

function drawers({ y, frontZ }: Tier): BufferGeometry[] {
  const [width, height] = [WIDTH / DRAWERS, y - 0.42];
  const fronts = Array.from({ length: DRAWERS }, (_, index) => {
    const [x, middleY] = [LEFT + (index + 0.5) * width, 0.12 + height / 2];
    return [
      part(roundedBox([width - 0.2, height, 0.1], 0.03), TRIM, [x, middleY, frontZ]),
      part(puck(0.09, 0.02, 0.008, 12), BRASS, [x, middleY, frontZ + 0.05], FACING_COOK),
      part(ellipsoid([0.085, 0.085, 0.06], 10), CHINA, [x, middleY, frontZ + 0.14]),
    ];
  });
  const plinth = roundedBox([WIDTH, y - 0.05, 0.1], 0.01);
  const recessed: Finish = { ...PAINT, shelter: 0.35 };
  return [part(plinth, recessed, [MIDDLE_X, (y - 0.05) / 2, frontZ - 0.05]), ...fronts.flat()];
}

/** Two courses of moulding over a scalloped frieze. */
function cornice(tiers: readonly Tier[]): BufferGeometry[] {
  const [y, frontZ] = [topOf(tiers), tiers[0]!.frontZ];
  const course = (spread: number, rise: number, finish: Finish): BufferGeometry => {
    const moulding = tray(
      [OUTER_WIDTH + 2 * spread, 0.14, frontZ - BACK_Z + 0.1 + spread],
      0.06,
      0.035,
    );
    return part(moulding, finish, [MIDDLE_X, y + rise, (frontZ + BACK_Z - 0.1 + spread) / 2]);
  };
  const pitch = WIDTH / SCALLOPS;
  const scallops = Array.from({ length: SCALLOPS }, (_, index) =>
    part(ellipsoid([pitch / 2, 0.13, 0.02], 8), TRIM, [
      LEFT + (index + 0.5) * pitch,
      y - 0.14,
      frontZ - 0.03,
    ]),
  );
  const frieze = part(roundedBox([WIDTH, 0.16, 0.05], 0.01), TRIM, [
    MIDDLE_X,
    y - 0.07,
    frontZ - 0.03,
  ]);
  return [course(0.1, 0.05, PAINT), course(0.24, 0.18, TRIM), frieze, ...scallops];
}

/** What casts its shadow on the room. */
export function carcass(tiers: readonly Tier[]): BufferGeometry {
  return assemble([
    ...[LEFT - SIDE_THICKNESS / 2, RIGHT + SIDE_THICKNESS / 2].map((x) => side(tiers, x)),
    ...tiers.map(boarding),
    ...drawers(tiers.at(-1)!),
    ...cornice(tiers),
  ]);
}

/** For the timber material. Each prop has a pool of shade, which leans away from the window. */
export function planks(tiers: readonly Tier[]): BufferGeometry {
  return assemble(
    tiers.map(({ y, frontZ, places }) => {
      const plank = new PlaneGeometry(WIDTH, SHELF_DEPTH + 0.04, 72, 6);
      part(plank, matte([255, 244, 232]), [MIDDLE_X, y, frontZ - SHELF_DEPTH / 2], LAID_FLAT);
      return shaded(plank, ({ x, z }) => {
        const gaps = places.map(
          ({ at, scale }) => Math.hypot(x - at.x - 0.1, 1.2 * (z - at.z + 0.06)) / scale,
        );
        return Math.max(
          0.72 * smooth(Math.min(...gaps), 0.66, 0.36),
          0.6 * smooth(frontZ - z, 0.3, 1),
        );
      });
    }),
  );
}

/** A shelf's rail and its sign, which change colour together. */
export function fittings({ rail, sign }: Tier, railFinish: Finish, enamel: Rgb): BufferGeometry {
  const leaning = [-RAIL.lean, 0, 0] as const;
  const plate = assemble([
    part(roundedBox([SIGN.width, SIGN.height, 0.03], 0.09, 0.01), CHINA),
    part(roundedBox([SIGN.width - 0.07, SIGN.height - 0.07, 0.04], 0.07, 0.01), glazed(enamel)),
    part(roundedBox([0.3, 0.1, 0.02], 0.01), BRASS, [SIGN.width / 2, 0, -0.02]),
  ]);
  return assemble([
    part(roundedBox([WIDTH, RAIL.height, 0.04], 0.015), railFinish, rail.toArray(), leaning),
    placed(plate, sign.toArray(), leaning),
  ]);
}

/** A slab of veined marble. */
export function counter(): BufferGeometry {
  const { width, depth, height } = COUNTER_SIZE;
  const stone: Rgb = [226, 226, 224];
  const face = new PlaneGeometry(width - 0.1, depth - 0.1, 120, 18).rotateX(-Math.PI / 2);
  const veined = painted(face, 0.5, ({ x, z }) => {
    const seam = Math.sin(
      1.5 * x + 2.2 * z + 0.9 * Math.sin(2.3 * x - 1.7 * z) + 0.3 * Math.sin(6 * z),
    );
    const cloud = Math.sin(0.9 * x - 2 * z) * Math.sin(2.9 * x);
    return blend(
      stone,
      [140, 146, 156],
      0.2 * (1.2 + cloud) * smooth(Math.abs(seam), 0.4, 0) + 0.08 * (1 + cloud),
    );
  });
  const body = part(tray([width, height - 0.004, depth], 0.12, 0.035), satin(stone), [
    0,
    -height / 2,
    0,
  ]);
  return assemble([body, veined]).translate(...COUNTER_TOP.toArray());
}
