// One frame of the whole kitchen: the stations, the plate and the items, each posed in its turn.
import { type Camera, Frustum, Group, Matrix4, Ray, Sphere, Vector3 } from 'three/webgpu';

import { unwatchedStations } from '../game/unwatched.ts';
import { slotHotspot } from '../recipe/controls.ts';
import { TICKS_PER_SECOND } from '../sim/clock.ts';
import { isAtWork, itemUnder, PLATE, slotsIn, stationOf } from '../sim/items/slot.ts';
import type { KitchenSetup, Scene } from '../sim/state.ts';
import { boxCorners, type Shot } from './camera/framing.ts';
import type { Peek } from './camera/peeks.ts';
import type { CameraRig } from './camera/rig.ts';
import { gripOf, holding, isAtHand, isMeantBy, type Sight } from './camera/sights.ts';
import { flicker } from './effects/flicker.ts';
import { followWind } from './effects/wind.ts';
import { followWisps } from './effects/wisps.ts';
import type { Hand } from './items/grip.ts';
import { Items } from './items/items.ts';
import type { Shelves } from './items/kits.ts';
import { SlotLights } from './items/slot-lights.ts';
import { itemTargets, restingTarget, slotTargets } from './items/targets.ts';
import { mostCourses, Whereabouts } from './items/whereabouts.ts';
import { type PickTarget, rayThrough } from './picking.ts';
import type { PlaceView } from './place-view.ts';
import type { Pose } from './pose.ts';
import { Room } from './room/room.ts';
import { Plate } from './serving/plate.ts';
import { starvation } from './sources/gas-supply.ts';
import type { Frame } from './stage-types.ts';
import type { Journey, Shared, StationFrame } from './station-view.ts';
import { Stations } from './stations.ts';
import type { DayViews } from './views.ts';

/** A small picture of a station's food holds this share of the box round it. */
const PEEKED_SHARE = 0.9;
/** The bell's radius. The volume that it is picked by is a good deal larger. */
const BELL_DOME_WIDTHS = 0.33;
/** An open kitchen's platter is laid for so many. */
const OPEN_COURSES = 3;
/** An item, its shade, its wisps and whatever falls from it are within this, in slice widths. */
const ITEM_REACH = 3;
const ORIGIN = new Vector3();

export class KitchenView {
  readonly root = new Group();
  readonly stations: Stations;
  readonly items: Items;
  /** As of the last update. */
  where: Whereabouts | null = null;
  peeks = new Map<string, Peek>();
  private nearSights: Sight[] = [];
  private readonly room: Room;
  private readonly plate: Plate;
  private readonly lights = new SlotLights();
  private place: readonly [id: string, view: PlaceView];
  private setup: KitchenSetup | null = null;

  constructor(shared: Shared) {
    const { materials } = shared;
    this.room = new Room(materials);
    this.plate = new Plate(materials);
    this.stations = new Stations(shared);
    this.items = new Items(this.plate, materials.prop);
    this.place = [PLATE, this.room];
  }

  dress(setup: KitchenSetup, views: DayViews, shelves: Shelves): void {
    this.setup = setup;
    this.where = null;
    this.nearSights = [];
    this.place = views.place ?? [PLATE, this.room];
    starvation.value = 0;
    const [id, place] = this.place;
    const own = ownSetup(id, setup);
    // A station with plates of its own has the first say, then the place, a mixed plate, and the one food.
    const laid = [...views.stations.values()].find((view) => view.crockery)?.crockery;
    const suited = shelves.get(setup.portions[0]?.food.id ?? '')?.kit.crockery;
    const courses = setup.isOpen ? OPEN_COURSES : mostCourses(setup);
    this.plate.dish.visible = !laid;
    this.plate.dress(courses, laid ?? place.crockery?.(own) ?? views.platter ?? suited);
    this.items.dress(setup, shelves);
    place.dress(this.stations.dress(setup, views.stations, this.plate), own, setup);
    this.root.clear().add(place.root, this.stations.root, this.items.root, this.lights.root);
  }

  update(frame: Frame, rig: CameraRig): void {
    const { setup, plate, stations, items } = this;
    if (!setup) return;
    const scene = { kitchen: frame.kitchen, setup };
    const where = new Whereabouts(scene, new Map(), frame.shot === 'verdict');
    plate.update(frame, where.courses().length);
    const shownTick = frame.tick + plate.secondsOnShow * TICKS_PER_SECOND;
    const clock = frame.reducedMotion ? 0 : shownTick / TICKS_PER_SECOND;
    flicker.value = clock;
    followWind(frame);
    followWisps(frame, shownTick / TICKS_PER_SECOND);
    stations.update(frame);

    const ray = frame.drag?.pointer && rayThrough(frame.drag.pointer, rig.camera, rig.size);
    const frameFor = (id: string, origin: Vector3): StationFrame => ({
      ...frame,
      setup,
      state: frame.kitchen.stations[id],
      own: ownSetup(id, setup),
      shownTick,
      clock,
      plate: plate.slot,
      plateRim: plate.rim.map((point) => point.sub(origin)),
      bell: stations.bell.skirt.map((point) => point.sub(origin)),
      dragRay: ray ? new Ray(ray.origin.clone().sub(origin), ray.direction) : null,
      drawn: (item) => items.views.get(item.id)?.drawnFrom(origin),
    });
    const stands = [...stations.stands].map(([id, stand]) => ({
      id,
      stand,
      own: frameFor(id, stand.origin),
    }));
    where.views.set(PLATE, plate.slot);
    for (const { stand, own } of stands)
      for (const [id, slot] of stand.slots(own, plate.slot)) where.views.set(id, slot);
    const hand = handIn(frame, where, ray ?? null);
    items.update({
      ...frame,
      where,
      shownTick,
      hand,
      path: (journey) => this.path(journey, scene),
    });
    this.where = where;
    this.light(frame, where);

    const shots = new Map(stands.map(({ id, stand, own }) => [id, stand.update(own)]));
    const unwatched = where.isServed ? [] : unwatchedStations(scene);
    this.peeks = new Map(unwatched.map((id) => [id, this.peekAt(id, shots.get(id), scene)]));
    const shot = where.isServed
      ? plate.verdictShot(items.heapHeight(where))
      : (shots.get(frame.kitchen.focus) ?? this.plateShot);
    this.nearSights = where.isServed ? [] : this.sightsFor(shot, frame, where);
    const [id, place] = this.place;
    const glimpses = stands.flatMap(({ stand }) => stand.view.glimpseIn?.(shot) ?? []);
    place.update(frameFor(id, ORIGIN), holding({ ...shot, glimpses }, this.nearSights), rig);
  }

  /**
   * Leaves out the stations and items that a camera cannot see, since three.js culls no particles.
   * A peek shows no station or food but its own.
   */
  showTo(camera: Camera, peeked?: string): void {
    const seen = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    const frustum = new Frustum().setFromProjectionMatrix(seen, camera.coordinateSystem);
    for (const [id, stand] of this.stations.stands)
      stand.view.root.visible = peeked ? id === peeked : stand.isIn(frustum);
    const isShown = (station: string, at: Vector3, reach = ITEM_REACH): boolean =>
      peeked ? station === peeked : frustum.intersectsSphere(new Sphere(at, reach));
    for (const { root, item, scale } of this.items.views.values()) {
      const station = stationOf(item.slot, this.where!.scene);
      root.visible = isShown(station, root.position, ITEM_REACH * scale);
    }
    this.items.plumes.keepTo(isShown);
    this.place[1].showTo(frustum, peeked !== undefined);
  }

  /** What words must keep off. A place frames its own features, as some go by the camera. */
  sights(): Sight[] {
    const features = this.where?.isServed === false ? this.place[1].targets() : [];
    return [...this.nearSights, ...features.map((target) => ({ ...target, inUse: false }))];
  }

  /** What can be pointed at. The `tops` of items are only for putting things on. */
  targets(): { things: PickTarget[]; tops: PickTarget[] } {
    const { where, items, stations } = this;
    if (!where) return { things: [], tops: [] };
    const given = [...stations.stands.values(), this.place[1]].flatMap((each) => each.targets());
    const { floors, tops } = slotTargets(items, where, given);
    return {
      things: [...itemTargets(items, where), ...given, stations.bell.target, ...floors],
      tops,
    };
  }

  /** In use are the food and the controls of the station in view, and whatever else its shot is of. */
  private sightsFor(shot: Shot, { kitchen, inUse = [] }: Frame, where: Whereabouts): Sight[] {
    const { items, stations } = this;
    const isOffered = ({ hotspot }: PickTarget): boolean => inUse.includes(hotspot);
    const food = [...items.views.values()].map((view) => {
      const target = restingTarget(view);
      const isHere = stationOf(view.item.slot, where.scene) === kitchen.focus;
      const isWanted = isOffered(target) && (!stations.isLong || isAtHand(shot, target));
      const isMeant = where.isInHand(view.item) && (isWanted || isMeantBy(shot, target));
      return { ...target, inUse: isHere || isMeant };
    });
    const stock = [...items.piles.values()].flatMap((pile) => pile.targets());
    const own = [...stock, ...(stations.stands.get(kitchen.focus)?.targets() ?? [])];
    // What holds food is kept in view. Any other backdrop is a whole appliance, or moves with the hand.
    const controls = own.flatMap((target): Sight[] => {
      const isHeld = isOffered(target) && isAtHand(shot, target);
      const isWhole = !target.backdrop || target.hotspot.startsWith(slotHotspot(''));
      return [
        ...(isHeld ? [{ ...gripOf(target), inUse: true }] : []),
        ...(isWhole && (target.backdrop || !isHeld) ? [{ ...target, inUse: false }] : []),
      ];
    });
    const bell = gripOf(stations.bell.target, BELL_DOME_WIDTHS);
    return [...food, ...controls, { ...bell, inUse: isMeantBy(shot, bell) }];
  }

  /** For a station with no picture of its own, such as the plate. */
  private get plateShot(): Shot {
    const subject = [...this.plate.rim, ...this.stations.bell.skirt];
    return { subject, surroundings: [], yaw: 0.08, pitch: 0.8 };
  }

  /** The station that it is going to has the first say. Neither has any about the top of an item. */
  private path(journey: Journey, scene: Scene): Pose | null {
    const [to, from] = [journey.item.slot, journey.left].map((slot) =>
      itemUnder(slot, scene) ? undefined : this.stations.stands.get(stationOf(slot, scene)),
    );
    return to?.path(journey) ?? from?.path(journey) ?? null;
  }

  private light({ drag }: Frame, where: Whereabouts): void {
    const lit = (drag?.slots ?? []).flatMap((id) => {
      const view = where.views.get(id);
      const isRound =
        where.isPlate(id) || where.isDish(id) || Boolean(where.slots.get(id)?.floor?.round);
      return view ? { view, isRound, isOver: id === drag?.over } : [];
    });
    this.lights.show(lit);
  }

  /** A close shot of what a station is cooking, from where its own camera stands. */
  private peekAt(id: string, { yaw, pitch }: Shot = this.plateShot, scene: Scene): Peek {
    const slots = slotsIn(scene);
    const held = [...this.items.views.values()].filter(
      ({ item }) => stationOf(item.slot, scene) === id && isAtWork(slots.get(item.slot)),
    );
    const subject = held.flatMap((view) => {
      const { min, max } = view.target(false, false).volume;
      const middle = min.clone().lerp(max, 0.5);
      return boxCorners(min.toArray(), max.toArray()).map((corner) =>
        corner.lerp(middle, 1 - PEEKED_SHARE),
      );
    });
    const shot = { subject, surroundings: [], yaw, pitch };
    return { shot, showTo: (camera) => this.showTo(camera, id) };
  }
}

function ownSetup(id: string, { stations }: KitchenSetup): unknown {
  return stations.find(({ rules }) => rules.id === id)?.setup;
}

function handIn({ drag }: Frame, { views }: Whereabouts, ray: Ray | null): Hand | null {
  if (!drag) return null;
  const over = views.get(drag.over ?? '');
  return {
    hotspot: drag.hotspot,
    ray,
    overY: over ? over.position.y + (over.rim ?? 0) : 0,
  };
}
