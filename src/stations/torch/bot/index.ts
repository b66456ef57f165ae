import { bring, type Chore, type StationBot } from '../../../bots/bot.ts';
import { look, pause, type Script } from '../../../bots/script.ts';
import { eyesOn } from '../../../bots/watching.ts';
import type { Picture } from '../../../engine/fields/summary.ts';
import { distanceBetween, type Point } from '../../../engine/math/geometry.ts';
import type { Doneness } from '../../../scoring/cooking.ts';
import { itemsSeen, shadeOf } from '../../../sim/glances.ts';
import { PLATE } from '../../../sim/items/slot.ts';
import type { Percept } from '../../../sim/percept.ts';
import { CIRCLE_RADII, lapOf, NEAR_GRIDS, shadeNear } from '../circles.ts';
import { RULES } from '../rules.ts';
import { aim, STAND } from '../state.ts';

/** Each circle is taken in this many arcs, with a look before each. */
const ARCS = [...arcsOf(CIRCLE_RADII.edge, 10), ...arcsOf(CIRCLE_RADII.middle, 4)];
/** The sugar is about this much browner by the time that a look has been acted on. */
const STILL_TO_COME = 0.02;
/** An arc that is this much browner than the rest is passed over. */
const AHEAD_BY = 0.05;
const STARING_AT: Point = { x: 0.8, y: 0.5 };
const STARING_SECONDS = 9;

const { seenIn, until } = eyesOn(RULES);

function arcsOf(radius: number, count: number): (readonly [from: Point, to: Point])[] {
  const lap = lapOf(radius);
  const at = (stop: number): Point => lap[Math.round((stop * (lap.length - 1)) / count)]!;
  return Array.from({ length: count }, (_, arc) => [at(arc), at(arc + 1)]);
}

/** Gives the place at which it ends. */
function* goRound(dish: Chore<Doneness>): Script<Point> {
  const pictureIn = (percept: Percept): Picture => itemsSeen(dish, percept)[0]?.picture ?? [];
  const goal = (dish.wanted.browning ?? 0) - STILL_TO_COME;
  let at = ARCS[0]![0];
  let percept = yield [{ type: 'look', station: RULES.id }, aim(at, false)];
  for (let stop = 0; shadeOf(pictureIn(percept)) < goal; stop++) {
    const picture = pictureIn(percept);
    const [from, to] = ARCS[stop % ARCS.length]!;
    if (shadeNear(picture, [to]) > shadeOf(picture) + AHEAD_BY && stop % ARCS.length > 0) continue;
    const isTicking = seenIn(percept).glassTicking;
    if (isTicking || distanceBetween(at, from) > NEAR_GRIDS)
      yield [aim(at, false), aim(from, false)];
    if (isTicking) yield* until(({ glassTicking }) => !glassTicking);
    percept = yield [aim(from, true), aim(to, true)];
    at = to;
  }
  return at;
}

function* stare(): Script<Point> {
  yield [aim(STARING_AT, true)];
  yield* pause(STARING_SECONDS);
  return STARING_AT;
}

export const BOT: StationBot<Doneness> = {
  *cook(chore, { careful }) {
    for (const id of chore.ids) {
      const dish = { ...chore, ids: [id] };
      const { items } = yield* look();
      yield items
        .filter((item) => item.slot === STAND && item.id !== id)
        .map((item) => ({ type: 'carry', item: item.id, to: PLATE }));
      yield* bring(dish, STAND);
      yield [aim(yield* careful ? goRound(dish) : stare(), false)];
    }
  },
};
