import { Group, Mesh, Vector3 } from 'three/webgpu';

import { TICKS_PER_SECOND } from '../../../../sim/clock.ts';
import type { KnifeState } from '../../state.ts';
import { lerp } from '../../../../engine/math/scalar.ts';
import { boxCorners, type Shot } from '../../../../render/camera/framing.ts';
import { smooth } from '../../../../render/easing.ts';
import { type PickTarget, pickTarget } from '../../../../render/picking.ts';
import { WORKTOP_FRONT_Z } from '../../../../render/room/dimensions.ts';
import { highlight } from '../../../../render/shading/highlight.ts';
import type { Materials } from '../../../../render/shading/materials.ts';
import type { Frame } from '../../../../render/stage-types.ts';
import { BOX, MIDDLE_X, REACH, RIM_Y, TRAVEL, VIEW_PITCH } from './dimensions.ts';
import { createFloor } from './floor.ts';
import { crossBoards, FRONT, lengthwiseBoards, opening, paintedFront } from './joinery.ts';
import { createLining } from './lining.ts';
import { oddsAndEnds } from './odds-and-ends.ts';
import { ONTO_LINING, Shadow } from './shadow.ts';

/** Where the drawer's origin is when shut: its front just covers the one that the room draws. */
const SHUT = new Vector3(-MIDDLE_X, -1, WORKTOP_FRONT_Z - 0.28 - FRONT.z);
/** The top of the front's panel, which is in the picture even when the knob is not. */
const HANDHOLD = new Vector3(MIDDLE_X, FRONT.y + 0.45, FRONT.z + 0.13);
const SLIDE_TICKS = 0.4 * TICKS_PER_SECOND;
/** Until it is out this far, its front stands where the opening would be drawn. */
const CLEAR_OF_OPENING = 0.1;
/** Hovering tugs a shut drawer ajar by this much. */
const HOVER_TUG = 0.12;

/** The drawer's woodwork, and its slide in and out. */
export class Cabinet {
  readonly root = new Group();
  /** What slides. Its axes are the drawer's own. */
  readonly box = new Group();
  /** All that is out of sight while it is shut. */
  readonly contents = new Group();
  /** 0 shut, 1 fully out. */
  openness = 0;
  private readonly home: Vector3;
  private readonly front: Mesh;
  private readonly opening: Mesh;
  private slide: { readonly tick: number | null; readonly from: number } = { tick: null, from: 0 };

  /** `home` is where its parent is in the station's axes, which is kept up to date. */
  constructor({ prop, timber }: Materials, home: Vector3) {
    this.home = home;
    this.front = new Mesh(paintedFront(), prop);
    this.opening = new Mesh(opening(), prop);
    this.opening.position.copy(SHUT);
    const clutter = oddsAndEnds();
    this.contents.add(
      new Mesh(crossBoards(), timber),
      new Mesh(lengthwiseBoards(), timber).rotateY(Math.PI / 2),
      new Mesh(clutter, prop),
      new Shadow(clutter, ONTO_LINING).mesh,
      createLining(),
    );
    this.box.position.copy(SHUT);
    this.root.add(this.box.add(this.front, this.contents), this.opening, createFloor());
  }

  shut(): void {
    this.openness = 0;
    this.slide = { tick: null, from: 0 };
  }

  update({ drawerOpen, show: { drawerTick } }: KnifeState, frame: Frame): void {
    if (drawerTick !== this.slide.tick) this.slide = { tick: drawerTick, from: this.openness };
    const isSliding = drawerTick !== null && !frame.reducedMotion;
    const share = isSliding ? smooth(frame.tick - drawerTick, 0, SLIDE_TICKS) : 1;
    const goal = drawerOpen ? 1 : 0;
    this.openness = share === 1 ? goal : lerp(this.slide.from, goal, share);
    const tug = HOVER_TUG * highlight(this.front, frame.hovered === 'drawer', frame.seconds);
    this.box.position.z = SHUT.z + lerp(tug, TRAVEL, this.openness);
    this.contents.visible = this.openness > 0;
    this.opening.visible = this.openness > CLEAR_OF_OPENING;
  }

  /** Where the drawer's own origin is now, in the station's axes. */
  get origin(): Vector3 {
    return this.box.position.clone().add(this.home);
  }

  target(): PickTarget {
    const middle = new Vector3(MIDDLE_X, FRONT.y, FRONT.z + 0.15).add(this.origin);
    const front = pickTarget('drawer', middle, [FRONT.width, FRONT.height, 0.45]);
    return { ...front, anchor: this.origin.add(HANDHOLD), backdrop: true };
  }

  /** It frames where the open drawer will be, so the camera does not chase the slide. */
  shot(): Shot {
    const whenOpen = (point: Vector3): Vector3 =>
      point
        .add(SHUT)
        .setZ(point.z + TRAVEL)
        .add(this.home);
    const compartment = boxCorners([BOX.left, 0, BOX.back], [REACH.x, RIM_Y, BOX.front]);
    const farSide = new Vector3(BOX.right, RIM_Y, BOX.front);
    return {
      subject: [...compartment, HANDHOLD.clone()].map(whenOpen),
      surroundings: [whenOpen(farSide)],
      yaw: 0,
      pitch: VIEW_PITCH,
    };
  }
}
