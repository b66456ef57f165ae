import type { RigidBody, Vector, World } from '@dimforge/rapier3d-compat';

import { type Random, randomStream } from '../../../../engine/math/random.ts';
import { sum } from '../../../../engine/math/scalar.ts';
import { anywhere, type Drop, dropOver, jumble } from './jumble.ts';
import { createPiece, createWorld, GROUPS, poseOf, STEP_SECONDS } from './physics-bodies.ts';
import { type Hand, pinch, plough } from './physics-hand.ts';
import type { Rapier } from './rapier.ts';
import { distance, moved, type Pose, type Sight, ZERO } from './vectors.ts';

/** A slow frame takes at most this many steps, and lets the rest of its time go. */
const MOST_STEPS = 16;
const STEPS_BETWEEN_DROPS = 16;
/** Left alone for this many steps, even a pile that still trembles is put to sleep. */
const RESTLESS_STEPS = 240;
/** Changes of speed within a step, in slice widths a second: gravity's own, and a full crash. */
const QUIET_KNOCK = 0.4;
const LOUDEST_KNOCK = 4;
/** A moving piece rattles over the others as if knocked by this share of its speed. */
const RATTLE = 0.12;
const RING_SECONDS = 0.09;
const FURTHEST_SIGHT = 200;
/** A line of sight that passes this close to a piece still takes hold of it. */
const GRAB_RADIUS = 0.09;
const UPRIGHT = { x: 0, y: 0, z: 0, w: 1 };

/** A piece that a line of sight meets, and how far along it. */
interface Touch {
  readonly body: RigidBody;
  readonly reach: number;
}

function knock(before: Vector, after: Vector): number {
  return Math.max(distance(before, after) - QUIET_KNOCK, 0) + RATTLE * distance(ZERO, after);
}

/** The cutlery in the drawer, in the drawer's own axes. It is only for show: no rule reads it. */
export class DrawerPhysics {
  /** How loudly pieces are knocking together, 0..1. */
  clatter = 0;
  private readonly rapier: Rapier;
  private readonly world: World;
  private readonly random: Random;
  private readonly bodies = new Map<string, RigidBody>();
  private grasp: { readonly hand: Hand; sight: Sight } | null = null;
  private stepsToSleep = 0;
  private owedSeconds = 0;

  /** Throws the pieces in, and lets them come to rest. */
  constructor(rapier: Rapier, ids: readonly string[], seed: number) {
    this.rapier = rapier;
    this.world = createWorld(rapier);
    this.random = randomStream(seed, 'drawer');
    for (const drop of jumble(ids, this.random)) {
      this.add(drop);
      for (let step = 0; step < STEPS_BETWEEN_DROPS; step++) this.step();
    }
    while (this.stepsToSleep > 0) this.step();
    this.clatter = 0;
  }

  poses(): Map<string, Pose> {
    return new Map([...this.bodies].map(([id, body]) => [id, poseOf(body)]));
  }

  get isAwake(): boolean {
    return this.stepsToSleep > 0;
  }

  /** Returns whether anything can have moved. */
  advance(seconds: number): boolean {
    this.clatter *= Math.exp(-seconds / RING_SECONDS);
    if (this.stepsToSleep === 0) return false;
    this.owedSeconds = Math.min(this.owedSeconds + seconds, MOST_STEPS * STEP_SECONDS);
    while (this.owedSeconds >= STEP_SECONDS && this.stepsToSleep > 0) {
      this.owedSeconds -= STEP_SECONDS;
      this.step();
    }
    return true;
  }

  /** Holds the piece that was first pointed at, or ploughs if there was none. Null lets go. */
  rummage(sight: Sight | null): void {
    if (sight === null) {
      this.grasp?.hand.withdraw();
      this.grasp = null;
    } else if (sight.direction.y < 0) {
      this.grasp = { hand: this.grasp?.hand ?? this.reachIn(sight), sight };
      this.wake();
    }
  }

  /** The first piece along a line of sight. */
  pieceAlong(sight: Sight): string | undefined {
    const body = this.hit(sight)?.body;
    return [...this.bodies].find(([, each]) => each === body)?.[0];
  }

  takeOut(id: string): void {
    const body = this.bodies.get(id);
    if (!body) return;
    this.rummage(null);
    this.world.removeRigidBody(body);
    this.bodies.delete(id);
    this.wake();
  }

  putBack(id: string): void {
    this.add(dropOver(id, anywhere(this.random), this.random));
  }

  /** Throws everything along the runners, at about this many slice widths a second. */
  jolt(speed: number): void {
    for (const body of this.bodies.values()) {
      const forward = speed * this.random.between(0.7, 1.3);
      body.setLinvel(moved(body.linvel(), { x: 0, y: Math.abs(forward) / 2, z: forward }), true);
    }
    this.wake();
  }

  /** Gives the engine its memory back. Nothing may be called afterward. */
  free(): void {
    this.world.free();
  }

  private add(drop: Drop): void {
    this.bodies.set(drop.id, createPiece(this.rapier, this.world, drop.id, drop));
    this.wake();
  }

  private wake(): void {
    this.stepsToSleep = RESTLESS_STEPS;
    for (const body of this.bodies.values()) body.wakeUp();
  }

  private hit({ origin, direction }: Sight): Touch | null {
    const ray = new this.rapier.Ray(origin, direction);
    const hit = this.world.castRay(ray, FURTHEST_SIGHT, true, undefined, GROUPS.obstacle);
    return hit && { body: hit.collider.parent()!, reach: hit.timeOfImpact };
  }

  private nearMiss({ origin, direction }: Sight): Touch | null {
    const ball = new this.rapier.Ball(GRAB_RADIUS);
    const flight = [origin, UPRIGHT, direction, ball, 0, FURTHEST_SIGHT, true] as const;
    const hit = this.world.castShape(...flight, undefined, GROUPS.obstacle);
    return hit && { body: hit.collider.parent()!, reach: hit.time_of_impact };
  }

  private reachIn(sight: Sight): Hand {
    const touch = this.hit(sight) ?? this.nearMiss(sight);
    if (!touch) return plough(this.rapier, this.world, sight);
    return pinch(touch.body, moved(sight.origin, sight.direction, touch.reach));
  }

  private step(): void {
    const bodies = [...this.bodies.values()];
    this.grasp?.hand.follow(this.grasp.sight);
    const before = bodies.map((body) => body.linvel());
    this.world.step();
    const knocks = bodies.map((body, index) => knock(before[index]!, body.linvel()));
    this.clatter = Math.max(this.clatter, Math.min(sum(knocks) / LOUDEST_KNOCK, 1));
    if (this.grasp) return;
    this.stepsToSleep = bodies.every((body) => body.isSleeping()) ? 0 : this.stepsToSleep - 1;
  }
}
