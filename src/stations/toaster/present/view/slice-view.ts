import { Group, Mesh, type Vector3 } from 'three/webgpu';

import type { Loaf } from '../../../../foods/bread/loaf.ts';
import type { Slice } from '../../rules/state.ts';
import { thawedShare } from '../../rules/warmth.ts';
import type { Pantry } from '../../../../foods/bread/present/pantry.ts';
import { LANDED_SLANT, type SliceAnchor } from '../../../../foods/bread/present/slice-anchor.ts';
import { sliceGeometry } from '../../../../foods/bread/present/slice-geometry.ts';
import { arch, smooth, Spring } from '../../../../render/easing.ts';
import { ContactShadow } from '../../../../render/effects/contact-shadow.ts';
import { reshape } from '../../../../render/modelling/reshape.ts';
import { type PickTarget, pickTarget } from '../../../../render/picking.ts';
import { type Plate, PLATE_CENTRE, PLATE_WELL_Y } from '../../../../render/serving/plate.ts';
import { highlight } from '../../../../render/shading/highlight.ts';
import { LAYER } from '../../../../render/shading/layers.ts';
import type { Frame } from '../../../../render/stage-types.ts';
import type { Pose } from './slice-pose.ts';

const TURN_RATE_PER_SECOND = 13;
/** Lift at the middle of a flip and of a turn, in slice widths. A flip must clear its own width. */
const FLIP_LIFT = 0.55;
const TURN_LIFT = 0.08;

/** The slice that is being cooked. */
export class SliceView {
  readonly root = new Group();
  /** A slice is `worked` on a day when a knife can get at it. */
  use: 'cooked' | 'worked' = 'cooked';
  /** Carries the pose, while the mesh within it carries the turn and the flip. */
  private readonly carrier = new Group();
  private readonly mesh = new Mesh();
  private readonly shadow = new ContactShadow();
  private readonly turn = new Spring(TURN_RATE_PER_SECOND);
  private readonly flip = new Spring(TURN_RATE_PER_SECOND);
  private readonly pantry: Pantry;
  private readonly plate: Plate;
  private readonly anchor: SliceAnchor;
  private cutFor: string | null = null;

  constructor(pantry: Pantry, plate: Plate, anchor: SliceAnchor) {
    this.anchor = anchor;
    this.mesh.add(anchor.riders);
    this.pantry = pantry;
    this.plate = plate;
    this.carrier.rotation.order = 'YXZ';
    this.mesh.renderOrder = LAYER.topSlice;
    this.root.add(this.carrier.add(this.mesh), this.shadow.mesh);
  }

  get position(): Vector3 {
    return this.carrier.position;
  }

  /** Gives the mesh the shape and look of this slice, unless it has them already. */
  cut(breadId: string, loaf: Loaf, seed: number): void {
    const key = JSON.stringify([breadId, loaf, seed, this.use]);
    if (key === this.cutFor) return;
    this.cutFor = key;
    reshape(this.mesh, sliceGeometry(loaf, seed, this.use));
    const { pantry } = this;
    this.mesh.material =
      this.use === 'worked' ? pantry.workedMaterial(breadId) : pantry.material(breadId);
    this.shadow.fit(loaf.width, loaf.height);
    this.turn.reset();
    this.flip.reset();
  }

  hide(): void {
    this.root.visible = false;
    this.anchor.isOnPlate = false;
  }

  update(slice: Slice, faces: readonly [number, number], pose: Pose, frame: Frame): void {
    const { carrier, mesh } = this;
    const { turntable } = this.plate;
    const turned = this.turn.follow(slice.upsideDown ? 1 : 0, frame.seconds);
    const flipped = this.flip.follow(slice.flipped ? 1 : 0, frame.seconds);
    const bulge = 1 + pose.squash * 0.16;
    mesh.rotation.set(0, flipped * Math.PI, turned * Math.PI);
    mesh.scale.set(bulge, bulge, 1 - pose.squash);

    const offPlate = pose.position.clone().sub(PLATE_CENTRE).setY(0).length();
    const overPlate = smooth(offPlate, 1.6, 0);
    const lift = Math.sin(flipped * Math.PI) * FLIP_LIFT + arch(turned) * TURN_LIFT;
    const seat = this.plate.seat('toast');
    carrier.position.copy(pose.position).add(seat).sub(PLATE_CENTRE);
    carrier.position.y += lift * overPlate - PLATE_WELL_Y;
    carrier.rotation.set(pose.tilt, turntable.rotation.y + LANDED_SLANT * overPlate, 0);

    const nearness = smooth(carrier.position.y - seat.y, 1.6, 0) * smooth(offPlate, 0.5, 0);
    this.shadow.place(carrier.position.x, seat.y, carrier.position.z, 0.55 * nearness);
    this.shadow.mesh.rotation.y = carrier.rotation.y;

    this.root.visible = true;
    this.anchor.follow(slice);
    this.pantry.showFields(mesh, faces, thawedShare(slice.heat));
    // In the slot or under the knife its colour is being judged, and a hover light would flatter it.
    const isJudged = slice.place === 'slot' || frame.kitchen.focus === 'knife';
    highlight(mesh, frame.hovered === 'slice' && !isJudged, frame.seconds);
  }

  target(): PickTarget {
    const isFlat = Math.abs(Math.sin(this.carrier.rotation.x)) > Math.SQRT1_2;
    return pickTarget('slice', this.position, isFlat ? [1.5, 0.4, 1.5] : [1.25, 1.15, 0.5]);
  }
}
