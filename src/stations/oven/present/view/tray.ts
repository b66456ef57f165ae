import { type BufferGeometry, Group, type Material, Mesh, Vector3 } from 'three/webgpu';

import { slotHotspot } from '../../../../recipe/controls.ts';
import { randomStream } from '../../../../engine/math/random.ts';
import { smooth } from '../../../../render/easing.ts';
import { ContactShadow } from '../../../../render/effects/contact-shadow.ts';
import { COBALT, glazed, matte, satin, STEEL } from '../../../../render/modelling/finishes.ts';
import { assemble, part, placed, type Triple } from '../../../../render/modelling/parts.ts';
import { tray, tube } from '../../../../render/modelling/shapes.ts';
import { type PickTarget, pickTarget } from '../../../../render/picking.ts';
import { leaf } from '../../../../render/room/produce.ts';
import { highlight } from '../../../../render/shading/highlight.ts';
import type { Frame } from '../../../../render/stage-types.ts';
import { TRAY, TRAY_FLOOR } from '../../state.ts';
import { inRoom, TRAY_FLOOR_Y } from './dimensions.ts';
import type { TrayPose } from './tray-pose.ts';

const HOTSPOT = slotHotspot(TRAY);
const WIDTH = TRAY_FLOOR.width + 0.16;
const DEPTH = TRAY_FLOOR.depth + 0.22;
const WALL_HEIGHT = 0.11;
const CORNER_RADIUS = 0.2;
/** Pale, so that food shows against it from raw to black. */
const ENAMEL = satin([236, 228, 210]);
const THYME_LEAVES = 22;

/** A loop round the tray's edge, `outset` from it. */
function rimPath(y: number, outset: number): Triple[] {
  const steps = 4;
  const loop = [0, 1, 2, 3].flatMap((quarter) => {
    const middle = ((quarter + 0.5) * Math.PI) / 2;
    const x = Math.sign(Math.cos(middle)) * (WIDTH / 2 - CORNER_RADIUS);
    const z = Math.sign(Math.sin(middle)) * (DEPTH / 2 - CORNER_RADIUS);
    return Array.from({ length: steps + 1 }, (_, step): Triple => {
      const angle = ((quarter + step / steps) * Math.PI) / 2;
      const radius = CORNER_RADIUS + outset;
      return [x + radius * Math.cos(angle), y, z + radius * Math.sin(angle)];
    });
  });
  return [...loop, loop[0]!, loop[1]!];
}

function handle(side: number): BufferGeometry {
  const path: Triple[] = [
    [0, 0, -0.4],
    [0.12, 0.03, -0.33],
    [0.14, 0.04, 0],
    [0.12, 0.03, 0.33],
    [0, 0, 0.4],
  ];
  const turn: Triple = [0, side > 0 ? 0 : Math.PI, 0];
  return part(tube(path, 0.022), STEEL, [(side * WIDTH) / 2, WALL_HEIGHT, 0], turn);
}

/** A sprig that lies along x. */
function thyme(length: number): BufferGeometry {
  const random = randomStream(1, `thyme ${length}`);
  const pointAt = (share: number): Triple => [share * length, 0.02, 0.05 * Math.sin(share * 4)];
  const leaves = Array.from({ length: THYME_LEAVES }, (_, index) => {
    const green = satin([random.between(66, 100), random.between(106, 132), 52]);
    const splay = (index % 2 === 0 ? 1 : -1) * random.between(0.5, 1.1);
    const at = pointAt(0.15 + (0.85 * index) / THYME_LEAVES);
    return part(leaf(random.between(0.07, 0.1)), green, at, [0, splay, 0.35]);
  });
  const stalk = tube([0, 0.33, 0.66, 1].map(pointAt), 0.007, 8);
  return assemble([part(stalk, matte([104, 78, 50])), ...leaves]);
}

function trayGeometry(): BufferGeometry {
  const floor = tray([WIDTH, TRAY_FLOOR_Y, DEPTH], CORNER_RADIUS, 0.01);
  // One handle has a sleeve, by which the cook can tell which way round the tray is.
  const sleeve = tray([0.17, 0.09, 0.6], 0.08, 0.04);
  return assemble([
    part(floor, ENAMEL, [0, TRAY_FLOOR_Y / 2, 0]),
    part(tube(rimPath(0.05, -0.01), 0.05, 96), { ...ENAMEL, shelter: 0.12 }),
    part(tube(rimPath(WALL_HEIGHT, 0.025), 0.028, 96), COBALT),
    handle(-1),
    handle(1),
    part(sleeve, glazed([40, 170, 150]), [WIDTH / 2 + 0.15, WALL_HEIGHT + 0.04, 0]),
    placed(thyme(0.8), [0.15, TRAY_FLOOR_Y, -0.02], [0, 0.02, 0]),
    placed(thyme(0.55), [0.2, TRAY_FLOOR_Y, 0.05], [0, 2.95, 0]),
  ]);
}

/** The roasting tray, wherever it is. */
export class TrayView {
  readonly root = new Group();
  readonly mesh: Mesh;
  private readonly shadow = new ContactShadow();

  constructor(material: Material) {
    this.mesh = new Mesh(trayGeometry(), material);
    this.shadow.fit(WIDTH + 0.4, DEPTH + 0.4);
    this.root.add(this.mesh, this.shadow.mesh);
  }

  update({ position, spin }: TrayPose, { hovered, seconds }: Frame): void {
    const { x, y, z } = this.mesh.position.copy(inRoom(position));
    this.mesh.rotation.y = spin;
    this.shadow.place(x, 0, z, 0.9 * smooth(y, 1.2, 0));
    this.shadow.mesh.rotation.y = spin;
    highlight(this.mesh, hovered === HOTSPOT, seconds);
  }

  target(): PickTarget {
    const centre = new Vector3(0, 0.2, 0).add(this.mesh.position);
    return pickTarget(HOTSPOT, centre, [WIDTH + 0.4, 0.5, DEPTH + 0.2]);
  }
}
