import { bring, type Chore, type StationBot } from '../../../bots/bot.ts';
import { itemsSeen } from '../../../sim/glances.ts';
import { pause, type Script, waitUntil } from '../../../bots/script.ts';
import { shadeOf } from '../../../sim/glances.ts';
import { cellMiddle, type Picture } from '../../../engine/fields/summary.ts';
import { circle, distanceBetween, GRID_MIDDLE, type Point } from '../../../engine/math/geometry.ts';
import type { Doneness } from '../../../scoring/cooking.ts';
import { PLATE } from '../../../sim/items/slot.ts';
import { type Percept, seenOf } from '../../../sim/percept.ts';
import { RULES } from '../rules.ts';
import { aim, STAND } from '../state.ts';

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
const STARING_AT: Point = { x: 0.8, y: 0.5 };
const STARING_SECONDS = 9;

/** Whether the sugar about a point is browner than the rest. */
function isAhead(picture: Picture, at: Point): boolean {
  const near = picture.map((shade, cell) =>
    distanceBetween(cellMiddle(cell), at) < NEAR_GRIDS ? shade : null,
  );
  return shadeOf(near) > shadeOf(picture) + AHEAD_BY;
}

function* goRound(dish: Chore<Doneness>): Script {
  const pictureIn = (percept: Percept): Picture => itemsSeen(dish, percept)[0]?.picture ?? [];
  let percept = yield [aim(GRID_MIDDLE, false)];
  for (
    let stop = 0;
    shadeOf(pictureIn(percept)) < (dish.wanted.browning ?? 0) - STILL_TO_COME;
    stop++
  ) {
    const at = LAP[stop % LAP.length]!;
    if (isAhead(pictureIn(percept), at) && stop % LAP.length > 0) continue;
    if (seenOf(RULES, percept).glassTicking) {
      yield [aim(at, false)];
      yield* waitUntil((now) => !seenOf(RULES, now).glassTicking);
    }
    percept = yield [aim(at, true)];
  }
}

function* stare(): Script {
  yield [aim(STARING_AT, true)];
  yield* pause(STARING_SECONDS);
}

export const BOT: StationBot<Doneness> = {
  *cook(chore, { careful }) {
    for (const id of chore.ids) {
      const dish = { ...chore, ids: [id] };
      const { items } = yield [];
      yield items
        .filter((item) => item.slot === STAND && item.id !== id)
        .map((item) => ({ type: 'carry', item: item.id, to: PLATE }));
      yield* bring(dish, STAND);
      yield* careful ? goRound(dish) : stare();
      yield [aim(GRID_MIDDLE, false)];
    }
  },
};
