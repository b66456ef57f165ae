import { describe, expect, it } from 'vitest';

import { CUTLERY } from '../../src/stations/knife/cutlery.ts';
import { type Random, randomStream } from '../../src/engine/math/random.ts';
import { collisionBoxes } from '../../src/stations/knife/present/drawer/boxes.ts';
import { CEILING_Y, REACH } from '../../src/stations/knife/present/drawer/dimensions.ts';
import { anywhere } from '../../src/stations/knife/present/drawer/jumble.ts';
import { DrawerPhysics } from '../../src/stations/knife/present/drawer/physics.ts';
import { preloadDrawer } from '../../src/stations/knife/present/drawer/rapier.ts';
import {
  sightOf,
  type TouchPoint,
  touchPoints,
} from '../../src/stations/knife/present/drawer/touch-points.ts';
import { distance, fromPiece, moved } from '../../src/stations/knife/present/drawer/vectors.ts';

const rapier = await preloadDrawer();
const IDS = Object.keys(CUTLERY);
const BOXES = new Map(IDS.map((id) => [id, collisionBoxes(id)]));
const SEEDS = Array.from({ length: 16 }, (_, index) => index + 1);
const FRAME_SECONDS = 1 / 30;
/** How far a corner may sink into a wall in a crash (under the wall's thickness), and at rest. */
const GIVE = { crash: 0.1, rest: 0.02 };
/** About two square centimetres of a piece. */
const POINTS_TO_PICK = 4;
const MOST_DRAGS = 8;

function withDrawer<Result>(seed: number, use: (physics: DrawerPhysics) => Result): Result {
  const physics = new DrawerPhysics(rapier, IDS, seed);
  try {
    return use(physics);
  } finally {
    physics.free();
  }
}

/** How far the worst corner of any piece is outside the compartment. */
function trespass(physics: DrawerPhysics): number {
  const signs = [-1, 1].flatMap((x) => [-1, 1].flatMap((y) => [-1, 1].map((z) => [x, y, z])));
  const corners = [...physics.poses()].flatMap(([id, pose]) =>
    BOXES.get(id)!.flatMap(({ centre, halfSize }) =>
      signs.map((sign) => {
        const along = (axis: number): number => centre[axis]! + sign[axis]! * halfSize[axis]!;
        return fromPiece({ x: along(0), y: along(1), z: along(2) }, pose);
      }),
    ),
  );
  return Math.max(
    ...corners.flatMap(({ x, y, z }) => [
      Math.abs(x) - REACH.x,
      Math.abs(z) - REACH.z,
      -y,
      y - CEILING_Y,
    ]),
  );
}

function run(physics: DrawerPhysics, frames: number): void {
  for (let frame = 0; frame < frames; frame++) physics.advance(FRAME_SECONDS);
}

function pointsOn(physics: DrawerPhysics, id: string): TouchPoint[] {
  return touchPoints(physics).filter((point) => point.id === id);
}

function showing(physics: DrawerPhysics, id: string): TouchPoint[] {
  return pointsOn(physics, id).filter(({ isCovered }) => !isCovered);
}

/** Drags whatever lies on a piece somewhere else, until enough of it shows. */
function uncover(physics: DrawerPhysics, id: string, random: Random): void {
  for (let drag = 0; drag < MOST_DRAGS && showing(physics, id).length < POINTS_TO_PICK; drag++) {
    const { at } = random.pick(pointsOn(physics, id).filter(({ isCovered }) => isCovered));
    physics.rummage(sightOf(at));
    physics.rummage(sightOf(anywhere(random, 2)));
    run(physics, 15);
    physics.rummage(null);
    run(physics, 15);
  }
}

describe('the cutlery drawer', () => {
  it.each(SEEDS)('keeps every piece inside and within reach when ransacked, seed %i', (seed) => {
    withDrawer(seed, (physics) => {
      const random = randomStream(seed, 'ransack');
      let worst = trespass(physics);
      for (let frame = 0; frame < 150; frame++) {
        if (frame % 15 === 0) physics.rummage(null);
        // A new hold starts in the drawer, and is then flung far beyond its walls.
        if (frame % 5 === 0) physics.rummage(sightOf(anywhere(random, frame % 15 === 0 ? 1 : 6)));
        if (frame % 50 === 49) physics.jolt(random.between(-4, 4));
        physics.advance(FRAME_SECONDS);
        worst = Math.max(worst, trespass(physics));
      }
      expect(worst).toBeLessThan(GIVE.crash);
      physics.rummage(null);
      run(physics, 61);
      expect(physics.advance(FRAME_SECONDS), 'still awake').toBe(false);
      expect(trespass(physics)).toBeLessThan(GIVE.rest);
      for (const id of IDS) {
        uncover(physics, id, random);
        expect(showing(physics, id).length, id).toBeGreaterThanOrEqual(POINTS_TO_PICK);
      }
    });
  });

  it('usually has much of the butter knife hidden', () => {
    const hidden = SEEDS.map((seed) =>
      withDrawer(seed, (physics) => {
        const points = pointsOn(physics, 'butter_knife');
        return points.filter(({ isCovered }) => isCovered).length / points.length;
      }),
    );
    expect(hidden.filter((share) => share > 0.4).length).toBeGreaterThan(SEEDS.length / 2);
  });

  it('is jumbled the same way for a seed, and another way for the next', () => {
    const [first, again, next] = [1, 1, 2].map((seed) => withDrawer(seed, (each) => each.poses()));
    expect(again).toEqual(first);
    expect(next).not.toEqual(first);
  });

  it('leaves a pressed piece where it is, and carries a dragged one with a clatter', () => {
    withDrawer(3, (physics) => {
      const { id, at } = touchPoints(physics).find(({ isCovered }) => !isCovered)!;
      const start = physics.poses().get(id)!.position;
      const travelled = (): number => distance(start, physics.poses().get(id)!.position);
      physics.rummage(sightOf(at));
      run(physics, 6);
      expect(travelled()).toBeLessThan(0.03);
      expect(physics.clatter).toBeLessThan(0.05);
      physics.rummage(sightOf(moved(at, { x: -Math.sign(at.x), y: 0, z: 0 }, 1.5)));
      const levels = Array.from({ length: 15 }, () => {
        physics.advance(FRAME_SECONDS);
        return physics.clatter;
      });
      expect(travelled()).toBeGreaterThan(0.4);
      expect(Math.max(...levels)).toBeGreaterThan(0.15);
    });
  });

  it('gives up a piece that is being held, and takes it back', () => {
    withDrawer(4, (physics) => {
      physics.rummage(sightOf(showing(physics, 'bread_knife')[0]!.at));
      physics.takeOut('bread_knife');
      run(physics, 10);
      expect(physics.poses().has('bread_knife')).toBe(false);
      physics.putBack('bread_knife');
      run(physics, 61);
      expect(physics.poses().size).toBe(IDS.length);
      expect(trespass(physics)).toBeLessThan(GIVE.rest);
    });
  });
});
