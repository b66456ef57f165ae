import type { BufferGeometry } from 'three/webgpu';

import {
  BAKELITE,
  BRASS,
  CHROME,
  glazed,
  RUBBER,
  satin,
  STEEL,
} from '../../../../../render/modelling/finishes.ts';
import { assemble, part, placed, type Triple } from '../../../../../render/modelling/parts.ts';
import {
  type Corner,
  lathe,
  puck,
  roundedBox,
  slab,
  tray,
  tube,
} from '../../../../../render/modelling/shapes.ts';
import { CANISTER, canisterGeometry } from '../../../../../render/sources/canister.ts';
import { dialPod, gasBurner, JET_HEIGHT, JET_RADIUS, SUPPORT_HEIGHT } from './body.ts';
import { BURNER, DIAL_CENTRE } from '../layout.ts';

// Stoves for out of doors. They are modelled about the burner, as the kitchen's hobs are.

/** The camp stove's burner, as a share of the width of a hob's. */
export const CAMP_BURNER_SHARE = 0.6;
const CASE = { left: -1.5, right: 2.7, seam: 1.56, depth: 2.55, height: 0.3 } as const;
const LOUVRES = 7;

/** A pressed-steel case, with a hatch for its cartridge and a handle to carry it by. */
export function portableBody(): BufferGeometry {
  const { left, right, seam, depth, height } = CASE;
  const enamel = glazed([244, 178, 44]);
  const front = depth / 2;
  const feet = [left + 0.25, right - 0.25].flatMap((x) =>
    [-1, 1].map((z) => part(puck(0.15, 0.12, 0.01, 12), RUBBER, [x, -BURNER.y, z])),
  );
  const louvres = Array.from({ length: LOUVRES }, (_, index) =>
    part(tray([0.62, 0.02, 0.06], 0.025, 0.008), RUBBER, [2.13, 0.025, -1.05 + index * 0.15]),
  );
  const bail: Triple[] = [
    [-0.6, -0.14, front - 0.05],
    [-0.55, -0.22, front + 0.26],
    [0.55, -0.22, front + 0.26],
    [0.6, -0.14, front - 0.05],
  ];
  const catches = [-1.1, 1.1].map((x) =>
    part(roundedBox([0.24, 0.17, 0.06], 0.03), CHROME, [x, -0.13, front]),
  );
  return assemble([
    part(tray([right - left, height, depth], 0.16, 0.05), enamel, [
      (left + right) / 2,
      -height / 2,
      0,
    ]),
    part(tray([seam - left - 0.16, 0.03, depth - 0.16], 0.12, 0.012), satin([44, 44, 50]), [
      (seam + left) / 2,
      0,
      0,
    ]),
    part(tray([right - seam - 0.08, 0.06, depth - 0.1], 0.1, 0.025), enamel, [
      (right + seam) / 2,
      0,
      0,
    ]),
    part(tube(bail, 0.03), CHROME),
    part(tray([0.8, 0.11, 0.13], 0.05, 0.04), BAKELITE, [0, -0.225, front + 0.3]),
    dialPod(BAKELITE),
    ...gasBurner(4, 0.88),
    ...feet,
    ...louvres,
    ...catches,
  ]);
}

/** One plate is both a leg and a toothed arm for the pot. */
function foldingLeg(): BufferGeometry {
  const top = SUPPORT_HEIGHT;
  const outline: Corner[] = [
    [0.15, -0.22],
    [0.62, -0.2, 0.1],
    [1.02, -BURNER.y],
    [1.22, -BURNER.y, 0.03],
    [0.78, -0.06, 0.1],
    [0.98, top, 0.04],
    [0.5, top, 0.02],
    [0.52, top - 0.09],
    [0.76, top - 0.11, 0.05],
    [0.6, -0.06, 0.05],
    [0.15, -0.06],
  ];
  return part(slab(outline, 0.05, 0.008), STEEL);
}

/** A small brass burner on three folding legs, with a hose to a canister that carries the dial. */
export function campBody(): BufferGeometry {
  const head = CAMP_BURNER_SHARE * JET_RADIUS;
  const cup: Corner[] = [
    [0.16, -0.28],
    [0.16, -0.02, 0.05],
    [head, 0.06, 0.03],
    [head, JET_HEIGHT + 0.05, 0.03],
    [0, JET_HEIGHT + 0.08],
  ];
  const legs = [0, 1, 2].map((leg) =>
    placed(foldingLeg(), [0, 0, 0], [0, ((leg + 0.75) * 2 * Math.PI) / 3, 0]),
  );
  const { x, z } = DIAL_CENTRE.clone().sub(BURNER);
  const floor = 0.04 - BURNER.y;
  const hose: Triple[] = [
    [0.1, -0.22, 0.1],
    [0.5, floor, 0.9],
    [1.1, floor, 1],
    [1.35, floor + 0.1, 0.4],
    [x - 0.2, 0, z - 0.3],
  ];
  const canister = canisterGeometry(glazed([204, 52, 40]), BAKELITE);
  canister.scale(1.4, (BURNER.y + 0.12) / CANISTER.height, 1.4);
  return assemble([
    part(lathe(cup), BRASS),
    part(tube(hose, 0.035, 28), STEEL),
    placed(canister, [x, -BURNER.y, z - 0.15]),
    dialPod(BAKELITE),
    ...legs,
  ]);
}
