// One item's picture: where it is in this frame, and its model there.
import { Group, Vector3 } from 'three/webgpu';

import type { Point } from '../../engine/math/geometry.ts';
import { lerp, progress } from '../../engine/math/scalar.ts';
import { itemHotspot } from '../../recipe/controls.ts';
import type { Food } from '../../sim/items/food.ts';
import { coatsOn, type Item, sidesOf } from '../../sim/items/item.ts';
import { arch, Spring } from '../easing.ts';
import type { FoodKit, FoodModel } from '../food/food-model.ts';
import { drawnRows, proportionsOf } from '../food/qualities.ts';
import { type PickTarget, turnedTarget } from '../picking.ts';
import type { DrawnItem, SlotView } from '../station-view.ts';
import { Grip } from './grip.ts';
import { along, LEVEL, type Lie, lieOn, moved, pointOnFloor, raised } from './lie.ts';
import { MIDDLE, scaled, type Spot } from './spots.ts';

const SLIDE_RATE_PER_SECOND = 20;
/** A slice loses this share of its thickness as it lands, spreads a little, and then hops. */
const LANDING = { squash: 0.45, bulge: 0.16, seconds: 0.1, hopSeconds: 0.2, hop: 0.07 } as const;
/** What lies on a spread is kept clear of its ridges, in slice widths. */
const COAT_THICKNESS = 0.02;
/** A pick volume is larger than the food by this, in slice widths. */
const PICK_MARGIN = 0.12;
/** A prompt stands over its anchor, which is this share of the food's depth from its middle. */
const ANCHOR = { bare: -0.3, laden: 0.46 } as const;

export class ItemView {
  readonly root = new Group();
  readonly riders = new Group();
  readonly grip = new Grip();
  readonly model: FoodModel;
  food!: Food;
  item!: Item;
  /** The slot that it was last shown in or going to, and how it lay as it set out for there. */
  slot: string | null = null;
  start: Lie | null = null;
  private leftTick: number | undefined;
  /** Where it is shown, and where it comes to rest. */
  lie: Lie = { position: new Vector3(), turn: LEVEL, width: 1 };
  rest = this.lie;
  /** Where it would be shown if it were at rest, and how small: its plate may be on the move. */
  lying = this.lie;
  scale = 1;
  private place: SlotView | null = null;
  /** What this try's food makes of the model. */
  private readonly proportions: Vector3;
  private readonly kit: FoodKit;
  private readonly springs = new Map<string, Spring>();

  constructor(item: Item, food: Food, kit: FoodKit, model: FoodModel) {
    this.kit = kit;
    this.model = model;
    this.proportions = model.root.scale;
    this.root.add(model.root, this.riders);
    this.follow(item, food);
  }

  /** An item's own measurements can change as it is cut or spreads. */
  follow(item: Item, food: Food): void {
    this.item = item;
    if (food === this.food) return;
    this.food = food;
    this.proportions.copy(proportionsOf(food, this.kit));
    drawnRows.set(this.model.root, food);
  }

  /** In its grid's widths. */
  get thickness(): number {
    return this.model.height * this.proportions.y;
  }

  get height(): number {
    return this.thickness * this.lie.width;
  }

  /** The slot that its upper face is. */
  get top(): SlotView {
    const coats = coatsOn(this.item, sidesOf(this.item)[0]);
    const over = (lie: Lie, scale: number): Lie =>
      raised(lie, this.thickness * lie.width + coats.length * COAT_THICKNESS * scale);
    const { lie, rest } = this;
    const scale = this.place?.scale;
    if (scale === undefined) return over(lie, 1);
    const shown = (scale * lie.width) / rest.width;
    return { ...over(rest, scale), scale, borne: { ...over(lie, shown), scale: shown } };
  }

  /** Gives where it is `lying`. The spot is as it would be at full size. */
  layOn(place: SlotView, spot: Spot): Lie {
    const { borne = place } = place;
    this.place = place;
    this.scale = borne.scale ?? 1;
    this.rest = lieOn(place, scaled(spot, place.scale ?? 1));
    return (this.lying = lieOn(borne, scaled(spot, this.scale)));
  }

  sizeAt(width: number): Vector3 {
    const { x, y } = this.food.room;
    return new Vector3(2 * x, this.model.height, 2 * y)
      .multiply(this.proportions)
      .multiplyScalar(width);
  }

  /** It may have been carried and yet be shown in the same slot. */
  hasMovedTo(slot: string): boolean {
    return slot !== this.slot || this.item.show.from?.tick !== this.leftTick;
  }

  /** Comes before `slide`, so that it does not slide in from where it lay in the last slot. */
  setOut(slot: string, start: Lie | null): void {
    this.slot = slot;
    this.start = start;
    this.leftTick = this.item.show.from?.tick;
    this.springs.clear();
    this.grip.release();
  }

  slide(spot: Spot, seconds: number): Spot {
    const eased = Object.entries(spot).map(([part, value]) => {
      const spring = this.springs.get(part) ?? new Spring(SLIDE_RATE_PER_SECOND);
      this.springs.set(part, spring);
      return [part, spring.follow(value, seconds)] as const;
    });
    return { ...MIDDLE, ...Object.fromEntries(eased) };
  }

  show(lie: Lie, secondsSinceLanding: number): void {
    const { root, riders, item } = this;
    const { seconds, hopSeconds } = LANDING;
    const squash = LANDING.squash * arch(progress(secondsSinceLanding, 0, seconds));
    const hop = LANDING.hop * arch(progress(secondsSinceLanding - seconds, 0, hopSeconds));
    const bulge = lerp(1, 1 + LANDING.bulge, squash);
    this.lie = raised(lie, hop);
    root.position.copy(this.lie.position);
    root.quaternion.copy(lie.turn);
    root.scale.set(bulge, 1 - squash, bulge).multiplyScalar(lie.width);
    riders.position.y = this.thickness / 2;
    riders.rotation.set(0, item.turned ? Math.PI : 0, item.flipped ? Math.PI : 0);
  }

  /** As it is seen from axes whose origin is at `origin`. */
  drawnFrom(origin: Vector3): DrawnItem {
    const { lie, rest, riders, item, proportions } = this;
    const back = origin.clone().negate();
    const face = moved(raised(rest, this.thickness * rest.width), back);
    const mirrored = ({ x, y }: Point): Point => ({
      x: item.flipped === item.turned ? x : 1 - x,
      y: item.turned ? 1 - y : y,
    });
    return {
      ...moved(raised(lie, this.height / 2), back),
      size: this.sizeAt(lie.width),
      riders,
      pointAt(at) {
        const { x, y } = mirrored(at);
        return along(face.turn, (x - 0.5) * proportions.x, 0, (0.5 - y) * proportions.z)
          .multiplyScalar(face.width)
          .add(face.position);
      },
      pointOn(ray) {
        const at = pointOnFloor(ray, {
          ...face,
          width: face.width * proportions.x,
          depth: face.width * proportions.z,
        });
        return at && mirrored(at);
      },
    };
  }

  /** What lies on it covers all but its edge, so that is where it is pointed at. */
  target(isLaden: boolean, backdrop: boolean): PickTarget {
    const middle = raised(this.lie, this.height / 2);
    const size = this.sizeAt(this.lie.width);
    const toEdge = ANCHOR[isLaden ? 'laden' : 'bare'] * size.z;
    const anchor = along(middle.turn, 0, size.y / 2, toEdge).add(middle.position);
    const target = turnedTarget(itemHotspot(this.item.id), middle, size.addScalar(PICK_MARGIN));
    return { ...target, anchor, backdrop };
  }
}
