import { Group, Plane, type Ray, Vector3 } from 'three/webgpu';

import { TICKS_PER_SECOND } from '../../../../sim/clock.ts';
import type { HobSetup } from '../../rules/setup.ts';
import type { HobState } from '../../rules/state.ts';
import type { KitchenSetup } from '../../../../sim/state.ts';
import type { Point } from '../../../../engine/math/geometry.ts';
import type { Shot } from '../../../../render/camera/framing.ts';
import { flicker } from '../../../../render/effects/flicker.ts';
import { Wisps } from '../../../../render/effects/wisps.ts';
import { movedTarget, type PickTarget } from '../../../../render/picking.ts';
import { SmokeAlarm } from '../../../../render/room/smoke-alarm.ts';
import { Bell, BELL_CENTRE } from '../../../../render/serving/bell.ts';
import type { Plate } from '../../../../render/serving/plate.ts';
import type { Frame } from '../../../../render/stage-types.ts';
import type { Fixtures, Shared, StationView } from '../../../../render/station-view.ts';
import { Appliance } from './appliance.ts';
import { Contents } from './contents.ts';
import { FoodCarriage } from './food-carriage.ts';
import { Larder } from './larder.ts';
import { ALARM } from './layout.ts';
import { Lid } from './lid.ts';
import { surfaceHeight } from './liquid.ts';
import { SandGlass } from './sand-glass.ts';
import { hobShift, movedShot } from './shift.ts';
import { hasLid, hobShot, lidBerth } from './shots.ts';
import { Tools } from './tools.ts';
import { FLOOR_Y } from './vessel-shapes.ts';
import { Vessels, type VesselView } from './vessels.ts';

/** Wisps start behind the food, so that they do not veil it. */
const WISPS_BEHIND = 0.4;

interface Day {
  readonly setup: HobSetup;
  /** How far above the hob's top a vessel stands. */
  readonly seat: number;
  vessel: VesselView;
  /** The height in the vessel at which the food lies or floats. */
  foodLevel: number;
}

/** The hob, its vessels and tools, and the food's way from the board to the plate. */
export class HobStation implements StationView {
  readonly root = new Group();
  private readonly appliance: Appliance;
  private readonly vessels: Vessels;
  private readonly contents: Contents;
  private readonly carriage: FoodCarriage;
  private readonly tools: Tools;
  private readonly larder: Larder;
  private readonly lid: Lid;
  private readonly glass: SandGlass;
  private readonly bell: Bell;
  private readonly alarm: SmokeAlarm;
  private readonly plate: Plate;
  private readonly wisps = new Wisps();
  private day: Day | null = null;

  constructor(shared: Shared) {
    const { prop } = shared.materials;
    this.plate = shared.plate;
    this.appliance = new Appliance(prop);
    this.vessels = new Vessels(prop);
    this.contents = new Contents(prop);
    this.carriage = new FoodCarriage(shared);
    this.tools = new Tools(prop);
    this.larder = new Larder(shared.materials);
    this.lid = new Lid(prop);
    this.glass = new SandGlass(prop);
    this.bell = new Bell(prop, BELL_CENTRE);
    this.alarm = new SmokeAlarm(prop, ALARM.x, ALARM.y);
  }

  dress(kitchen: KitchenSetup): Fixtures {
    const setup = kitchen.hob;
    this.root.position.x = hobShift(kitchen);
    if (!setup) throw new Error('The hob station needs a hob in the setup.');
    const { body, seat } = this.appliance.dress(setup.source, kitchen.place.indoors);
    const vessel = this.vessels.dress(setup, seat);
    this.day = { setup, seat, vessel, foodLevel: FLOOR_Y };
    this.contents.dress(setup, vessel);
    this.carriage.dress(setup);
    this.tools.dress(setup);
    this.lid.dress(lidBerth(setup));
    const standing = this.larder.dress(setup);

    this.root.clear().add(this.appliance.root, this.vessels.root, this.contents.root);
    this.root.add(this.carriage.root, this.tools.root, this.larder.root);
    // A toaster brings a bell and an alarm of its own.
    const alarms = kitchen.place.indoors ? [this.alarm.mesh] : [];
    const fittings = kitchen.toaster ? [] : [this.bell.mesh, ...alarms];
    this.root.add(...fittings, this.wisps.root);
    if (hasLid(setup)) this.root.add(this.lid.root);
    if (setup.glassSeconds > 0) this.root.add(this.glass.root);
    const casters = [body, ...standing, ...fittings];
    const { x } = this.root.position;
    return { key: `hob ${x} ${casters.map(({ id }) => id).join(' ')}`, casters, sunlitX: 2 * x };
  }

  update(frame: Frame): Shot {
    const day = this.day!;
    const { setup } = day;
    const hob = frame.kitchen.hob!;
    const clock = frame.tick / TICKS_PER_SECOND + this.plate.secondsOnShow;
    const seconds = frame.reducedMotion ? 0 : clock;
    flicker.value = seconds;
    const vessel = this.vessels.update(hob, frame);
    day.vessel = vessel;
    day.foodLevel = surfaceHeight(setup.medium, vessel.shape, hob);
    this.appliance.update(hob, vessel.shape, seconds, frame);
    this.contents.update(setup, hob, vessel, seconds, frame);
    this.carriage.update(setup, hob, vessel, frame);
    this.tools.update(hob, this.carriage, seconds, frame);
    this.larder.update(hob, this.carriage, seconds, frame);
    if (hasLid(setup)) this.lid.update(hob, vessel, seconds, frame);
    if (setup.glassSeconds > 0) this.glass.update(hob.glassTick, setup.glassSeconds, frame);
    this.bell.update(frame);
    this.alarm.update(frame);
    this.updateWisps(hob, day, clock, frame);
    return movedShot(
      hobShot(setup, hob, vessel.shape, day.seat),
      hob,
      this.root.position,
      this.plate,
    );
  }

  targets(): PickTarget[] {
    const { setup } = this.day!;
    return [
      this.appliance.target(),
      this.carriage.target(),
      ...(this.bell.mesh.parent ? [this.bell.target] : []),
      ...this.vessels.targets(),
      ...this.tools.targets(),
      ...this.larder.targets(),
      ...(hasLid(setup) ? [this.lid.target()] : []),
      ...(setup.glassSeconds > 0 ? [this.glass.target] : []),
    ].map((target) => movedTarget(target, this.root.position));
  }

  pointInPan(ray: Ray): Point | null {
    const { vessel, foodLevel } = this.day!;
    const level = new Plane(new Vector3(0, 1, 0), -(vessel.bowl.position.y + foodLevel));
    const hit = ray.intersectPlane(level, new Vector3());
    if (!hit) return null;
    const { x, z } = vessel.bowl.worldToLocal(hit).divideScalar(vessel.shape.gridWidth);
    return { x: 0.5 + x, y: 0.5 - z };
  }

  private updateWisps(
    hob: HobState,
    { vessel, foodLevel }: Day,
    clock: number,
    frame: Frame,
  ): void {
    const isPlated = frame.shot === 'verdict' || hob.food.place === 'resting';
    const source = (isPlated ? this.carriage.root : vessel.bowl).position.clone();
    source.add(new Vector3(0, isPlated ? 0.1 : foodLevel, -WISPS_BEHIND));
    this.wisps.root.scale.set(isPlated ? 1 : 1.7, isPlated ? 1 : 1.25, 1);
    this.wisps.paleSmoke(isPlated ? 1 : 2);
    this.wisps.update(hob.cues, source, clock);
  }
}
