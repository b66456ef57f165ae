// The day's stations, each in its own axes, and what they come to together in the room's.
import { Box3, type Frustum, Group, type Ray, Vector3 } from 'three/webgpu';

import type { KitchenSetup } from '../sim/state.ts';
import { ringPoints, type Shot } from './camera/framing.ts';
import { moved } from './items/lie.ts';
import { layOut } from './layout.ts';
import { movedTarget, type PickTarget } from './picking.ts';
import type { Furniture } from './place-view.ts';
import type { Pose } from './pose.ts';
import { SmokeAlarm } from './room/smoke-alarm.ts';
import { Bell, BELL_CENTRE } from './serving/bell.ts';
import type { Plate } from './serving/plate.ts';
import type { Frame } from './stage-types.ts';
import type {
  Fixtures,
  Journey,
  Shared,
  SlotView,
  Span,
  StationFrame,
  StationView,
} from './station-view.ts';

const USUAL_ALARM = { x: 2.2, y: 0.6 };
/** A table begins here at the latest. It reaches past the stations, on the right to hold its props. */
const TABLE = { left: -6.6, leftMargin: 0.4, rightMargin: 2.2 } as const;

/** A station's things stay within this of its part of the worktop, in slice widths. */
const STRAYING = { aside: 4, up: 9, down: 8, back: 3, forward: 10 } as const;

/** A kitchen with more stations than this is too long for a shot to take in two that are apart. */
const MOST_IN_A_SHORT_KITCHEN = 6;
/** There, a shot keeps within this of its station, which takes in the plate only if that is beside it. */
const SHOT_REACH = 1.5;
const ANYWHERE: Span = [-Infinity, Infinity];

/** A station's view where it stands. It carries what the view says into the room's axes. */
export class Stand {
  readonly view: StationView;
  /** Of the view's axes, in the room's. */
  readonly origin: Vector3;
  private readonly bounds: Box3;
  private readonly reach: Span;
  /** As of the last frame. */
  private floors: SlotView[] = [];

  /** `extent` is in the room's axes, as is the `reach` that its shots keep within. */
  constructor(view: StationView, { back, front }: Fixtures['extent'], reach: Span) {
    const [left, right] = around([back, front]);
    const { aside, up, down, back: behind, forward } = STRAYING;
    this.view = view;
    this.reach = reach;
    this.origin = view.root.position;
    this.bounds = new Box3(
      new Vector3(left - aside, -down, -behind),
      new Vector3(right + aside, up, forward),
    );
  }

  isIn(frustum: Frustum): boolean {
    return frustum.intersectsBox(this.bounds);
  }

  slots(frame: StationFrame, plate: SlotView): [string, SlotView][] {
    const slots = Object.entries(this.view.slots?.(frame) ?? {});
    this.floors = slots.flatMap(([, slot]) => ('onPlate' in slot ? [] : slot));
    return slots.map(([id, slot]) => {
      if ('onPlate' in slot) return [id, { ...plate, ...slot }];
      const wisps = { ...slot.wisps, from: slot.wisps?.from?.clone().add(this.origin) };
      return [id, { ...moved(slot, this.origin), wisps }];
    });
  }

  path({ from, to, ...journey }: Journey): Pose | null {
    const back = this.origin.clone().negate();
    const pose = this.view.path?.({ ...journey, from: moved(from, back), to: moved(to, back) });
    return pose ? moved(pose, this.origin) : null;
  }

  update(frame: StationFrame): Shot {
    const shot = this.view.update(frame);
    const inRoom = (point: Vector3): Vector3 => point.clone().add(this.origin);
    const isNear = ({ x }: Vector3): boolean => x >= this.reach[0] && x <= this.reach[1];
    const near = shot.subject.map(inRoom).filter(isNear);
    // A shot that was of the plate is of its own slots instead.
    const instead = (near.length < shot.subject.length ? this.floors : []).flatMap(
      ({ position, width }) => ringPoints(inRoom(position), 0.7 * width),
    );
    return {
      ...shot,
      subject: [...near, ...instead],
      surroundings: shot.surroundings.map(inRoom).filter(isNear),
    };
  }

  targets(): PickTarget[] {
    return this.view.targets().map((target) => movedTarget(target, this.origin));
  }

  ownRay(ray: Ray): Ray {
    const own = ray.clone();
    own.origin.sub(this.origin);
    return own;
  }
}

function inRoom(
  { extent, hearth, alarm, tableFrom, ...rest }: Fixtures,
  origin: Vector3,
): Fixtures {
  const { x } = origin;
  const along = ([left, right]: Span): Span => [left + x, right + x];
  return {
    ...rest,
    key: `${rest.key} at ${x}`,
    sunlitX: rest.sunlitX + x,
    extent: { back: along(extent.back), front: along(extent.front) },
    // Its place for the bell is clear only while it has not been moved.
    bell: x === 0 ? rest.bell : undefined,
    alarm: alarm && { ...alarm, x: alarm.x + x },
    tableFrom: tableFrom === undefined ? undefined : tableFrom + x,
    hearth: hearth && {
      fire: hearth.fire.clone().add(origin),
      inlet: hearth.inlet.clone().add(origin),
    },
  };
}

function reachOf({ extent: { back, front } }: Fixtures, plate: Span): Span {
  const [left, right] = around([back, front]);
  const own: Span = [left - SHOT_REACH, right + SHOT_REACH];
  const isBeside = own[0] < plate[1] && own[1] > plate[0];
  return isBeside ? ANYWHERE : own;
}

function around(spans: readonly Span[]): Span {
  return [Math.min(...spans.map(([left]) => left)), Math.max(...spans.map(([, right]) => right))];
}

/** The stations along the worktop, with the one bell and the one smoke alarm. */
export class Stations {
  readonly root = new Group();
  readonly bell: Bell;
  /** By id. A station with no picture has none. */
  stands = new Map<string, Stand>();
  isLong = false;
  private readonly alarm: SmokeAlarm;

  constructor({ materials: { prop } }: Shared) {
    this.bell = new Bell(prop);
    this.alarm = new SmokeAlarm(prop);
  }

  dress(setup: KitchenSetup, views: ReadonlyMap<string, StationView>, plate: Plate): Furniture {
    const { indoors } = setup.place;
    const dressed = setup.stations.flatMap(({ rules: { id }, setup: own }) => {
      const view = views.get(id);
      return view ? [{ id, view, fixtures: view.dress(own, setup) }] : [];
    });
    const origins = layOut(
      dressed.map(({ fixtures }) => fixtures),
      plate.span,
      plate.isPlatter,
      indoors,
    );
    const all = dressed.map(({ view, fixtures }, index) =>
      inRoom(fixtures, view.root.position.copy(origins[index]!)),
    );
    // A morning is too busy for wide shots, in which the food is small.
    this.isLong = dressed.length > MOST_IN_A_SHORT_KITCHEN || setup.arrivals !== undefined;
    const stands = dressed.map(({ id, view }, index) => {
      const reach = this.isLong ? reachOf(all[index]!, plate.span) : ANYWHERE;
      return [id, new Stand(view, all[index]!.extent, reach)] as const;
    });
    this.stands = new Map(stands);

    const offPlate = (place: Vector3): number => place.distanceTo(plate.root.position);
    const wishes = plate.isPlatter ? [] : all.flatMap(({ bell }) => bell ?? []);
    const [bell = BELL_CENTRE] = wishes.toSorted((a, b) => offPlate(a) - offPlate(b));
    const [alarm = USUAL_ALARM] = all
      .flatMap((each) => each.alarm ?? [])
      .toSorted((a, b) => Math.abs(a.x) - Math.abs(b.x));
    this.bell.standAt(bell);
    this.alarm.hangAt(alarm);
    const fittings = indoors ? [this.bell.mesh, this.alarm.mesh] : [this.bell.mesh];
    this.root.clear().add(plate.root, ...fittings, ...dressed.map(({ view }) => view.root));

    const lane = (name: keyof Fixtures['extent']): Span =>
      around([plate.span, ...all.map(({ extent }) => extent[name])]);
    const [left, right] = around([lane('back'), lane('front')]);
    const dishes = plate.dish.visible ? [plate.dish] : [];
    const tableFrom = all.find(({ sunk }) => sunk)?.tableFrom;
    return {
      key: [plate.span, plate.dish.geometry.id, ...all.map(({ key }) => key)].join(),
      casters: [...dishes, ...fittings, ...all.flatMap(({ casters }) => casters)],
      extent: { back: lane('back'), front: lane('front') },
      sunlitXs: [...new Set([0, ...all.map(({ sunlitX }) => sunlitX)])],
      isLong: this.isLong,
      takenBehind: all.flatMap(({ isBehind, extent }) => (isBehind ? [extent.back] : [])),
      worksFood: dressed.some(({ view }) => view.worksFood),
      table: [
        tableFrom ?? Math.min(TABLE.left, left - TABLE.leftMargin),
        right + TABLE.rightMargin,
      ],
      hearths: all.flatMap(({ hearth, sunk }) =>
        hearth ? { ...hearth, onLegs: Boolean(sunk) } : [],
      ),
    };
  }

  update(frame: Frame): void {
    this.bell.update(frame);
    this.alarm.update(frame);
  }
}
