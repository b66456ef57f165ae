import { Plane, type Ray, Vector3 } from 'three/webgpu';

import { Spring } from '../easing.ts';
import { between, LEVEL, type Lie } from './lie.ts';

/** What is being dragged, in the room. */
export interface Hand {
  readonly hotspot: string;
  /** Null under keys, when it is only lifted. */
  readonly ray: Ray | null;
  /** The height of the rim of the slot that it is over. */
  readonly overY: number;
}

const LIFT = 0.4;
const GRIP_RATE_PER_SECOND = 18;

/** Blends a thing between where it lies and the hand that drags it. */
export class Grip {
  private readonly hold = new Spring(GRIP_RATE_PER_SECOND);
  private readonly height = new Spring(GRIP_RATE_PER_SECOND);
  private held: Vector3 | null = null;

  /** `hand` is null unless it has this thing. */
  follow(lie: Lie, hand: Hand | null, seconds: number): Lie {
    const y = this.height.follow(Math.max(lie.position.y, hand?.overY ?? 0) + LIFT, seconds);
    if (hand) {
      const level = new Plane(new Vector3(0, 1, 0), -y);
      this.held = hand.ray?.intersectPlane(level, new Vector3()) ?? lie.position.clone().setY(y);
    }
    const share = this.hold.follow(hand ? 1 : 0, seconds);
    return this.held ? between(lie, { ...lie, position: this.held, turn: LEVEL }, share) : lie;
  }

  /** It has been put down somewhere else, and will not fall back. */
  release(): void {
    this.held = null;
  }
}
