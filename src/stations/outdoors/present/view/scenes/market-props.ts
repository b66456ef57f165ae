// Most of these are seen from far off and are many, so they are built of plain blocks and faces.
import { BoxGeometry, type BufferGeometry, PlaneGeometry, Vector3 } from 'three/webgpu';

import type { Rgb } from '../../../../../engine/math/ramp.ts';
import type { Random } from '../../../../../engine/math/random.ts';
import { blend } from '../../../../../render/modelling/blend.ts';
import { BRASS, glazed, matte, satin } from '../../../../../render/modelling/finishes.ts';
import { assemble, part, placed, type Triple } from '../../../../../render/modelling/parts.ts';
import {
  type Corner,
  ellipsoid,
  lathe,
  puck,
  slab,
  sleeve,
} from '../../../../../render/modelling/shapes.ts';
import type { Facets, Give } from '../modelling/facets.ts';

export const CANVAS_WHITE: Rgb = [250, 246, 236];
const TIMBER: Rgb = [150, 108, 72];
const TRIM: Rgb = [248, 244, 236];
const GLASS: Rgb = [74, 98, 128];
const LAMPLIT: Rgb = [255, 216, 130];
const STALL = {
  width: 4.2,
  depth: 2,
  counter: 0.95,
  eaves: 2.25,
  ridge: 2.95,
  stripes: 12,
} as const;
const STOREY = 1.9;
const FLAP: Give = [0.2, 0.14];
const ROOF_NORMAL = new Vector3(0, 0.8, 0.6);
const FACING = new Vector3(-0.15, 0.2, 0.97);

const block = (size: Triple, colour: Rgb, at: Triple, turn?: Triple): BufferGeometry =>
  part(new BoxGeometry(...size), matte(colour), at, turn);
/** It faces the cook. */
const panel = (width: number, height: number, colour: Rgb, at: Triple): BufferGeometry =>
  part(new PlaneGeometry(width, height), matte(colour), at);

/** A trestle of produce under a striped roof, whose fringe flaps. */
export function stall(
  facets: Facets,
  foot: Vector3,
  dye: Rgb,
  wares: readonly Rgb[],
): BufferGeometry {
  const { width, depth, counter, eaves, ridge, stripes } = STALL;
  const at = (x: number, y: number, z: number): Vector3 => new Vector3(x, y, z).add(foot);
  const [front, pitch] = [depth / 2 + 0.2, (width + 0.4) / stripes];
  for (let stripe = 0; stripe < stripes; stripe++) {
    const colour = stripe % 2 === 0 ? dye : CANVAS_WHITE;
    const left = (stripe - stripes / 2) * pitch;
    const right = left + pitch;
    const roof = [
      at(left, eaves, front),
      at(right, eaves, front),
      at(right, ridge, -0.3),
      at(left, ridge, -0.3),
    ];
    facets.add(
      roof.map((corner) => [corner, colour]),
      ROOF_NORMAL,
    );
    const fringe = [
      [1, 0.2],
      [0.8, 0.32],
      [0.5, 0.36],
      [0.2, 0.32],
      [0, 0.2],
    ] as const;
    const hem = fringe.map(
      ([share, drop]) => [at(left + share * pitch, eaves - drop, front), colour, FLAP] as const,
    );
    facets.add([[roof[0]!, colour], [roof[1]!, colour], ...hem], FACING, stripe + foot.x);
  }
  const crates = wares.flatMap((colour, crate) => {
    const x = ((crate + 0.5) / wares.length - 0.5) * (width - 0.2);
    const heap = [-0.28, 0, 0.28].flatMap((across) =>
      [0, 1].map((row) =>
        part(ellipsoid([0.16, 0.15, 0.16], 5), matte(colour), [
          x + across,
          counter + 0.24 + 0.15 * row,
          0.7 - 0.3 * row,
        ]),
      ),
    );
    return [
      block([0.92, 0.22, 0.8], [206, 170, 118], [x, counter + 0.12, 0.5], [0.3, 0, 0]),
      ...heap,
    ];
  });
  const posts = [-1, 1].flatMap((side) =>
    [-1, 1].map((end) =>
      block([0.09, eaves, 0.09], TIMBER, [(side * width) / 2, eaves / 2, (end * depth) / 2]),
    ),
  );
  const solids = assemble([
    block([width, counter, depth - 0.2], blend(dye, [40, 44, 52], 0.45), [0, counter / 2, 0]),
    panel(width, eaves, blend(dye, [70, 66, 70], 0.75), [0, eaves / 2 + 0.3, -depth / 2]),
    // Faces cast no shadow, so this casts the roof's.
    block([width, 0.04, depth], TIMBER, [0, eaves - 0.05, 0]),
    ...posts,
    ...crates,
  ]);
  return placed(solids, foot.toArray());
}

/** One of a terrace, with a shop on its ground floor. Every other one turns its gable to the square. */
export function houseFront(
  width: number,
  storeys: number,
  walls: Rgb,
  shop: Rgb,
  isGabled: boolean,
  random: Random,
): BufferGeometry {
  const [half, eaves] = [width / 2, storeys * STOREY + 0.3];
  const slates = blend([92, 98, 118], [168, 96, 76], random.between(0, 1) < 0.5 ? 0 : 1);
  const windows = [-0.3, 0, 0.3].flatMap((share) =>
    Array.from({ length: storeys - 1 }, (_, floor) => {
      const [x, y] = [share * width, (floor + 1.55) * STOREY];
      const pane = random.between(0, 1) < 0.2 ? LAMPLIT : GLASS;
      return [
        panel(0.86, 1.24, TRIM, [x, y, 0.04]),
        panel(0.66, 1.04, pane, [x, y, 0.08]),
        panel(0.07, 1.04, TRIM, [x, y, 0.12]),
        panel(0.66, 0.07, TRIM, [x, y, 0.12]),
      ];
    }).flat(),
  );
  const rise = 0.42 * width;
  const gable: Corner[] = [
    [-half, eaves],
    [half, eaves],
    [0, eaves + rise],
  ];
  const roof = isGabled
    ? [
        part(slab(gable, 3, 0.003), matte(walls), [0, 0, -1.5]),
        panel(0.6, 0.7, GLASS, [0, eaves + 0.35 * rise, 0.06]),
        ...[-1, 1].map((side) =>
          block(
            [Math.hypot(half, rise) + 0.2, 0.22, 3.4],
            slates,
            [(side * half) / 2, eaves + rise / 2 + 0.08, -1.5],
            [0, 0, -side * Math.atan2(rise, half)],
          ),
        ),
      ]
    : [
        block([width, 0.16, 2.8], slates, [0, eaves + 0.85, -0.9], [0.7, 0, 0]),
        block([width, 0.16, 0.3], TRIM, [0, eaves - 0.05, 0.1]),
        block([0.7, 1.3, 0.6], [170, 100, 80], [0.32 * width, eaves + 1.7, -1.5]),
      ];
  return assemble([
    block([width, eaves, 3], walls, [0, eaves / 2, -1.5]),
    block([width - 0.4, STOREY, 0.2], shop, [0, STOREY / 2, 0.05]),
    panel(0.5 * width, 0.14, TRIM, [0, STOREY - 0.22, 0.2]),
    panel(0.5 * width, 1, LAMPLIT, [-0.12 * width, 0.9, 0.2]),
    panel(0.65, 1.35, blend(shop, [20, 20, 24], 0.5), [0.3 * width, 0.7, 0.2]),
    ...windows,
    ...roof,
  ]);
}

export function lampPost(): BufferGeometry {
  const iron = matte([40, 52, 56]);
  return assemble([
    part(
      lathe(
        [
          [0.17, 0],
          [0.13, 0.7],
          [0.06, 0.85],
          [0.05, 3.3],
          [0.16, 3.4],
        ],
        6,
      ),
      iron,
    ),
    part(
      lathe(
        [
          [0.15, 3.4],
          [0.27, 3.9],
        ],
        6,
      ),
      matte(LAMPLIT),
    ),
    part(
      lathe(
        [
          [0.34, 3.9],
          [0.05, 4.15],
          [0, 4.35],
        ],
        6,
      ),
      iron,
    ),
  ]);
}

/** It holds the stallholder's own tea. */
export function flask(): BufferGeometry {
  const cup: Corner[] = [
    [0.26, 0.95],
    [0.23, 1.28, 0.05],
    [0, 1.28],
  ];
  return assemble([
    part(puck(0.27, 0.96, 0.05), glazed([40, 110, 96])),
    ...[0.2, 0.7].map((y) => part(sleeve(0.273, y, y + 0.07, 20), satin([226, 190, 80]))),
    part(lathe(cup, 20), satin(CANVAS_WHITE)),
  ]);
}

/** For the tips. */
export function coinTin(): BufferGeometry {
  const tin: Corner[] = [
    [0.34, 0],
    [0.34, 0.26, 0.02],
    [0.31, 0.26],
    [0.31, 0.14],
    [0, 0.14],
  ];
  const coins = [0, 1, 2, 3, 4, 5].map((coin) =>
    part(
      puck(0.09, 0.02, 0, 10),
      BRASS,
      [0.17 * Math.cos(2.4 * coin), 0.15 + 0.008 * coin, 0.17 * Math.sin(2.4 * coin)],
      [0.15, coin, 0],
    ),
  );
  return assemble([part(lathe(tin, 20), glazed([190, 52, 46])), ...coins]);
}
