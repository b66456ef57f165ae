import { Group, type Material, Mesh, Plane, type Ray, Vector3 } from 'three/webgpu';

import { TICKS_PER_SECOND } from '../../../../sim/clock.ts';
import { burnsCoals, type GrillSetup } from '../../rules/setup.ts';
import type { GrillState } from '../../rules/state.ts';
import { FULL_OUTPUT } from '../../../../sim/sources/source.ts';
import type { KitchenSetup } from '../../../../sim/state.ts';
import type { Point } from '../../../../engine/math/geometry.ts';
import { lerp, mean } from '../../../../engine/math/scalar.ts';
import type { Shot } from '../../../../render/camera/framing.ts';
import { Wisps } from '../../../../render/effects/wisps.ts';
import { type PickTarget, pickTarget } from '../../../../render/picking.ts';
import { Bell } from '../../../../render/serving/bell.ts';
import { type Plate, PLATE_CENTRE, PLATE_RADIUS } from '../../../../render/serving/plate.ts';
import type { Frame } from '../../../../render/stage-types.ts';
import type { Fixtures, Shared, StationView } from '../../../../render/station-view.ts';
import { BedField } from './bed-field.ts';
import { Burning, seatOfFire, VENT_PLACE } from './burning.ts';
import { Firebox } from './firebox.ts';
import { flicker } from '../../../../render/effects/flicker.ts';
import { Meats } from '../../../../foods/meats/present/meats.ts';
import { CharcoalGrill, GasGrill, type Grill } from './grills.ts';
import type { Fuel } from './kettle.ts';
import { GRATE_CENTRE, GRILL_BELL, onGrate, toBedGrid } from './layout.ts';
import { grillShot } from './shots.ts';
import { sideTableGeometry } from './side-table.ts';
import { Spray } from './spray.ts';
import { Tools } from './tools.ts';
import { TowelView } from './towel.ts';

const GRATE_PLANE = new Plane(new Vector3(0, 1, 0), -GRATE_CENTRE.y);
/** Wisps start behind the food, so that they do not veil it. */
const WISPS_BEHIND = 0.5;
/** A blue flame gives far less light than coals that are as hot. */
const GAS_GLOW = 0.15;
const PLATE_TARGET: PickTarget = {
  ...pickTarget('grillPlate', PLATE_CENTRE, [2 * PLATE_RADIUS, 0.3, 2 * PLATE_RADIUS]),
  backdrop: true,
};

/** The grill, its side table and tools, and the food's way from the board to the plate. */
export class GrillStation implements StationView {
  readonly root = new Group();
  private readonly prop: Material;
  private readonly plate: Plate;
  private readonly field: BedField;
  private readonly firebox: Firebox;
  private readonly burning: Burning;
  private readonly meats: Meats;
  private readonly tools: Tools;
  private readonly spray: Spray;
  private readonly bell: Bell;
  private readonly table: Mesh;
  private readonly towel = new TowelView();
  private readonly wisps = new Wisps();
  /** Each is built on the first day that needs it, and kept. */
  private readonly grills: Partial<Record<Fuel, Grill>> = {};
  private day: { readonly setup: GrillSetup; readonly grill: Grill } | null = null;

  constructor(shared: Shared) {
    const { prop, timber } = shared.materials;
    this.prop = prop;
    this.plate = shared.plate;
    this.field = new BedField(shared.atlas);
    this.firebox = new Firebox(this.field);
    this.burning = new Burning(this.field);
    this.meats = new Meats(shared, this.field);
    this.tools = new Tools(prop);
    this.spray = new Spray(prop);
    this.bell = new Bell(prop, GRILL_BELL);
    this.table = new Mesh(sideTableGeometry(), timber);
  }

  dress({ grill: setup }: KitchenSetup): Fixtures {
    if (!setup) throw new Error('The grill station needs a grill in the setup.');
    const grill = burnsCoals(setup)
      ? (this.grills.charcoal ??= new CharcoalGrill(this.prop, this.field))
      : (this.grills.gas ??= new GasGrill(this.prop));
    this.day = { setup, grill };
    this.meats.dress(setup);
    this.tools.dress(burnsCoals(setup));
    this.root.clear().add(grill.root, this.firebox.root, this.burning.root, this.meats.root);
    this.root.add(this.table, this.tools.root, this.bell.mesh, this.wisps.root);
    if (setup.hasTowel) this.root.add(this.towel.root, this.spray.root);
    const casters = [grill.bowl, this.table, this.bell.mesh];
    return { key: `grill ${grill.bowl.id}`, casters, sunlitX: 0 };
  }

  update(frame: Frame): Shot {
    const { setup, grill } = this.day!;
    const state = frame.kitchen.grill!;
    const clock = frame.tick / TICKS_PER_SECOND + this.plate.secondsOnShow;
    const seconds = frame.reducedMotion ? 0 : clock;
    flicker.value = seconds;
    this.field.show(state.bed, burnsCoals(setup) ? 1 : (GAS_GLOW * state.output) / FULL_OUTPUT);

    const poured = grill.update(state, seconds, frame);
    const { closed } = grill.lid;
    this.firebox.update(poured > 0.5, state.grease.left);
    this.burning.update(state, poured, closed, frame.tick, seconds);
    this.meats.update(setup.food, state, 1 - closed, seconds, frame);
    this.tools.update(state, this.meats.grip, frame);
    if (state.towel) {
      this.towel.update(state.towel, frame);
      this.spray.update(
        state,
        state.spray?.at === 'towel' ? this.towel.flames : seatOfFire(state),
        frame,
      );
    }
    this.bell.update(frame);
    this.updateWisps(state, closed, clock, frame);
    return grillShot(state);
  }

  targets(): PickTarget[] {
    const { setup, grill } = this.day!;
    return [
      ...this.meats.targets(),
      ...grill.targets(),
      ...this.tools.targets(),
      ...(setup.hasTowel ? [this.towel.target(), this.spray.target()] : []),
      this.bell.target,
      PLATE_TARGET,
    ];
  }

  pointInPan(ray: Ray): Point | null {
    const hit = ray.intersectPlane(GRATE_PLANE, new Vector3());
    return hit && toBedGrid(hit);
  }

  /** Steam and smell rise from among the pieces. Smoke comes from whatever is burning. */
  private updateWisps(
    { pieces, cues }: GrillState,
    closed: number,
    clock: number,
    frame: Frame,
  ): void {
    const cooking = pieces.filter(({ place }) => place === 'grate');
    const isPlated = frame.shot === 'verdict' || cooking.length === 0;
    const source = isPlated
      ? this.plate.turntable.localToWorld(new Vector3(0, 0.3, 0))
      : onGrate(
          { x: mean(cooking.map(({ at }) => at.x)), y: mean(cooking.map(({ at }) => at.y)) },
          0.2,
        );
    source.z -= WISPS_BEHIND;
    if (!isPlated) source.lerp(VENT_PLACE, closed);
    const breadth = isPlated ? 1 : lerp(1.6, 0.6, closed);
    this.wisps.root.scale.set(breadth, 1, 1);
    this.wisps.paleSmoke(isPlated ? 1 : 2);
    this.wisps.update(cues, source, clock);
  }
}
