import { type BufferGeometry, CylinderGeometry } from 'three/webgpu';

import type { Rgb } from '../../../engine/math/ramp.ts';
import { copies, pudding, roundBoard } from '../../../render/larder/holders.ts';
import { ball, speckled } from '../../../render/larder/morsels.ts';
import type { ShelfProp, ShelfProps } from '../../../render/larder/shelf-prop.ts';
import { matte, satin } from '../../../render/modelling/finishes.ts';
import { assemble, part, placed } from '../../../render/modelling/parts.ts';
import { ellipsoid, roundedBox, slab } from '../../../render/modelling/shapes.ts';

function leaf(): BufferGeometry {
  return part(ellipsoid([0.11, 0.014, 0.06], 8), satin([58, 138, 52]));
}

/** With its point toward +x, and rind at its heel. */
function wedge(paste: Rgb, rind: Rgb, length: number, height: number): BufferGeometry {
  const heel = 0.3 * length;
  const corners = [
    [length / 2, 0, 0.02],
    [-length / 2, heel, 0.02],
    [-length / 2, -heel, 0.02],
  ] as const;
  const skin = roundedBox([0.045, height + 0.012, 2 * heel + 0.01], 0.015);
  return assemble([
    part(slab(corners, height, 0.008), satin(paste), [0, height / 2, 0], [-Math.PI / 2, 0, 0]),
    part(skin, matte(rind), [-length / 2, height / 2, 0]),
  ]);
}

/** A waxed truckle, and a wedge of another. */
function cheddar(): ShelfProp {
  const piece = wedge([250, 182, 58], [176, 40, 34], 0.5, 0.24);
  const truckle = part(new CylinderGeometry(0.27, 0.27, 0.4, 18), satin([176, 40, 34]));
  const face = part(new CylinderGeometry(0.25, 0.25, 0.41, 18), satin([250, 182, 58]));
  const round = assemble([truckle, face]).translate(-0.17, 0.205, -0.11);
  return { piece, supply: roundBoard(round, placed(piece.clone(), [0.2, 0, 0.17], [0, 3.5, 0])) };
}

function mozzarella(): ShelfProp {
  const piece = ball([0.18, 0.16, 0.18], 0.3, speckled([255, 253, 244]));
  const balls = copies(piece, [
    [-0.17, 0.15, 0.1, 0],
    [0.18, 0.15, 0.08, 1],
    [0, 0.22, -0.16, 2],
  ]);
  const basil = copies(leaf(), [
    [-0.06, 0.48, 0.06, 0.6, 0.5],
    [0.08, 0.49, 0.05, -0.5, 0.5],
  ]);
  return { piece, supply: assemble([pudding([62, 128, 128]), balls, basil]) };
}

/** Folded on itself, with mint in the fold. */
function halloumi(): ShelfProp {
  const layer = (y: number): BufferGeometry =>
    part(roundedBox([0.52, 0.15, 0.4], 0.05, 0.03), satin([250, 244, 222]), [0, y, 0]);
  const piece = assemble([layer(0.075), layer(0.215)]);
  const slice = part(roundedBox([0.07, 0.28, 0.38], 0.02), satin([252, 248, 232]));
  const mint = placed(leaf(), [-0.12, 0.305, 0], [0.2, 0.5, 0]);
  const cut = placed(slice, [0.27, 0.125, 0.04], [0, -0.2, 0.55]);
  return { piece, supply: roundBoard(piece.clone().translate(-0.13, 0, 0), cut, mint) };
}

function parmesan(): ShelfProp {
  const piece = wedge([244, 220, 150], [190, 134, 58], 0.8, 0.3);
  const onItsSide = placed(
    piece.clone().translate(0, -0.15, 0),
    [0, 0.12, 0],
    [Math.PI / 2, -0.2, -0.29],
  );
  return { piece, supply: roundBoard(onItsSide.translate(0.03, 0, 0)) };
}

const BY_ID: Readonly<Record<string, () => ShelfProp>> = {
  cheddar,
  mozzarella,
  halloumi,
  parmesan,
};

export const SHELF: ShelfProps = ({ id }) => BY_ID[id]?.();
