import type { RigidBody, Vector, World } from '@dimforge/rapier3d-compat';

import { clamp, lerp, progress } from '../../../../engine/math/scalar.ts';
import { CEILING_Y, REACH } from './dimensions.ts';
import { GROUPS, PIECE_MASS, poseOf } from './physics-bodies.ts';
import type { Rapier } from './rapier.ts';
import { distance, fromPiece, limited, moved, type Sight, toPiece, ZERO } from './vectors.ts';

const FINGER_RADIUS = 0.1;
const FINGER_MASS = 3 * PIECE_MASS;
/** The hand closes on the pointer at this rate, up to this many slice widths a second. */
const CHASE_RATE_PER_SECOND = 28;
const FASTEST = 8;
/** The share of a piece's missing velocity that a step supplies. At its tip, 0.5 would ring. */
const GRIP_STRENGTH = 0.2;
/** A held piece rises to this height over this much dragging, so a click leaves it where it is. */
const CARRY_Y = 0.42;
const LIFTING_DRAG = 0.45;

/** Where a line of sight crosses a level, held inside the walls. */
function aimAt({ origin, direction }: Sight, y: number): Vector {
  const point = moved(origin, direction, (y - origin.y) / direction.y);
  const inside = (axis: 'x' | 'z'): number =>
    clamp(point[axis], FINGER_RADIUS - REACH[axis], REACH[axis] - FINGER_RADIUS);
  return { x: inside('x'), y, z: inside('z') };
}

function chase(from: Vector, to: Vector): Vector {
  return limited(moved(ZERO, moved(to, from, -1), CHASE_RATE_PER_SECOND), FASTEST);
}

/** It acts by bounded pushes, never by placing things, so it cannot force one through a wall. */
export interface Hand {
  /** Acts for one step. */
  follow(sight: Sight): void;
  withdraw(): void;
}

/** Pinches a piece at one point, from which it dangles and drags. */
export function pinch(body: RigidBody, touched: Vector): Hand {
  // On the piece's long axis, a pull does not spin it like a drill.
  const { y, z } = body.localCom();
  const grip = { x: toPiece(touched, poseOf(body)).x, y, z };
  const slack = moved(fromPiece(grip, poseOf(body)), touched, -1);
  let lifted = 0;
  return {
    follow(sight) {
      const dragged = distance(touched, aimAt(sight, touched.y));
      lifted = Math.max(lifted, progress(dragged, 0, LIFTING_DRAG));
      const goal = moved(aimAt(sight, lerp(touched.y, CARRY_Y, lifted)), slack, 1 - lifted);
      const held = fromPiece(grip, poseOf(body));
      const missing = moved(chase(held, goal), body.velocityAtPoint(held), -1);
      body.applyImpulseAtPoint(moved(ZERO, missing, GRIP_STRENGTH * PIECE_MASS), held, true);
    },
    withdraw() {},
  };
}

/** Stands a finger on the lining, to plough through whatever it meets. */
export function plough(rapier: Rapier, world: World, start: Sight): Hand {
  const { x, z } = aimAt(start, 0);
  const body = world.createRigidBody(
    rapier.RigidBodyDesc.dynamic()
      .setTranslation(x, CEILING_Y / 2, z)
      .enabledTranslations(true, false, true)
      .lockRotations(),
  );
  // It reaches through the floor and the lid, so that no blade slips under it.
  const finger = rapier.ColliderDesc.capsule(CEILING_Y / 2, FINGER_RADIUS)
    .setMass(FINGER_MASS)
    .setFriction(0)
    .setCollisionGroups(GROUPS.obstacle);
  world.createCollider(finger, body);
  return {
    follow(sight) {
      body.setLinvel(chase({ ...body.translation(), y: 0 }, aimAt(sight, 0)), true);
    },
    withdraw() {
      world.removeRigidBody(body);
    },
  };
}
