import { Group, Vector3 } from 'three/webgpu';

import { TICKS_PER_SECOND } from '../../../../sim/clock.ts';
import { type OvenState, TOPPING_TICKS } from '../../rules/state.ts';
import type { KitchenSetup } from '../../../../sim/state.ts';
import { progress } from '../../../../engine/math/scalar.ts';
import type { Shot } from '../../../../render/camera/framing.ts';
import { Wisps } from '../../../../render/effects/wisps.ts';
import type { PickTarget } from '../../../../render/picking.ts';
import { SmokeAlarm } from '../../../../render/room/smoke-alarm.ts';
import { Bell } from '../../../../render/serving/bell.ts';
import type { Plate } from '../../../../render/serving/plate.ts';
import type { Frame } from '../../../../render/stage-types.ts';
import type { Fixtures, Shared, StationView } from '../../../../render/station-view.ts';
import { Appliance } from './appliance.ts';
import { OVEN_X } from './dimensions.ts';
import { RoastView, type Serving } from './roast-view.ts';
import { OVEN_ALARM, OVEN_BELL_CENTRE, ovenShot } from './shots.ts';
import { trayPose } from './tray-pose.ts';
import { TrayView } from './tray.ts';

/** How long a roast that is served by itself takes to reach the plate. */
const PLATING_SECONDS = 0.9;
/** Wisps start behind the food, so that they do not veil it. */
const WISPS = {
  plate: { offset: new Vector3(0, 0.25, -0.35), scale: new Vector3(1, 1, 1) },
  tray: { offset: new Vector3(0, 0.15, -0.5), scale: new Vector3(1.8, 1.5, 1) },
} as const;
const CAVITY_SMOKE_PALENESS = 2.3;

/** Oven, tray and bell, and the roast that goes from them to the plate. */
export class OvenStation implements StationView {
  readonly root = new Group();
  private readonly appliance: Appliance;
  private readonly tray: TrayView;
  private readonly roast: RoastView;
  private readonly bell: Bell;
  private readonly alarm: SmokeAlarm;
  private readonly plate: Plate;
  private readonly wisps = new Wisps();
  private isTrayInReach = true;

  constructor(shared: Shared) {
    const { prop } = shared.materials;
    this.plate = shared.plate;
    this.appliance = new Appliance(prop);
    this.tray = new TrayView(prop);
    this.roast = new RoastView(shared, this.tray);
    this.bell = new Bell(prop, OVEN_BELL_CENTRE);
    this.alarm = new SmokeAlarm(prop, OVEN_ALARM.x, OVEN_ALARM.y);
    this.root.add(this.appliance.root, this.tray.root, this.roast.root);
    this.root.add(this.bell.mesh, this.alarm.mesh, this.wisps.root);
  }

  dress({ oven }: KitchenSetup): Fixtures {
    if (!oven) throw new Error('The oven station needs an oven in the setup.');
    this.appliance.dress(oven);
    this.roast.dress(oven.food);
    const casters = [this.appliance.body, this.bell.mesh, this.alarm.mesh];
    return { key: 'oven', casters, sunlitX: OVEN_X - 0.6 };
  }

  update(frame: Frame): Shot {
    const oven = frame.kitchen.oven!;
    const pose = trayPose(oven.tray, frame.tick + this.plate.secondsOnShow * TICKS_PER_SECOND);
    const serving = this.serving(oven, frame);
    this.isTrayInReach = oven.doorOpen || oven.tray.place !== 'oven';
    this.appliance.update(oven, pose.isInDoorway, frame);
    this.tray.update(pose, frame);
    this.roast.update(oven.surface, serving);
    this.bell.update(frame);
    this.alarm.update(frame);

    this.updateWisps(oven, serving.share > 0.5, frame);
    return ovenShot(oven);
  }

  targets(): PickTarget[] {
    // Behind the shut door the tray can still be pointed out, but the door takes the click.
    const tray = { ...this.tray.target(), backdrop: !this.isTrayInReach };
    return [tray, ...this.appliance.targets(), this.bell.target];
  }

  private updateWisps({ cues, tray }: OvenState, isPlated: boolean, { tick }: Frame): void {
    const { turntable, secondsOnShow } = this.plate;
    const under = isPlated ? turntable : this.tray.mesh;
    const { offset, scale } = isPlated ? WISPS.plate : WISPS.tray;
    const source = under.getWorldPosition(new Vector3()).add(offset);
    this.wisps.root.scale.copy(scale);
    this.wisps.paleSmoke(tray.place === 'oven' ? CAVITY_SMOKE_PALENESS : 1);
    this.wisps.update(cues, source, tick / TICKS_PER_SECOND + secondsOnShow);
  }

  private serving({ tray }: OvenState, { kitchen, tick, shot, reducedMotion }: Frame): Serving {
    const { secondsOnShow, isPlatter } = this.plate;
    if (tray.place === 'onToast') {
      const ticks = tick - tray.sinceTick + secondsOnShow * TICKS_PER_SECOND;
      return { onto: 'toast', share: progress(ticks, 0, TOPPING_TICKS) };
    }
    const onto = isPlatter ? 'platter' : 'plate';
    const hasRoom = isPlatter || kitchen.toaster?.slice?.place !== 'plate';
    if (shot !== 'verdict' || !hasRoom) return { onto, share: 0 };
    return { onto, share: reducedMotion ? 1 : progress(secondsOnShow, 0, PLATING_SECONDS) };
  }
}
