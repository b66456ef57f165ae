import type { BufferGeometry } from 'three/webgpu';

import type { Rgb } from '../../../engine/math/ramp.ts';
import { copies, pudding } from '../../../render/larder/holders.ts';
import { speckled, turned } from '../../../render/larder/morsels.ts';
import type { ShelfProp, ShelfProps } from '../../../render/larder/shelf-prop.ts';
import { BEECH, glazed } from '../../../render/modelling/finishes.ts';
import { assemble, part } from '../../../render/modelling/parts.ts';
import { ellipsoid, puck, tube } from '../../../render/modelling/shapes.ts';
import { warped } from '../../../render/modelling/vertices.ts';
import type { Food } from '../../../sim/items/food.ts';

const MILK: Rgb = [250, 250, 246];
const BLUE: Rgb = [58, 104, 168];
const SACKING: Rgb = [214, 186, 138];

function milk(): ShelfProp {
  const bottle = [
    [0.13, 0],
    [0.155, 0.03],
    [0.155, 0.16],
    [0.157, 0.165],
    [0.157, 0.27],
    [0.155, 0.275],
    [0.15, 0.42],
    [0.085, 0.58],
    [0.08, 0.66],
  ] as const;
  const piece = assemble([
    turned(bottle, 0.1, ({ y }) => (y > 0.162 && y < 0.272 ? BLUE : MILK), 14),
    part(puck(0.092, 0.05, 0.004, 12), glazed([200, 48, 44]), [0, 0.66, 0]),
  ]);
  const supply = copies(piece, [
    [-0.3, 0, -0.05, 0],
    [0.3, 0, -0.05, 0],
    [0, 0, 0.17, 0],
  ]);
  return { piece, supply };
}

/** An open sack with its neck rolled down, and a scoop in it. */
function flour(): ShelfProp {
  const sack = [
    [0.26, 0],
    [0.36, 0.08],
    [0.365, 0.15],
    [0.366, 0.155],
    [0.36, 0.22],
    [0.358, 0.225],
    [0.32, 0.38],
    [0.38, 0.4],
    [0.38, 0.47],
    [0.31, 0.48],
  ] as const;
  const cloth = turned(sack, 1, ({ y }) => (y > 0.152 && y < 0.222 ? [178, 62, 48] : SACKING), 18);
  warped(cloth, (point) => (point.y += 0.03 * point.y * Math.sin(point.x * 23 + point.z * 17)));
  const heap = [
    [0.33, 0.45],
    [0.18, 0.54],
    [0.06, 0.61],
    [0, 0.62],
  ] as const;
  const piece = assemble([cloth, turned(heap, 1, speckled([255, 253, 246], [240, 232, 216]))]);
  const scoop = part(puck(0.03, 0.3, 0.01, 8), BEECH, [0.12, 0.52, 0], [0, 0, -0.7]);
  return { piece, supply: assemble([piece, scoop]) };
}

function jug(colour: Rgb): BufferGeometry {
  const body = [
    [0.19, 0],
    [0.27, 0.1],
    [0.28, 0.26],
    [0.22, 0.44],
    [0.25, 0.58],
    [0.228, 0.58],
    [0.21, 0.5],
  ] as const;
  const pot = turned(body, 0.1, speckled([96, 142, 186]), 18);
  warped(pot, (point) => (point.x -= point.y > 0.5 && point.x < -0.22 ? 0.1 : 0));
  const handle = tube(
    [
      [0.22, 0.5, 0],
      [0.42, 0.46, 0],
      [0.42, 0.24, 0],
      [0.26, 0.16, 0],
    ],
    0.028,
    8,
  );
  const batter = part(puck(0.225, 0.02, 0.004, 16), glazed(colour), [0, 0.53, 0]);
  return assemble([pot, part(handle, glazed([96, 142, 186])), batter]);
}

function bowlful(colour: Rgb): BufferGeometry {
  const batter = part(ellipsoid([0.385, 0.02, 0.385], 16), glazed(colour), [0, 0.24, 0]);
  const spoon = part(puck(0.026, 0.55, 0.01, 8), BEECH, [0.1, 0.2, -0.1], [0, 0.3, -0.7]);
  return assemble([pudding([214, 168, 108]), batter, spoon]).scale(1, 1.25, 1);
}

/** The thin one is in a jug. */
function batter({ id, ramp }: Food): ShelfProp {
  const piece = (id.startsWith('crepe') ? jug : bowlful)(ramp[0]![1]);
  return { piece, supply: piece };
}

const BY_ID: Readonly<Record<string, () => ShelfProp>> = { milk, flour };

export const SHELF: ShelfProps = (food) => BY_ID[food.id]?.() ?? batter(food);
