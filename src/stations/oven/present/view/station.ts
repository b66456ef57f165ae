import { Group, Vector3 } from 'three/webgpu';

import type { Shot } from '../../../../render/camera/framing.ts';
import type { PickTarget } from '../../../../render/picking.ts';
import type {
  Fixtures,
  Shared,
  SlotViews,
  StationFrame,
  StationView,
} from '../../../../render/station-view.ts';
import { type OvenSetup, type OvenState, TRAY, TRAY_FLOOR } from '../../state.ts';
import { Appliance } from './appliance.ts';
import { BODY, OVEN_X, TRAY_FLOOR_Y, TRAY_ON_BENCH } from './dimensions.ts';
import { OVEN_ALARM, OVEN_BELL_CENTRE, ovenShot } from './shots.ts';
import { trayPose } from './tray-pose.ts';
import { TrayView } from './tray.ts';

const CAVITY_SMOKE_PALENESS = 2.3;
/** With its handles. */
const TRAY_REACH = 1.5;

/** The oven and its tray. */
export class VIEW implements StationView<OvenState, OvenSetup> {
  readonly root = new Group();
  private readonly appliance: Appliance;
  private readonly tray: TrayView;
  private isTrayInReach = true;

  constructor({ materials: { prop } }: Shared) {
    this.appliance = new Appliance(prop);
    this.tray = new TrayView(prop);
    this.root.add(this.appliance.root, this.tray.root);
  }

  dress(setup: OvenSetup): Fixtures {
    this.appliance.dress(setup);
    const right = OVEN_X + BODY.right;
    return {
      key: 'oven',
      casters: [this.appliance.body],
      sunlitX: OVEN_X - 0.6,
      extent: {
        back: [OVEN_X + BODY.left, right],
        front: [OVEN_X + TRAY_ON_BENCH.x - TRAY_REACH, right],
      },
      bell: OVEN_BELL_CENTRE,
      alarm: OVEN_ALARM,
    };
  }

  slots(frame: StationFrame<OvenState>): SlotViews {
    const { doorOpen, tray } = frame.state;
    const pose = trayPose(frame.state, frame.shownTick);
    this.isTrayInReach = doorOpen || tray.place !== 'oven';
    this.appliance.update(pose.isInDoorway, frame);
    this.tray.update(pose, frame);
    const { position, quaternion } = this.tray.mesh;
    const paleness = tray.place === 'oven' ? CAVITY_SMOKE_PALENESS : 1;
    return {
      [TRAY]: {
        width: TRAY_FLOOR.width,
        depth: TRAY_FLOOR.depth,
        position: new Vector3(0, TRAY_FLOOR_Y, 0).add(position),
        turn: quaternion,
        judged: tray.place === 'oven',
        wisps: { breadth: 1.8, height: 1.5, paleness },
      },
    };
  }

  update(frame: StationFrame<OvenState>): Shot {
    return ovenShot(frame);
  }

  targets(): PickTarget[] {
    // Behind the shut door the tray can still be pointed out, but the door takes the click.
    const tray = { ...this.tray.target(), backdrop: !this.isTrayInReach };
    return [tray, ...this.appliance.targets()];
  }
}
