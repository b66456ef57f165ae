// The piles that pieces are taken from.
import { Box3, Group, type Mesh, Vector3 } from 'three/webgpu';

import { randomStream } from '../../engine/math/random.ts';
import { stockHotspot } from '../../recipe/controls.ts';
import type { Food } from '../../sim/items/food.ts';
import type { Item } from '../../sim/items/item.ts';
import { STOCK } from '../../sim/items/slot.ts';
import { ContactShadow } from '../effects/contact-shadow.ts';
import type { FoodKit } from '../food/food-model.ts';
import { drawnRows } from '../food/qualities.ts';
import { type PickTarget, pickTarget } from '../picking.ts';
import { highlight } from '../shading/highlight.ts';
import { LAYER } from '../shading/layers.ts';
import type { Frame } from '../stage-types.ts';
import type { SlotView } from '../station-view.ts';
import { Grip, type Hand } from './grip.ts';
import { type Lie, lieOn, raised } from './lie.ts';
import { MIDDLE } from './spots.ts';

const HOVER_LIFT = 0.09;
/** The upper piece lies this far behind the lower. */
const SET_BACK = 0.05;
const SHADE = 0.62;
const PICKED_SIZE = [1.2, 0.3, 1.3] as const;

/** Two pieces of one food, of which the upper is gone while an item of it is about. */
export class Pile {
  readonly root = new Group();
  /** Where the upper piece is, as of the last update. */
  lie: Lie | null = null;
  private readonly food: Food;
  private readonly pieces: { mesh: Mesh; holder: Group; yaw: number }[];
  private readonly usualThickness: number;
  private proportions = new Vector3(1, 1, 1);
  private readonly shadow = new ContactShadow();
  private readonly grip = new Grip();
  private anchor = new Vector3();

  constructor(food: Food, stock: NonNullable<FoodKit['stock']>) {
    const random = randomStream(1, food.id);
    const yaws = [random.between(0.05, 0.14), random.between(-0.1, -0.02)];
    this.food = food;
    this.pieces = yaws.map((yaw, level) => {
      const mesh = stock(random.word());
      mesh.renderOrder = level === 0 ? LAYER.lowerSlice : LAYER.topSlice;
      return { mesh, holder: new Group().add(mesh), yaw };
    });
    const size = new Box3().setFromObject(this.pieces[0]!.mesh).getSize(new Vector3());
    size.multiplyScalar(food.width);
    this.usualThickness = size.y;
    this.shadow.fit(size.x + 0.08, size.z + 0.08);
    this.root.add(this.shadow.mesh, ...this.pieces.map(({ holder }) => holder));
  }

  dress(food: Food, proportions: Vector3): void {
    drawnRows.set(this.root, food);
    this.proportions = proportions;
  }

  /** Without a `place` it is not shown. */
  update(place: SlotView | undefined, hand: Hand | null, frame: Frame): void {
    const { food, proportions } = this;
    const thickness = this.usualThickness * proportions.y;
    const lay = (holder: Group, { position, turn, width }: Lie): void => {
      holder.position.copy(position);
      holder.quaternion.copy(turn);
      holder.scale.copy(proportions).multiplyScalar(width);
    };
    this.root.visible = place !== undefined;
    if (!place) return;
    const hotspot = stockHotspot(food.id);
    const held = hand?.hotspot === hotspot ? hand : null;
    const { items, rail } = frame.kitchen;
    // A morning always has some about, so there the pile is made up once that one has moved on.
    const isTaken = (item: Item): boolean => !rail || item.show.from?.slot === STOCK;
    const isOut = !held && items.some((item) => item.food === food.id && isTaken(item));
    this.shadow.place(...place.position.toArray(), SHADE);
    this.pieces.forEach(({ mesh, holder, yaw }, level) => {
      const spot = { ...MIDDLE, y: level * thickness, z: -level * SET_BACK, yaw };
      const lie = lieOn(place, { ...spot, width: food.width });
      const isUppermost = level === (isOut ? 0 : 1);
      const glow = highlight(mesh, isUppermost && frame.hovered === hotspot, frame.seconds);
      if (level === 0) return lay(holder, lie);
      this.anchor = raised(lie, thickness / 2).position;
      this.lie = this.grip.follow(raised(lie, glow * HOVER_LIFT), held, frame.seconds);
      mesh.visible = !isOut;
      lay(holder, this.lie);
    });
  }

  targets(): PickTarget[] {
    const hotspot = stockHotspot(this.food.id);
    return this.root.visible ? [pickTarget(hotspot, this.anchor, PICKED_SIZE)] : [];
  }
}
