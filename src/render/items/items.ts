// The one mechanism that draws every item: in its slot, on its way to another, or in the hand.
import { Group, type Material, Vector3 } from 'three/webgpu';

import { lerp, progress } from '../../engine/math/scalar.ts';
import { itemHotspot, stockHotspot } from '../../recipe/controls.ts';
import { TICKS_PER_SECOND } from '../../sim/clock.ts';
import { is } from '../../sim/items/food.ts';
import { corePeak, settledPeaks } from '../../sim/items/inside.ts';
import { BITTEN, countOf, foodOf, type Item } from '../../sim/items/item.ts';
import {
  baseOf,
  inAir,
  itemUnder,
  PLATE,
  stackUnder,
  stationOf,
  STOCK,
  topOf,
} from '../../sim/items/slot.ts';
import type { KitchenSetup, Scene } from '../../sim/state.ts';
import { smooth } from '../easing.ts';
import { Crumbs } from '../effects/crumbs.ts';
import type { FoodKit } from '../food/food-model.ts';
import { proportionsOf } from '../food/qualities.ts';
import type { Pose } from '../pose.ts';
import type { Plate } from '../serving/plate.ts';
import type { Frame } from '../stage-types.ts';
import type { Journey } from '../station-view.ts';
import type { Hand } from './grip.ts';
import { ItemView } from './item-view.ts';
import { type Shelves, Spares } from './kits.ts';
import { arc, type Lie, lieOn, raised } from './lie.ts';
import { Plumes } from './plumes.ts';
import { MIDDLE, scaled, type Spot } from './spots.ts';
import { Pile } from './stock.ts';
import type { Whereabouts } from './whereabouts.ts';

/** All that the items go by in one frame. */
export interface Showing extends Frame {
  readonly where: Whereabouts;
  readonly shownTick: number;
  readonly hand: Hand | null;
  /** A station's own way for a journey, in the room's axes. */
  path(journey: Journey): Pose | null;
}

/** How long food that was left elsewhere takes to reach the plate for the verdict. */
const PLATING_SECONDS = 0.9;
/** In slice widths. The top of a stack that is still in the air may be higher. */
const HIGHEST_HEAP = 0.8;

export class Items {
  readonly root = new Group();
  /** By id. */
  readonly views = new Map<string, ItemView>();
  /** By the id of the food. */
  piles = new Map<string, Pile>();
  readonly spares = new Spares();
  readonly plumes = new Plumes();
  private readonly plate: Plate;
  private readonly crumbs: Crumbs;
  private readonly builtPiles = new WeakMap<FoodKit, Pile>();
  /** What each middle comes to by its own heat. It is worked out once for a verdict. */
  private settled: Map<string, readonly number[]> | null = null;

  constructor(plate: Plate, prop: Material) {
    this.plate = plate;
    this.crumbs = new Crumbs(prop);
  }

  dress(setup: KitchenSetup, shelves: Shelves): void {
    this.views.clear();
    this.settled = null;
    this.spares.dress(shelves, setup);
    this.piles = new Map();
    // An open kitchen's stock is on its shelves.
    for (const id of setup.isOpen ? [] : setup.stock) {
      const kit = this.spares.kitOf(id);
      if (!kit.stock) continue;
      const pile = this.builtPiles.get(kit) ?? new Pile(setup.foods[id]!, kit.stock);
      pile.dress(setup.foods[id]!, proportionsOf(setup.foods[id]!, kit));
      this.builtPiles.set(kit, pile);
      this.piles.set(id, pile);
    }
    const piles = [...this.piles.values()].map(({ root }) => root);
    this.root.clear().add(this.spares.root, this.plumes.root, this.crumbs.root, ...piles);
  }

  /** Of the highest stack on the plate. */
  heapHeight(where: Whereabouts): number {
    const floorY = this.plate.slot.position.y;
    const tops = [...this.views.values()]
      .filter(({ item }) => where.groundOf(item) === PLATE)
      .map(({ rest, thickness }) => rest.position.y + thickness * rest.width);
    return Math.min(Math.max(floorY, ...tops) - floorY, HIGHEST_HEAP);
  }

  update(showing: Showing): void {
    const { where, shownTick } = showing;
    const { scene } = where;
    this.keepUp(scene);
    this.settled = where.isServed ? (this.settled ?? settle(scene)) : null;
    const cut = this.cutOpen(where);
    const kitOf = (id: string): FoodKit => this.spares.kitOf(id);
    const dishes = [...where.views.keys()].filter((slot) => where.isDish(slot));
    const plated = new Map(
      dishes.flatMap((dish) => [...where.spotsOnPlate(this.plate.well, kitOf, cut, dish)]),
    );
    const height = ({ item }: ItemView): number => stackUnder(item, scene).length;
    const views = [...this.views.values()].toSorted((a, b) => height(a) - height(b));
    for (const view of views) {
      this.pose(view, plated.get(view.item), cut.includes(view.item), showing);
      where.views.set(topOf(view.item), view.top);
    }
    for (const [id, pile] of this.piles)
      pile.update(where.views.get(stockHotspot(id)), showing.hand, showing);

    const slice = views.find(({ food, slot }) => slot === PLATE && is(food, 'slice'));
    const landed = slice ? (shownTick - slice.item.arrivalTick) / TICKS_PER_SECOND : -1;
    this.crumbs.update(landed >= 0 ? landed : null);
    if (slice) this.crumbs.root.position.copy(slice.lying.position);
    this.crumbs.root.scale.setScalar(slice?.scale ?? 1);
    this.crumbs.root.quaternion.copy(this.plate.turntable.quaternion);

    const plumes = [...where.views].flatMap(([slot, view]) => {
      const held = views.filter(({ item }) => where.groundOf(item) === slot);
      return held.length > 0 || view.wisps?.cues
        ? [{ station: stationOf(slot, scene), view, held }]
        : [];
    });
    this.plumes.show(plumes);
  }

  /** Gives each new item a model, and takes back those of items that are gone. */
  private keepUp(scene: Scene): void {
    const { items } = scene.kitchen;
    for (const [id, view] of this.views) {
      const [food, seed] = [view.food.id, view.item.seed];
      const item = items.find((each) => each.id === id && each.food === food && each.seed === seed);
      if (item) view.follow(item, foodOf(item, scene));
      else {
        this.spares.root.add(view.model.root);
        this.root.remove(view.root);
        this.views.delete(id);
      }
    }
    for (const item of items.filter(({ id }) => !this.views.has(id))) {
      const food = foodOf(item, scene);
      const view = new ItemView(item, food, this.spares.kitOf(food.id), this.spares.take(food.id));
      this.views.set(item.id, view);
      this.root.add(view.root);
    }
  }

  /** The judge cuts the least cooked of each course, and nothing that is in a stack. */
  private cutOpen(where: Whereabouts): Item[] {
    const { settled } = this;
    if (!settled) return [];
    const core = ({ id }: Item): number => corePeak(settled.get(id)!);
    return where.courses().flatMap(({ items }) => {
      const bare = items.filter((item) => !where.isLaden(item));
      return bare.toSorted((first, second) => core(first) - core(second)).slice(0, 1);
    });
  }

  private pose(view: ItemView, onPlate: Spot | undefined, cut: boolean, showing: Showing): void {
    const { where, shownTick, hand, hovered, reducedMotion } = showing;
    const { item } = view;
    const slot = where.slotOf(item);
    const place = where.views.get(slot)!;
    const isFetched = where.isServed && slot === PLATE && !where.isPlate(item.slot);
    const start = isFetched && view.slot !== null ? view.lie : null;
    if (view.hasMovedTo(slot)) view.setOut(slot, start ?? this.startOf(view, where));
    const seconds = reducedMotion ? Infinity : showing.seconds;
    // It slides at its full size, so that it keeps its place on a plate that grows or shrinks.
    const own = onPlate ?? scaled(where.spotIn(slot, place, item)!, 1 / (place.scale ?? 1));
    const spot = view.slide(own, seconds);
    const lift = place.lift?.(new Vector3(spot.x, 0, spot.z), view.sizeAt(spot.width)) ?? 0;
    const lying = view.layOn(place, { ...spot, y: spot.y + lift });

    const { from } = item.show;
    const onShow = reducedMotion ? Infinity : this.plate.secondsOnShow;
    const carried =
      from && shownTick < item.arrivalTick ? progress(shownTick, from.tick, item.arrivalTick) : 1;
    const share = isFetched ? progress(onShow, 0, PLATING_SECONDS) : carried;
    const onTheWay = share < 1 ? travel(view, lying, share, showing) : lying;
    const hotspot = itemHotspot(item.id);
    const lie = view.grip.follow(onTheWay, hand?.hotspot === hotspot ? hand : null, seconds);

    const ground = where.groundOf(item);
    const groundView = where.views.get(where.isServed ? ground : baseOf(item, where.scene).slot);
    const wasPlated =
      !isFetched && from !== null && (where.isPlate(from.slot) || where.isDish(from.slot));
    const surroundings = share < 1 ? {} : groundView?.surroundings?.(item);
    const peaks = ground === PLATE && this.settled?.get(item.id);
    view.model.update(item, {
      ...surroundings,
      food: view.food,
      tick: shownTick,
      seconds: showing.seconds,
      reducedMotion,
      hovered: hovered === hotspot && !groundView?.judged,
      lift: Math.max(lie.position.y - lying.position.y, 0) / (lie.width * view.model.root.scale.y),
      plated: lerp(Number(wasPlated), Number(where.isDish(ground)), smooth(share)),
      under: this.views.get(itemUnder(slot, where.scene)?.id ?? '')?.model,
      bites: countOf(item, BITTEN),
      served: peaks ? { seconds: onShow, cut, peaks } : null,
    });
    const lands = from && item.slot === PLATE && is(view.food, 'slice');
    view.show(lie, lands ? (shownTick - item.arrivalTick) / TICKS_PER_SECOND : Infinity);
  }

  /** From where it was last seen, if that is the slot that it left. Frames may have been skipped. */
  private startOf({ item, slot, lie, food }: ItemView, where: Whereabouts): Lie | null {
    const { from } = item.show;
    if (!from) return null;
    if (from.slot === STOCK) {
      const shelf = where.views.get(stockHotspot(item.food));
      const onShelf =
        shelf && lieOn(shelf, { ...MIDDLE, width: Math.min(shelf.width, food.width) });
      return this.piles.get(item.food)?.lie ?? onShelf ?? null;
    }
    const left = where.isPlate(from.slot) ? PLATE : from.slot;
    const place = where.views.get(left);
    if (left === slot || !place) return slot === null ? null : lie;
    const spot = where.isDish(left) ? undefined : where.spotIn(left, place, item, from.at);
    return lieOn(place, spot ?? { ...MIDDLE, width: food.width });
  }
}

function settle(scene: Scene): Map<string, readonly number[]> {
  const peaksOf = (item: Item): number[] =>
    settledPeaks(item.inside, foodOf(item, scene), inAir(scene));
  return new Map(scene.kitchen.items.map((item) => [item.id, peaksOf(item)]));
}

function travel(
  { item, start, thickness }: ItemView,
  rest: Lie,
  share: number,
  showing: Showing,
): Lie {
  if (!start) return rest;
  const left = item.show.from?.slot ?? item.slot;
  const rims = [left, item.slot].map((slot) => showing.where.views.get(slot));
  const clearY = Math.max(...rims.map((view) => (view ? view.position.y + (view.rim ?? 0) : 0)));
  const usual = arc(start, rest, clearY, share);
  if (showing.where.isServed && item.slot !== PLATE) return usual;
  const middleOf = (lie: Lie): Pose => raised(lie, (thickness * lie.width) / 2);
  const own = showing.path({ item, left, from: middleOf(start), to: middleOf(rest), share });
  return own ? raised({ ...own, width: usual.width }, (-thickness * usual.width) / 2) : usual;
}
