import type { TorchDay } from '../../../content/day.ts';
import { cellMiddle, type Picture } from '../../../engine/fields/summary.ts';
import type { Command } from '../../../sim/commands.ts';
import { placeOf } from '../../../sim/grid-steps.ts';
import { circle, distanceBetween, GRID_MIDDLE, type Point } from '../../../engine/math/geometry.ts';
import { look, pause, type Script, shadeOf, waitUntil, within } from '../../../bots/script.ts';

/** The places that the flame goes to in turn, a glance at each: round the edge, and round again further in. */
const RINGS = [
  { radius: 0.42, stops: 16 },
  { radius: 0.25, stops: 9 },
  { radius: 0.08, stops: 3 },
];
const LAP = RINGS.flatMap(({ radius, stops }) => {
  const ring = circle(GRID_MIDDLE, radius);
  return Array.from(
    { length: stops },
    (_, stop) => ring[Math.floor((stop * ring.length) / stops)]!,
  );
});
/** The sugar is about this much browner by the time that a look has been acted on. */
const STILL_TO_COME = 0.02;
const NEAR_GRIDS = 0.13;
const AHEAD_BY = 0.02;
const PATIENCE_SECONDS = 150;
const STARING_AT: Point = { x: 0.8, y: 0.5 };
const STARING_SECONDS = 9;

const aim = (at: Point, down: boolean): Command => ({ type: 'torch.aim', ...placeOf(at), down });

/** Whether the sugar about a point is browner than the rest. */
function isAhead(picture: Picture, at: Point): boolean {
  const near = picture.map((shade, cell) =>
    distanceBetween(cellMiddle(cell), at) < NEAR_GRIDS ? shade : null,
  );
  return shadeOf(near) > shadeOf(picture) + AHEAD_BY;
}

function* goRound({ order }: TorchDay): Script {
  let { torch } = yield* look();
  for (let stop = 0; shadeOf(torch!.picture) < order.browning - STILL_TO_COME; stop++) {
    const at = LAP[stop % LAP.length]!;
    if (isAhead(torch!.picture, at) && stop % LAP.length > 0) continue;
    if (torch!.glassTicking) {
      yield [aim(at, false)];
      yield* waitUntil((percept) => !percept.torch!.glassTicking);
    }
    ({ torch } = yield [aim(at, true)]);
  }
}

export function* carefulTorch(day: TorchDay): Script {
  yield* within(PATIENCE_SECONDS, goRound(day));
  yield [aim(GRID_MIDDLE, false)];
}

export function* carelessTorch(): Script {
  yield [aim(STARING_AT, true)];
  yield* pause(STARING_SECONDS);
  yield [aim(STARING_AT, false)];
}
