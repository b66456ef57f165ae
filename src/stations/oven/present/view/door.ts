import { uniform, uv, vec3 } from 'three/tsl';
import {
  Box3,
  type BufferGeometry,
  type Material,
  Mesh,
  type Node,
  PlaneGeometry,
  Vector3,
} from 'three/webgpu';

import { lerp } from '../../../../engine/math/scalar.ts';
import { Spring } from '../../../../render/easing.ts';
import { BAKELITE, CHROME } from '../../../../render/modelling/finishes.ts';
import { assemble, part } from '../../../../render/modelling/parts.ts';
import { roundedBox } from '../../../../render/modelling/shapes.ts';
import { layered } from '../../../../render/modelling/surfaces.ts';
import type { PickTarget } from '../../../../render/picking.ts';
import { highlight } from '../../../../render/shading/highlight.ts';
import { LAYER } from '../../../../render/shading/layers.ts';
import { createOverlayMaterial } from '../../../../render/shading/overlay-material.ts';
import type { Frame } from '../../../../render/stage-types.ts';
import { CAVITY, DOOR_LENGTH, HINGE, inRoom, SLOPE } from './dimensions.ts';

const WIDTH = 2 * CAVITY.reach - 0.02;
const FRAME = 0.085;
const SWING_RATE_PER_SECOND = 15;
/** A little past level, where it comes to rest on its handle. */
const OPEN_RADIANS = Math.PI / 2 + 0.07;
/** Lying open, the glass mirrors the ceiling. */
const OPEN_SHEEN = 0.2;
const HANDLE = new Vector3(0, DOOR_LENGTH + 0.02, 0.24);

function frameGeometry(): BufferGeometry {
  const stiles = [-1, 1].map((side) => {
    const stile = roundedBox([FRAME, DOOR_LENGTH, 0.09], 0.04);
    return part(stile, CHROME, [(side * (WIDTH - FRAME)) / 2, DOOR_LENGTH / 2, 0]);
  });
  const rails = [FRAME / 2, DOOR_LENGTH - FRAME / 2].map((y) =>
    part(roundedBox([WIDTH, FRAME + 0.03, 0.1], 0.05), CHROME, [0, y, 0]),
  );
  const posts = [-0.85, 0.85].map((x) =>
    part(roundedBox([0.11, 0.15, 0.32], 0.05), CHROME, [x, HANDLE.y - 0.02, 0.16]),
  );
  const grip = part(roundedBox([2, 0.13, 0.12], 0.064, 0.05), BAKELITE, HANDLE.toArray());
  return assemble([...stiles, ...rails, ...posts, grip]);
}

/** The window's light is kept to two corners, clear of the food. */
function glass(opened: Node<'float'>, hover: Node<'float'>): Mesh {
  const diagonal = uv().x.sub(uv().y.mul(0.55)).sub(0.225).abs();
  const broad = diagonal.sub(0.66).abs().smoothstep(0.035, 0.045).oneMinus();
  const thin = diagonal.sub(0.585).abs().smoothstep(0.006, 0.013).oneMinus();
  const sheen = broad.add(thin).mul(0.12).add(opened.mul(OPEN_SHEEN)).add(0.012);
  const pane = new PlaneGeometry(WIDTH - FRAME, DOOR_LENGTH - FRAME);
  // Two faces, as the open door shows its inside.
  const faces = assemble([pane, pane.clone().rotateY(Math.PI)]).translate(0, DOOR_LENGTH / 2, 0);
  // A hover lights only the pane's margin, which leaves the food its true colour.
  const offCentre = uv().sub(0.5).abs();
  const margin = offCentre.x.max(offCentre.y).smoothstep(0.44, 0.5).mul(hover).mul(0.5);
  const light = vec3(0.8, 0.95, 0.95)
    .mul(sheen)
    .add(vec3(1, 0.8, 0.45).mul(margin));
  return layered(faces, createOverlayMaterial(light, sheen), LAYER.glass);
}

/** The glass door, which drops down toward the cook. */
export class Door {
  readonly mesh: Mesh;
  private readonly opened = uniform(0);
  private readonly hover = uniform(0);
  private readonly swing = new Spring(SWING_RATE_PER_SECOND);

  constructor(material: Material) {
    this.mesh = new Mesh(frameGeometry(), material).add(glass(this.opened, this.hover));
    this.mesh.position.copy(HINGE);
  }

  reset(): void {
    this.swing.reset();
  }

  update(isOpen: boolean, { hovered, seconds }: Frame): void {
    this.opened.value = this.swing.follow(isOpen ? 1 : 0, seconds);
    this.mesh.rotation.x = lerp(-SLOPE, OPEN_RADIANS, this.opened.value);
    this.hover.value = highlight(this.mesh, hovered === 'door', seconds);
  }

  /** The whole of the door, pointed at by its handle. */
  target(): PickTarget {
    const anchor = inRoom(HANDLE.clone().applyEuler(this.mesh.rotation).add(HINGE));
    const volume = new Box3().setFromPoints([anchor, inRoom(HINGE)]);
    volume.expandByVector(new Vector3(WIDTH / 2, 0.15, 0.15));
    return { hotspot: 'door', volume, anchor, backdrop: false };
  }
}
