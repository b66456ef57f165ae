import { type BufferGeometry, Group, type Material, Mesh, Vector3 } from 'three/webgpu';

import type { ToasterSetup } from '../../rules/state.ts';
import { randomStream } from '../../../../engine/math/random.ts';
import type { Pantry } from '../../../../foods/bread/present/pantry.ts';
import { SLICE_THICKNESS, sliceGeometry } from '../../../../foods/bread/present/slice-geometry.ts';
import { boxCorners } from '../../../../render/camera/framing.ts';
import { ContactShadow } from '../../../../render/effects/contact-shadow.ts';
import { BRASS, matte } from '../../../../render/modelling/finishes.ts';
import { assemble, part } from '../../../../render/modelling/parts.ts';
import { type Corner, lathe, puck, slab } from '../../../../render/modelling/shapes.ts';
import { type PickTarget, pickTarget } from '../../../../render/picking.ts';
import { highlight } from '../../../../render/shading/highlight.ts';
import { LAYER } from '../../../../render/shading/layers.ts';
import type { Frame } from '../../../../render/stage-types.ts';

const THICKNESS = 0.15;
/** The board's corner nearest to the plate and the toaster stays put, however long it is. */
const RIGHT_X = 0.85;
const BACK_Z = 1.3;
/** Room for one stack. */
const PITCH = 1.2;
const BORDER = 0.14;
const MOST_IN_A_ROW = 4;
const HANDLE_LENGTH = 0.8;
const HOVER_LIFT = 0.09;
/** Tints the pale grain to walnut. */
const WALNUT = { ...matte([176, 148, 140]), roughness: 0.7 };

interface Stack {
  readonly breadId: string;
  readonly bottom: Mesh;
  readonly top: Mesh;
  /** Where the top slice lies. */
  readonly seat: Vector3;
}

function boardFor(stacks: number): { columns: number; width: number; depth: number } {
  const rows = Math.max(Math.ceil(stacks / MOST_IN_A_ROW), 1);
  const columns = Math.ceil(stacks / rows);
  return { columns, width: columns * PITCH + 2 * BORDER, depth: rows * PITCH + 2 * BORDER };
}

/** How far to the left the handle of a board with this many stacks reaches. */
export function boardLeft(stacks: number): number {
  return RIGHT_X - boardFor(stacks).width - HANDLE_LENGTH;
}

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

/** The bread board, with a short stack of each bread on offer. */
export class Board {
  readonly root = new Group();
  readonly paddle: Mesh;
  /** The corners of the space that the bread takes up. */
  corners: Vector3[] = [];
  /** Whether the bread has run out. */
  isBare = false;
  private readonly bread = new Group();
  private readonly pantry: Pantry;
  private stacks: Stack[] = [];
  private slices: Mesh[] = [];
  private readonly shadows: ContactShadow[] = [];

  constructor(timber: Material, pantry: Pantry) {
    this.paddle = new Mesh(undefined, timber);
    this.pantry = pantry;
  }

  dress(breads: ToasterSetup['breads']): void {
    for (const mesh of [this.paddle, ...this.slices]) mesh.geometry.dispose();
    const entries = Object.entries(breads);
    const { columns, width, depth } = boardFor(entries.length);
    this.paddle.geometry = boardGeometry(width, depth);
    this.paddle.position.set(RIGHT_X - width / 2, 0, BACK_Z + depth / 2);
    this.corners = boxCorners([RIGHT_X - width, 0, BACK_Z], [RIGHT_X, 0.4, BACK_Z + depth]);
    this.root.clear().add(this.paddle, this.bread.clear());

    let slicesLaid = 0;
    this.stacks = entries.map(([breadId, { loaf }], index) => {
      const random = randomStream(1, breadId);
      const row = Math.floor(index / columns);
      const inRow = Math.min(columns, entries.length - row * columns);
      const x = this.paddle.position.x + ((index % columns) - (inRow - 1) / 2) * PITCH;
      const z = BACK_Z + BORDER + (row + 0.5) * PITCH;
      const lay = (level: number, slant: number): Mesh => {
        const slice = (this.slices[slicesLaid++] ??= new Mesh());
        slice.geometry = sliceGeometry(loaf, random.word(), 'stacked');
        slice.material = this.pantry.material(breadId);
        slice.renderOrder = level === 0 ? LAYER.lowerSlice : LAYER.topSlice;
        slice.position.set(x, THICKNESS + (level + 0.5) * SLICE_THICKNESS, z - level * 0.05);
        slice.rotation.set(-Math.PI / 2, 0, slant);
        this.bread.add(slice);
        return slice;
      };
      const bottom = lay(0, random.between(0.05, 0.14));
      const top = lay(1, random.between(-0.1, -0.02));
      const shadow = (this.shadows[index] ??= new ContactShadow());
      shadow.fit(loaf.width + 0.08, loaf.height + 0.08);
      shadow.place(x, THICKNESS, z, 0.62);
      this.bread.add(shadow.mesh);
      return { breadId, bottom, top, seat: top.position.clone() };
    });
  }

  /** Where a slice of this bread is taken from. */
  seat(breadId: string): Vector3 {
    const stack = this.stacks.find((candidate) => candidate.breadId === breadId);
    return stack?.seat ?? this.paddle.position;
  }

  update(takenBreadId: string | null, { hovered, seconds }: Frame): void {
    this.bread.visible = !this.isBare;
    for (const { breadId, bottom, top, seat } of this.stacks) {
      const isHovered = hovered === `bread:${breadId}`;
      top.visible = breadId !== takenBreadId;
      top.position.y = seat.y + highlight(top, isHovered, seconds) * HOVER_LIFT;
      highlight(bottom, isHovered && !top.visible, seconds);
    }
  }

  targets(): PickTarget[] {
    if (this.isBare) return [];
    return this.stacks.map(({ breadId, seat }) =>
      pickTarget(`bread:${breadId}`, seat, [PITCH, 0.3, PITCH + 0.1]),
    );
  }
}
