// Where a prompt's words can stand beside what they name. It knows no page.
import { distanceBetween, type Point } from '../engine/math/geometry.ts';
import { grown, holds, nearestIn, overlap, type Rectangle } from '../engine/math/rectangle.ts';
import { clamp, lerp } from '../engine/math/scalar.ts';

/** Kept between the words and anything else, and between them and their pin. */
const GAP_REMS = 0.4;
const STEM_REMS = 1.5;
/** Further from their pin than this, they are not beside it. */
const REACH_REMS = 13;
/** What counts against a place besides its distance, as so many rems more. */
const COST_REMS = { crossing: 5, inWisps: 4, moving: 3 } as const;
/** And this share of how far the middle of the words is from the pin, which centres them on it. */
const OFF_CENTRE_COST = 0.3;
/** Where a stem is tried for what it crosses, as shares of its length. */
const ALONG_STEM = [0.15, 0.3, 0.45, 0.6, 0.75, 0.9];

export interface Room {
  readonly page: Rectangle;
  /** Panels, food and controls. */
  readonly taken: readonly Rectangle[];
  /** What steam and smoke rise from. They are better left in view. */
  readonly food: readonly Rectangle[];
  readonly remPixels: number;
}

/**
 * The best place for `words` that covers nothing, or null if there is none nearby. They stay where
 * they are unless another is much better.
 */
export function placeBeside(pin: Point, words: Rectangle, room: Room): Rectangle | null {
  const { width, height } = words;
  const rems = (count: number): number => count * room.remPixels;
  const page = grown(room.page, -rems(GAP_REMS));
  const taken = [
    ...room.taken.map((each) => grown(each, rems(GAP_REMS))),
    grown({ ...pin, width: 0, height: 0 }, rems(STEM_REMS)),
  ];
  const others = room.taken.filter((each) => !holds(each, pin));
  const wisps = room.food.map((food) => ({ ...food, y: food.y - food.height }));

  // The best place is centred on the pin or touches something, along each axis.
  const stops = (axis: 'x' | 'y', side: 'width' | 'height'): number[] => {
    const touching = taken.flatMap((each) => [
      Math.floor(each[axis] - words[side]),
      Math.ceil(each[axis] + each[side]),
    ]);
    const last = page[axis] + page[side] - words[side];
    const all = [pin[axis] - words[side] / 2, ...touching];
    return [...new Set(all.map((stop) => clamp(stop, page[axis], last)))];
  };
  const costOf = (place: Rectangle): number => {
    const end = nearestIn(place, pin);
    const distance = distanceBetween(pin, end);
    if (distance > rems(REACH_REMS) || taken.some((each) => overlap(each, place))) return Infinity;
    const stem = ALONG_STEM.map((share) => ({
      x: lerp(pin.x, end.x, share),
      y: lerp(pin.y, end.y, share),
    }));
    const crosses = others.some((each) => stem.some((point) => holds(each, point)));
    const middle = { x: place.x + width / 2, y: place.y + height / 2 };
    return (
      distance +
      OFF_CENTRE_COST * distanceBetween(pin, middle) +
      (crosses ? rems(COST_REMS.crossing) : 0) +
      (wisps.some((each) => overlap(each, place)) ? rems(COST_REMS.inWisps) : 0)
    );
  };

  const isOnPage = holds(page, words) && holds(page, { x: words.x + width, y: words.y + height });
  let [best, least] = [words, isOnPage ? costOf(words) - rems(COST_REMS.moving) : Infinity];
  const rows = stops('y', 'height');
  for (const x of stops('x', 'width')) {
    for (const y of rows) {
      const place = { x, y, width, height };
      const cost = costOf(place);
      if (cost < least) [best, least] = [place, cost];
    }
  }
  return least < Infinity ? best : null;
}
