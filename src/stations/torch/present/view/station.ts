import { Group, Mesh, Plane, Quaternion, type Ray, Vector3 } from 'three/webgpu';

import { GRID_MIDDLE, type Point } from '../../../../engine/math/geometry.ts';
import { slotHotspot } from '../../../../recipe/controls.ts';
import { ringPoints, type Shot } from '../../../../render/camera/framing.ts';
import { joltAfter } from '../../../../render/camera/jolt.ts';
import { since } from '../../../../render/easing.ts';
import { berryBowlGeometry } from '../../../../render/food/berries.ts';
import type { Surroundings } from '../../../../render/food/food-model.ts';
import { satin } from '../../../../render/modelling/finishes.ts';
import { part } from '../../../../render/modelling/parts.ts';
import { puck } from '../../../../render/modelling/shapes.ts';
import { type PickTarget, pickTarget } from '../../../../render/picking.ts';
import { NEAR_BELL_CENTRE } from '../../../../render/serving/bell.ts';
import { PLATE_CENTRE } from '../../../../render/serving/plate.ts';
import type {
  Fixtures,
  Shared,
  SlotViews,
  StationFrame,
  StationView,
} from '../../../../render/station-view.ts';
import { crackOf } from '../../../../sim/items/dish.ts';
import type { Item } from '../../../../sim/items/item.ts';
import { itemsLyingIn, PLATE } from '../../../../sim/items/slot.ts';
import { FULL_OUTPUT } from '../../../../sim/sources/source.ts';
import type { KitchenSetup } from '../../../../sim/state.ts';
import { STAND, type TorchSetup, type TorchState } from '../../state.ts';
import { Torch } from './torch.ts';

type TorchFrame = StationFrame<TorchState, TorchSetup>;

/** What food lies on when the plate is wanted for something else. */
const SLATE = { centre: new Vector3(4.35, 0, 1.9), radius: 0.9, height: 0.06 };
/** The grid that is aimed at while there is nothing under the torch. */
const EMPTY_WIDTH = 1.35;
const TORCH_FROM_FOOD = new Vector3(1.3, 0, 0.5);
const BERRY_BOWL = new Vector3(0.82, 0, 2.3);
const FRAMED_RADIUS = 0.79;

/** The kitchen's clock stops for the verdict, which would leave the torch burning. */
function flameIn({ shot, state }: TorchFrame): number {
  return shot === 'station' ? state.output / FULL_OUTPUT : 0;
}

function surroundingsOf({ flipped, turned }: Item, frame: TorchFrame): Surroundings {
  const { at, strain: share, strainedPart } = frame.state;
  const onItem = { x: flipped === turned ? at.x : 1 - at.x, y: turned ? 1 - at.y : at.y };
  return {
    flame: { at: onItem, strength: flameIn(frame) },
    strain: { share, part: strainedPart, ticksFrom: frame.own.tuning.ticksFrom },
  };
}

/** The torch, and where food lies under it. */
export class VIEW implements StationView<TorchState, TorchSetup> {
  readonly root = new Group();
  private readonly torch: Torch;
  private readonly berries: Mesh;
  private readonly slate: Mesh;
  /** The upper face of the food, as the cook sees it. */
  private face = { middle: new Vector3(), turn: new Quaternion(), width: EMPTY_WIDTH };

  constructor({ materials: { prop } }: Shared) {
    this.torch = new Torch(prop);
    this.berries = new Mesh(berryBowlGeometry(), prop);
    this.berries.position.copy(BERRY_BOWL);
    this.slate = new Mesh(
      part(puck(SLATE.radius, SLATE.height, 0.02, 40), satin([70, 74, 80])),
      prop,
    );
    this.slate.position.copy(SLATE.centre);
    this.root.add(this.torch.root, this.berries, this.slate);
  }

  dress(_: TorchSetup, { portions, stations }: KitchenSetup): Fixtures {
    const others = stations.filter(({ rules }) => rules.id !== PLATE).length - 1;
    const isAlone = others === 0 && portions.flatMap(({ ids }) => ids).length === 1;
    this.berries.visible = isAlone;
    this.slate.visible = !isAlone;
    this.torch.reset();
    const { x } = this.torch.home.addVectors(
      isAlone ? PLATE_CENTRE : SLATE.centre,
      TORCH_FROM_FOOD,
    );
    const span = [isAlone ? x - 0.3 : SLATE.centre.x - SLATE.radius, x + 0.4] as const;
    return {
      key: `torch ${isAlone}`,
      casters: [isAlone ? this.berries : this.slate],
      sunlitX: 0,
      extent: { back: span, front: span },
      bell: NEAR_BELL_CENTRE,
      alarm: { x: 2.2, y: 0.6 },
    };
  }

  slots(frame: TorchFrame): SlotViews {
    const slate = {
      position: SLATE.centre.clone().setY(SLATE.height),
      width: 2 * SLATE.radius,
      widest: 1.5 * SLATE.radius,
      judged: true,
      surroundings: (item: Item) => surroundingsOf(item, frame),
    };
    const { judged, surroundings } = slate;
    return { [STAND]: this.slate.visible ? slate : { onPlate: true, judged, surroundings } };
  }

  update(frame: TorchFrame): Shot {
    const [item] = itemsLyingIn(STAND, frame);
    const drawn = item && frame.drawn(item);
    const middle =
      drawn?.pointAt(GRID_MIDDLE) ?? this.torch.home.clone().sub(TORCH_FROM_FOOD).setY(0.1);
    this.face = {
      middle,
      turn: drawn?.turn ?? new Quaternion(),
      width: drawn?.width ?? EMPTY_WIDTH,
    };
    this.torch.update(flameIn(frame), item?.cues.smoke ?? 0, (at) => this.onFood(at), frame);

    const ticks = since((item && crackOf(item))?.tick ?? null, frame.tick);
    const bellSkirt = NEAR_BELL_CENTRE.clone().setZ(NEAR_BELL_CENTRE.z + 0.16);
    return {
      subject: [...ringPoints(middle, FRAMED_RADIUS), ...(this.slate.visible ? [] : [bellSkirt])],
      // The far side balances the torch.
      surroundings: [
        new Vector3(0.2, 0.7, 0).add(this.torch.home),
        new Vector3(-1.25, 0, 0).add(middle),
      ],
      yaw: -0.04,
      pitch: 0.92,
      jolt: joltAfter(ticks),
    };
  }

  targets(): PickTarget[] {
    const stand = pickTarget(slotHotspot(STAND), this.face.middle, [1.5, 0.1, 1.5]);
    // A prompt stands over its anchor, and hides none of the food from the far rim.
    const anchor = this.onFood({ x: 0.5, y: 0.78 });
    return [{ ...stand, anchor, backdrop: true }, this.torch.target()];
  }

  pointOn(ray: Ray): Point | null {
    const { middle, turn, width } = this.face;
    const hit = ray.intersectPlane(new Plane(new Vector3(0, 1, 0), -middle.y), new Vector3());
    if (!hit) return null;
    const { x, z } = hit.sub(middle).applyQuaternion(turn.clone().invert()).divideScalar(width);
    return { x: 0.5 + x, y: 0.5 - z };
  }

  private onFood({ x, y }: Point): Vector3 {
    const { middle, turn, width } = this.face;
    return new Vector3(x - 0.5, 0, 0.5 - y).multiplyScalar(width).applyQuaternion(turn).add(middle);
  }
}
