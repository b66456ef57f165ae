import { Group, Vector3 } from 'three/webgpu';

import { TICKS_PER_SECOND } from '../../../../sim/clock.ts';
import type { KitchenSetup } from '../../../../sim/state.ts';
import type { Loaf } from '../../../../foods/bread/loaf.ts';
import type { ToasterState } from '../../rules/state.ts';
import { Pantry } from '../../../../foods/bread/present/pantry.ts';
import type { Shot } from '../../../../render/camera/framing.ts';
import { Crumbs } from '../../../../render/effects/crumbs.ts';
import { Wisps } from '../../../../render/effects/wisps.ts';
import { NEAR_BELL_CENTRE } from '../../../knife/present/view/layout.ts';
import type { PickTarget } from '../../../../render/picking.ts';
import { SmokeAlarm } from '../../../../render/room/smoke-alarm.ts';
import { Bell, BELL_CENTRE } from '../../../../render/serving/bell.ts';
import type { Plate } from '../../../../render/serving/plate.ts';
import type { Frame } from '../../../../render/stage-types.ts';
import type { Fixtures, Shared, StationView } from '../../../../render/station-view.ts';
import { Appliance } from './appliance.ts';
import { Board } from './board.ts';
import { LIP_Y } from './dimensions.ts';
import { modelOf } from './models.ts';
import { toasterShot } from './shots.ts';
import { slicePose } from './slice-pose.ts';
import { SliceView } from './slice-view.ts';

/** The carriage of an empty toaster waits for a slice of this height. */
const USUAL_SLICE_HEIGHT = 1;

/** Board, toaster and bell, and the slice that travels from them to the plate. */
export class ToasterStation implements StationView {
  readonly root = new Group();
  private readonly appliance: Appliance;
  private readonly board: Board;
  private readonly plate: Plate;
  private readonly bell: Bell;
  private readonly alarm: SmokeAlarm;
  private readonly slice: SliceView;
  private readonly crumbs: Crumbs;
  private readonly wisps = new Wisps();
  private loaves = new Map<string, Loaf>();
  private glassSides = true;
  private dressedFor: string | null = null;

  constructor({ materials: { prop, timber }, atlas, plate, slice, spread }: Shared) {
    const pantry = new Pantry(atlas, spread);
    this.appliance = new Appliance(prop);
    this.board = new Board(timber, pantry);
    this.plate = plate;
    this.bell = new Bell(prop, BELL_CENTRE);
    this.alarm = new SmokeAlarm(prop, 1.32, 1.62);
    this.slice = new SliceView(pantry, plate, slice);
    this.crumbs = new Crumbs(prop);
    this.root.add(this.appliance.root, this.board.root, this.bell.mesh, this.alarm.mesh);
    this.root.add(this.slice.root, this.crumbs.root, this.wisps.root);
  }

  dress({ toaster, knife }: KitchenSetup): Fixtures {
    if (!toaster) throw new Error('The toaster station needs a toaster in the setup.');
    const { gear, breads, startsBurnt = false } = toaster;
    this.glassSides = gear.glassSides;
    this.bell.standAt(knife ? NEAR_BELL_CENTRE : BELL_CENTRE);
    this.slice.use = knife ? 'worked' : 'cooked';
    this.loaves = new Map(Object.entries(breads).map(([id, { loaf }]) => [id, loaf]));
    const key = JSON.stringify([modelOf(gear).name, gear.pattern.bands, [...this.loaves]]);
    if (key !== this.dressedFor) {
      this.dressedFor = key;
      this.appliance.dress(gear);
      this.board.dress(breads);
    }
    this.board.isBare = startsBurnt;
    // Any slice will do to warm its pipeline with.
    const [first] = this.loaves;
    if (first) this.slice.cut(...first, 0);
    this.slice.hide();
    const casters = [this.appliance.body, this.board.paddle, this.bell.mesh, this.alarm.mesh];
    return { key: `toaster ${gear.glassSides} ${this.loaves.size}`, casters, sunlitX: 0 };
  }

  update(frame: Frame): Shot {
    const toaster = frame.kitchen.toaster!;
    const { secondsOnShow, turntable } = this.plate;
    const { slice } = toaster;
    const loaf = slice ? this.loaves.get(slice.bread) : undefined;
    const ticksInPlace = Math.max(frame.tick - (slice?.sinceTick ?? 0), 0);
    const secondsInPlace = ticksInPlace / TICKS_PER_SECOND;

    this.appliance.update(toaster, loaf?.height ?? USUAL_SLICE_HEIGHT, frame);
    this.board.update(slice?.bread ?? null, frame);
    this.alarm.update(frame);
    this.bell.update(frame);
    this.crumbs.root.position.copy(this.plate.seat('toast'));
    this.crumbs.root.rotation.y = turntable.rotation.y;
    this.crumbs.update(slice?.place === 'plate' ? secondsInPlace + secondsOnShow : null);
    if (slice && loaf) {
      const ticks = ticksInPlace + secondsOnShow * TICKS_PER_SECOND;
      const { seatY } = this.appliance;
      const pose = slicePose(slice.place, ticks, this.board.seat(slice.bread), seatY);
      this.slice.cut(slice.bread, loaf, slice.seed);
      this.slice.update(slice, toaster.faces, pose, frame);
    } else {
      this.slice.hide();
    }
    const seconds = frame.tick / TICKS_PER_SECOND + secondsOnShow;
    this.wisps.update(toaster.cues, this.wispSource(toaster), seconds);

    const hasKnife = frame.kitchen.knife !== undefined;
    const shot = toasterShot(
      toaster,
      secondsInPlace,
      this.board.corners,
      this.glassSides,
      hasKnife,
    );
    const showsPlatter = this.plate.isPlatter && slice?.place === 'plate';
    return showsPlatter ? { ...shot, subject: [...shot.subject, ...this.plate.rim] } : shot;
  }

  targets(): PickTarget[] {
    const slice = this.slice.root.visible ? [this.slice.target()] : [];
    return [...slice, ...this.appliance.targets(), ...this.board.targets(), this.bell.target];
  }

  private wispSource({ slice }: ToasterState): Vector3 {
    const isInSlot = slice === null || slice.place === 'slot';
    // Wisps start behind the middle of the slice, so that they do not veil its face.
    if (isInSlot) return new Vector3(0, LIP_Y - 0.15, -0.09);
    return new Vector3(0, 0, -0.3).add(this.slice.position);
  }
}
