import { type BufferGeometry, Group, type Material, Mesh, Vector3 } from 'three/webgpu';

import { lerp } from '../../../../engine/math/scalar.ts';
import { cutleryGeometry } from '../../../../render/cutlery/cutlery.ts';
import { designOf } from '../../../../render/cutlery/designs.ts';
import { smooth } from '../../../../render/easing.ts';
import { ContactShadow } from '../../../../render/effects/contact-shadow.ts';
import type { FieldAtlas } from '../../../../render/fields/field-atlas.ts';
import { highlight } from '../../../../render/shading/highlight.ts';
import type { StationFrame } from '../../../../render/station-view.ts';
import type { KnifeSetup, KnifeState } from '../../state.ts';
import { BladeLoad } from './blade-load.ts';
import type { Bench } from './layout.ts';
import type { ToolPose } from './tool-pose.ts';

/** Shadows lie on top of the spread, this far over the crumb. */
const SHADOW_CLEARANCE = 0.028;
/** How far a shadow moves away from the window for each slice width of height. */
const SHADOW_DRIFT = new Vector3(0.75, 0, -0.35);
/** How far a blade's normal tilts for each slice width along and across it, and at its middle. */
const CROWN = { along: -0.55, across: 0.9, lean: 0.1 } as const;

/** What posing needs to know of a piece's shape, in slice widths. */
interface Outline {
  readonly tipX: number;
  readonly tailX: number;
  readonly halfWidth: number;
}

function outlineOf(id: string): Outline {
  const stations = designOf(id).members.flatMap((member) => member.stations);
  const lengths = stations.map(([x]) => x);
  const sides = stations.map(([, width, , , offset = 0]) => width / 2 + offset);
  return {
    tipX: Math.min(...lengths),
    tailX: Math.max(...lengths),
    halfWidth: Math.max(...sides) * 0.85,
  };
}

/** From above, a flat blade mirrors only the ceiling. Bending its normals shows it the room. */
function crowned(piece: BufferGeometry): BufferGeometry {
  const [positions, normals] = [piece.getAttribute('position'), piece.getAttribute('normal')];
  const normal = new Vector3();
  for (let index = 0; index < normals.count; index++) {
    const flatness = smooth(normal.fromBufferAttribute(normals, index).y, 0.9, 1);
    normal.x += flatness * Math.min(positions.getX(index), 0.4) * CROWN.along;
    normal.z += flatness * (positions.getZ(index) * CROWN.across - CROWN.lean);
    normal.normalize().toArray(normals.array, index * 3);
  }
  return piece;
}

/** The piece of cutlery in hand, with its load and its shadow. */
export class Tool {
  readonly root = new Group();
  private readonly grip = new Group();
  private readonly pieces = new Map<string, Mesh>();
  private readonly load: BladeLoad;
  private readonly shadow = new ContactShadow();
  private readonly prop: Material;

  constructor(prop: Material, atlas: FieldAtlas) {
    this.prop = prop;
    this.load = new BladeLoad(atlas);
    this.grip.rotation.order = 'YZX';
    this.root.add(this.grip, this.shadow.mesh);
  }

  /** Readies every piece that could come to hand today. */
  dress({ tuning, tool }: KnifeSetup): void {
    this.grip.clear().add(this.load.root);
    for (const id of tool === null ? Object.keys(tuning.cutlery) : [tool]) {
      const piece = this.pieces.get(id) ?? new Mesh(crowned(cutleryGeometry(id)), this.prop);
      piece.name = id;
      this.pieces.set(id, piece);
      this.grip.add(piece);
    }
  }

  update(pose: ToolPose, { face }: Bench, frame: StationFrame<KnifeState, KnifeSetup>): void {
    const { state: knife, own, hovered, seconds } = frame;
    const { tool } = knife;
    this.root.visible = tool !== null;
    if (tool === null) return;
    for (const [id, piece] of this.pieces) {
      piece.visible = id === tool;
      highlight(piece, hovered === 'knife', seconds);
    }
    const outline = outlineOf(tool);
    this.grip.rotation.set(pose.roll, pose.yaw, pose.pitch);
    this.grip.position.copy(pose.position);
    // It rolls about its cutting edge, which must stay on the toast and not in it.
    this.grip.position.y += Math.sin(pose.roll) * outline.halfWidth;
    this.load.update(knife, own, outline.halfWidth);
    this.castShadow(pose, outline, face.y);
  }

  private castShadow({ position, yaw, roll }: ToolPose, outline: Outline, faceY: number): void {
    const { tipX, tailX, halfWidth } = outline;
    const ground = (faceY + SHADOW_CLEARANCE) * smooth(position.y, 0.01, faceY);
    const height = Math.max(position.y - ground, 0) + Math.sin(roll) * halfWidth * 0.5;
    const middle = new Vector3((tipX + tailX * 0.9) / 2, 0, 0).applyAxisAngle(this.root.up, yaw);
    middle.add(position).addScaledVector(SHADOW_DRIFT, height);
    this.shadow.place(middle.x - 0.04, ground, middle.z, lerp(0.42, 0.12, smooth(height, 0, 0.6)));
    this.shadow.mesh.rotation.y = yaw;
    this.shadow.mesh.scale.set((tailX - tipX) * 1.15, 1, halfWidth * 2.4 + height * 0.6);
  }
}
