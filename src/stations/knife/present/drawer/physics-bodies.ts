import type { RigidBody, World } from '@dimforge/rapier3d-compat';

import { collisionBoxes } from './boxes.ts';
import { CEILING_Y, REACH } from './dimensions.ts';
import type { Rapier } from './rapier.ts';
import type { Pose } from './vectors.ts';

export const STEP_SECONDS = 1 / 120;
/** In slice widths. At under half of true gravity, the eye can follow a piece as it topples. */
const GRAVITY = 36;
/** Walls this thick push back inward however hard they are hit. */
const WALL_HALF_THICKNESS = 4;
const LINING_FRICTION = 0.6;
const STEEL = { friction: 0.35, restitution: 0.2, linearDamping: 0.6, angularDamping: 3 };
/** Every piece weighs the same, which a solver stacks far better than their true weights. */
export const PIECE_MASS = 1;
/** Contacts are looked for this far ahead, so that thin blades meet and do not cross. */
const LOOKAHEAD = 0.08;

/** What a collider is, in the high half, and what it meets, in the low. Pieces are bit 0. */
export const GROUPS = { piece: 0x0001_0003, obstacle: 0x0002_0001 } as const;

/** The empty compartment: a floor, four walls and an unseen lid. */
export function createWorld(rapier: Rapier): World {
  const world = new rapier.World({ x: 0, y: -GRAVITY, z: 0 });
  world.timestep = STEP_SECONDS;
  const half = WALL_HALF_THICKNESS;
  const centres = [
    [0, -half, 0],
    [0, CEILING_Y + half, 0],
    [-REACH.x - half, 0, 0],
    [REACH.x + half, 0, 0],
    [0, 0, -REACH.z - half],
    [0, 0, REACH.z + half],
  ] as const;
  for (const [x, y, z] of centres) {
    const wall = rapier.ColliderDesc.cuboid(half, half, half).setTranslation(x, y, z);
    // Nothing can wedge itself against a slippery wall.
    wall.setFriction(y < 0 ? LINING_FRICTION : 0);
    world.createCollider(wall.setCollisionGroups(GROUPS.obstacle));
  }
  return world;
}

export function createPiece(rapier: Rapier, world: World, id: string, pose: Pose): RigidBody {
  const { x, y, z } = pose.position;
  const body = world.createRigidBody(
    rapier.RigidBodyDesc.dynamic()
      .setTranslation(x, y, z)
      .setRotation(pose.rotation)
      .setLinearDamping(STEEL.linearDamping)
      .setAngularDamping(STEEL.angularDamping)
      .setSoftCcdPrediction(LOOKAHEAD),
  );
  const boxes = collisionBoxes(id);
  for (const { centre, halfSize } of boxes) {
    const box = rapier.ColliderDesc.cuboid(...halfSize)
      .setTranslation(...centre)
      .setMass(PIECE_MASS / boxes.length)
      .setCollisionGroups(GROUPS.piece)
      .setFriction(STEEL.friction)
      .setRestitution(STEEL.restitution);
    world.createCollider(box, body);
  }
  return body;
}

export function poseOf(body: RigidBody): Pose {
  return { position: body.translation(), rotation: body.rotation() };
}
