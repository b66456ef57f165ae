import { Group, Mesh, Plane, type Ray, Vector3 } from 'three/webgpu';

import { TICKS_PER_SECOND } from '../../../../sim/clock.ts';
import type { Point } from '../../../../engine/math/geometry.ts';
import { progress } from '../../../../engine/math/scalar.ts';
import { ringPoints, type Shot } from '../../../../render/camera/framing.ts';
import { Wisps } from '../../../../render/effects/wisps.ts';
import { NEAR_BELL_CENTRE } from '../../../knife/present/view/layout.ts';
import { type PickTarget, pickTarget } from '../../../../render/picking.ts';
import { SmokeAlarm } from '../../../../render/room/smoke-alarm.ts';
import { Bell } from '../../../../render/serving/bell.ts';
import type { Plate } from '../../../../render/serving/plate.ts';
import type { Frame } from '../../../../render/stage-types.ts';
import type { Fixtures, Shared, StationView } from '../../../../render/station-view.ts';
import { berryBowlGeometry } from '../../../../foods/brulee/present/berries.ts';
import { Brulee } from '../../../../foods/brulee/present/brulee.ts';
import { ALARM, BERRY_BOWL, DISH, GRID_WIDTH, SUGAR_CENTRE, TORCH_STAND } from './layout.ts';
import { Torch } from './torch.ts';

const FULL_OUTPUT = 10;
const SUGAR_PLANE = new Plane(new Vector3(0, 1, 0), -SUGAR_CENTRE.y);
/** Wisps start behind the middle of the sugar, so that they do not veil it. */
const WISPS_FROM = new Vector3(0, DISH.sugarY, -0.4);
const JOLT = { widths: 0.025, ticks: 16, radiansPerTick: 0.9 } as const;

const BELL_SKIRT = NEAR_BELL_CENTRE.clone().add(new Vector3(0, 0, 0.16));

const TORCHING: Shot = {
  subject: [...ringPoints(SUGAR_CENTRE, DISH.outside + 0.04), BELL_SKIRT],
  // The far side of the plate balances the torch, and keeps the dish clear of the ticket.
  surroundings: [
    TORCH_STAND.clone().add(new Vector3(0.2, 0.7, 0)),
    SUGAR_CENTRE.clone().setX(SUGAR_CENTRE.x - 1.25),
  ],
  yaw: -0.04,
  pitch: 0.92,
};
/** A prompt stands over its anchor, and hides none of the sugar from the far rim. */
const SUGAR: PickTarget = {
  ...pickTarget('sugar', SUGAR_CENTRE, [2 * DISH.outside, 0.1, 2 * DISH.outside]),
  anchor: SUGAR_CENTRE.clone().setZ(SUGAR_CENTRE.z - 0.6 * DISH.inside),
};

/** A crème brûlée on the plate, and the torch that finishes it. */
export class TorchStation implements StationView {
  readonly root = new Group();
  private readonly plate: Plate;
  private readonly brulee: Brulee;
  private readonly torch: Torch;
  private readonly bell: Bell;
  private readonly alarm: SmokeAlarm;
  private readonly berries: Mesh;
  private readonly wisps = new Wisps();

  constructor(shared: Shared) {
    const { prop } = shared.materials;
    this.plate = shared.plate;
    this.brulee = new Brulee(shared);
    this.torch = new Torch(prop);
    this.bell = new Bell(prop, NEAR_BELL_CENTRE);
    this.alarm = new SmokeAlarm(prop, ALARM.x, ALARM.y);
    this.berries = new Mesh(berryBowlGeometry(), prop);
    this.berries.position.copy(BERRY_BOWL);
    this.root.add(this.brulee.root, this.torch.root, this.berries);
    this.root.add(this.bell.mesh, this.alarm.mesh, this.wisps.root);
  }

  dress(): Fixtures {
    this.torch.reset();
    return { key: 'torch', casters: [this.bell.mesh, this.alarm.mesh, this.berries], sunlitX: 0 };
  }

  update(frame: Frame): Shot {
    const torch = frame.kitchen.torch!;
    const clock = frame.tick / TICKS_PER_SECOND + this.plate.secondsOnShow;
    const seconds = frame.reducedMotion ? 0 : clock;
    // The kitchen's clock stops for the verdict, which would leave the torch burning.
    const flame = frame.shot === 'station' ? progress(torch.output, 0, FULL_OUTPUT) : 0;
    this.brulee.update(torch, flame, seconds, frame);
    this.torch.update(torch, flame, seconds, frame);
    this.bell.update(frame);
    this.alarm.update(frame);
    this.wisps.update(torch.cues, WISPS_FROM.clone().add(this.brulee.root.position), clock);

    const sinceCrack = Math.min(frame.tick - (torch.crack?.tick ?? -Infinity), JOLT.ticks);
    const fading = 1 - sinceCrack / JOLT.ticks;
    return { ...TORCHING, jolt: JOLT.widths * fading * Math.sin(sinceCrack * JOLT.radiansPerTick) };
  }

  targets(): PickTarget[] {
    return [SUGAR, this.torch.target(), this.bell.target];
  }

  pointInPan(ray: Ray): Point | null {
    const hit = ray.intersectPlane(SUGAR_PLANE, new Vector3());
    if (!hit) return null;
    const { x, z } = hit.sub(SUGAR_CENTRE).divideScalar(GRID_WIDTH);
    return { x: 0.5 + x, y: 0.5 - z };
  }
}
