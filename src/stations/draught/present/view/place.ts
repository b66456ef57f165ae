import { type Frustum, Group } from 'three/webgpu';

import type { Rgb } from '../../../../engine/math/ramp.ts';
import type { Shot } from '../../../../render/camera/framing.ts';
import type { CameraRig } from '../../../../render/camera/rig.ts';
import { followGusts } from '../../../../render/effects/gusts.ts';
import { Streaks } from '../../../../render/effects/streaks.ts';
import type { PickTarget } from '../../../../render/picking.ts';
import type { Furniture, PlaceView } from '../../../../render/place-view.ts';
import { Room } from '../../../../render/room/room.ts';
import type { Shared, StationFrame } from '../../../../render/station-view.ts';
import type { KitchenSetup } from '../../../../sim/state.ts';
import { gustAtTheDoor } from '../../workings.ts';
import { Towels } from './towels.ts';

/** They blow in from the street. */
const DEAD_LEAVES: Rgb = [206, 132, 52];

/** The usual room, with the air moving through it. */
export class PLACE implements PlaceView {
  readonly root = new Group();
  private readonly moving = new Group();
  private readonly room: Room;
  private readonly towels: Towels;
  private readonly streaks = new Streaks(DEAD_LEAVES);

  constructor({ materials }: Shared) {
    this.room = new Room(materials);
    this.towels = new Towels(materials.prop);
    this.root.add(this.room.root, this.moving.add(this.towels.mesh, this.streaks.root));
  }

  dress(furniture: Furniture, own: unknown, setup: KitchenSetup): void {
    this.room.dress(furniture, own, setup);
  }

  update(frame: StationFrame, shot: Shot, rig: CameraRig): void {
    const { env } = frame.kitchen;
    followGusts(env);
    // They lift before the gust arrives, and stay up until it has passed.
    this.towels.blow(Math.max(gustAtTheDoor(frame), env.gust), frame.clock);
    this.streaks.update(frame.state, frame);
    this.room.update(frame, shot, rig);
  }

  showTo(frustum: Frustum, isPeek: boolean): void {
    this.room.showTo(frustum);
    this.moving.visible = !isPeek;
  }

  targets(): PickTarget[] {
    return [];
  }
}
