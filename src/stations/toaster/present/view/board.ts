import { type BufferGeometry, type Material, Mesh, Vector3 } from 'three/webgpu';

import { stockHotspot } from '../../../../recipe/controls.ts';
import { boxCorners } from '../../../../render/camera/framing.ts';
import { BRASS, matte } from '../../../../render/modelling/finishes.ts';
import { assemble, part } from '../../../../render/modelling/parts.ts';
import { reshape } from '../../../../render/modelling/reshape.ts';
import { type Corner, lathe, puck, slab } from '../../../../render/modelling/shapes.ts';
import type { SlotViews, Span } from '../../../../render/station-view.ts';
import { GRID_WIDTH } from './dimensions.ts';

const THICKNESS = 0.15;
/** The board's corner nearest to the plate and the toaster stays put, however long it is. */
const RIGHT_X = 0.85;
const BACK_Z = 1.3;
/** Room for one stack. */
const PITCH = 1.2;
const BORDER = 0.14;
const MOST_IN_A_ROW = 4;
const HANDLE_LENGTH = 0.8;
/** Tints the pale grain to walnut. */
const WALNUT = { ...matte([176, 148, 140]), roughness: 0.7 };

/** A paddle about its centre, with the handle to the left. */
function boardGeometry(width: number, depth: number): BufferGeometry {
  const [x, y] = [width / 2, depth / 2];
  const outline: Corner[] = [
    [x, -y, 0.2],
    [x, y, 0.2],
    [-x, y, 0.24],
    [-x - 0.04, 0.17, 0.2],
    [-x - HANDLE_LENGTH, 0.24, 0.23],
    [-x - HANDLE_LENGTH, -0.24, 0.23],
    [-x - 0.04, -0.17, 0.2],
    [-x, -y, 0.24],
  ];
  const eyelet: Corner[] = [
    [0.1, 0],
    [0.085, 0.025, 0.015],
    [0.065, 0],
  ];
  const hole = [-x - HANDLE_LENGTH + 0.24, THICKNESS, 0] as const;
  return assemble([
    part(slab(outline, THICKNESS, 0.04), WALNUT, [0, THICKNESS / 2, 0], [-Math.PI / 2, 0, 0]),
    part(lathe(eyelet, 16), BRASS, hole),
    part(puck(0.07, 0.004, 0.001, 12), matte([50, 40, 36]), hole),
  ]);
}

/** The bread board, with a place for a short stack of each bread on offer. */
export class Board {
  readonly paddle: Mesh;
  /** The corners of the space that the bread takes up. */
  corners: Vector3[] = [];
  stacks: SlotViews = {};

  constructor(timber: Material) {
    this.paddle = new Mesh(undefined, timber);
  }

  /** Returns how much of the worktop it takes. */
  dress(breads: readonly string[]): Span {
    const places = Math.max(breads.length, 1);
    const rows = Math.ceil(places / MOST_IN_A_ROW);
    const columns = Math.ceil(places / rows);
    const [width, depth] = [columns * PITCH + 2 * BORDER, rows * PITCH + 2 * BORDER];
    reshape(this.paddle, boardGeometry(width, depth));
    this.paddle.position.set(RIGHT_X - width / 2, 0, BACK_Z + depth / 2);
    this.corners = boxCorners([RIGHT_X - width, 0, BACK_Z], [RIGHT_X, 0.4, BACK_Z + depth]);
    const stacks = breads.map((bread, index) => {
      const row = Math.floor(index / columns);
      const inRow = Math.min(columns, places - row * columns);
      const x = this.paddle.position.x + ((index % columns) - (inRow - 1) / 2) * PITCH;
      const position = new Vector3(x, THICKNESS, BACK_Z + BORDER + (row + 0.5) * PITCH);
      return [stockHotspot(bread), { position, width: GRID_WIDTH }] as const;
    });
    this.stacks = Object.fromEntries(stacks);
    return [RIGHT_X - width - HANDLE_LENGTH, RIGHT_X];
  }
}
