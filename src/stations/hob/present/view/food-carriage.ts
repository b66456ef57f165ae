import { Group, Quaternion, Vector3 } from 'three/webgpu';

import { TICKS_PER_SECOND } from '../../../../sim/clock.ts';
import type { HobSetup } from '../../rules/setup.ts';
import { HOB_TICKS, type HobState } from '../../rules/state.ts';
import { clamp, lerp, progress } from '../../../../engine/math/scalar.ts';
import { arch, smooth, Spring } from '../../../../render/easing.ts';
import { HobFoodView } from '../../../../render/food/food-view.ts';
import { type PickTarget, pickTarget } from '../../../../render/picking.ts';
import type { Plate } from '../../../../render/serving/plate.ts';
import type { Frame } from '../../../../render/stage-types.ts';
import type { Shared } from '../../../../render/station-view.ts';
import { BOARD_TOP } from './layout.ts';
import { surfaceHeight } from './liquid.ts';
import { heightAt, onFloor } from './vessel-shapes.ts';
import type { VesselView } from './vessels.ts';

interface Pose {
  readonly position: Vector3;
  readonly turn: Quaternion;
}

const SLIDE_RATE_PER_SECOND = 20;
/** How far over the straight way the food is carried, which clears the tallest rim. */
const CARRY_ARC = 1.05;
/** The share of floating food that is under the surface. */
const DRAUGHT = 0.36;
const BOB = { share: 0.05, radiansPerSecond: 9 } as const;
/** The share of its grid's width from the middle at which food rests on a sloping wall. */
const BEARING_REACH = 0.28;
/** The judge sees the food's grid at least this wide, and at most as wide as the plate allows. */
const SERVED_WIDTH = { least: 0.68, most: 1.35, shared: 1.3 } as const;

/** Takes the food between the board, the vessel and the plate. */
export class FoodCarriage {
  readonly root = new Group();
  /** The width of the food's grid, in slice widths. */
  width = 1;
  private readonly food: HobFoodView;
  private readonly plate: Plate;
  private readonly slide = {
    x: new Spring(SLIDE_RATE_PER_SECOND),
    y: new Spring(SLIDE_RATE_PER_SECOND),
  };
  private hasLeftVessel = false;

  constructor(shared: Shared) {
    this.plate = shared.plate;
    this.food = new HobFoodView(shared);
    this.root.add(this.food.root);
  }

  get height(): number {
    return this.food.height * this.width;
  }

  dress({ food }: HobSetup): void {
    this.food.dress(food);
    this.slide.x.reset();
    this.slide.y.reset();
    this.hasLeftVessel = false;
  }

  update(setup: HobSetup, hob: HobState, vessel: VesselView, frame: Frame): void {
    const { place, sinceTick } = hob.food;
    const isServed = frame.shot === 'verdict';
    this.hasLeftVessel ||= place === 'leaving' || place === 'resting';

    const ticks = frame.tick - sinceTick;
    const shares = {
      board: 0,
      entering: smooth(ticks, 0, HOB_TICKS.entering),
      vessel: 1,
      leaving: smooth(ticks, HOB_TICKS.leaving, 0),
      resting: 0,
    };
    const inward = isServed ? 0 : shares[place];
    const isPlated = isServed || this.hasLeftVessel;
    const cooking = setup.food.size * vessel.shape.gridWidth;
    const most = this.plate.isPlatter ? SERVED_WIDTH.shared : SERVED_WIDTH.most;
    const plated = clamp(cooking, isServed ? SERVED_WIDTH.least : 0, most);
    this.width = isPlated ? lerp(plated, cooking, inward) : cooking;
    const outside = isPlated ? this.onPlate() : onBoard();
    const inside = this.inVessel(setup, hob, vessel, frame);
    // It crosses early and comes down late, so that it drops in over the rim.
    this.root.position.lerpVectors(outside.position, inside.position, progress(inward, 0, 0.9));
    this.root.position.y += CARRY_ARC * arch(inward);
    this.root.quaternion.slerpQuaternions(outside.turn, inside.turn, inward);
    this.root.scale.setScalar(this.width);
    this.food.update({
      hob,
      tick: frame.tick + this.plate.secondsOnShow * TICKS_PER_SECOND,
      cut: isServed,
      immersed: inward === 1 && setup.medium.liquid !== null,
      bites: frame.kitchen.outdoors?.gull?.bites ?? 0,
    });
  }

  target(): PickTarget {
    const middle = this.root.position.clone().setY(this.root.position.y + this.height / 2);
    const breadth = Math.max(0.8 * this.width, 0.7);
    const target = pickTarget('food', middle, [breadth, this.height + 0.05, 0.8 * breadth]);
    // A prompt stands over its anchor, and hides none of the food from its far edge.
    target.anchor.add(new Vector3(0, this.height / 2, -0.22 * this.width));
    return target;
  }

  private onPlate(): Pose {
    const position = this.root.parent!.worldToLocal(this.plate.seat('fry'));
    return { position, turn: this.plate.turntable.quaternion };
  }

  private inVessel(
    { medium }: HobSetup,
    hob: HobState,
    { bowl, shape }: VesselView,
    frame: Frame,
  ): Pose {
    const x = this.slide.x.follow(hob.food.at.x, frame.seconds);
    const y = this.slide.y.follow(hob.food.at.y, frame.seconds);
    const seat = onFloor(shape, { x, y });
    const outward = Math.hypot(seat.x, seat.z) + BEARING_REACH * this.width;
    seat.y = heightAt(shape, outward);
    if (medium.liquid !== null) {
      const phase = frame.reducedMotion
        ? 0
        : (BOB.radiansPerSecond * frame.tick) / TICKS_PER_SECOND;
      const bob = BOB.share * hob.bubbling * Math.sin(phase) * this.height;
      seat.y = Math.max(seat.y, surfaceHeight(medium, shape, hob) - DRAUGHT * this.height + bob);
    }
    return { position: seat.applyMatrix4(bowl.matrix), turn: bowl.quaternion };
  }
}

function onBoard(): Pose {
  return { position: BOARD_TOP, turn: new Quaternion() };
}
