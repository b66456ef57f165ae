// Where a prompt's words can stand beside what they name. It knows no page.
import { distanceBetween, type Point } from '../engine/math/geometry.ts';
import { grown, holds, nearestIn, overlap, type Rectangle } from '../engine/math/rectangle.ts';
import { clamp, lerp } from '../engine/math/scalar.ts';

/** Kept between the words and anything else, and between them and their pin. */
const GAP_REMS = 0.4;
const STEM_REMS = 1.5;
/** Further from their pin than this, they are not beside it. */
const REACH_REMS = 18;
/** What counts against a place besides its distance, as so many rems more. */
const COST_REMS = { crossing: 5, inWisps: 4, cramped: 2.5, moving: 3 } as const;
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

/** Whether the straight way between two points leads over any of these that it does not begin in. */
export function crosses(from: Point, to: Point, rectangles: readonly Rectangle[]): boolean {
  const way = ALONG_STEM.map((share) => ({
    x: lerp(from.x, to.x, share),
    y: lerp(from.y, to.y, share),
  }));
  return rectangles.some((each) => !holds(each, from) && way.some((point) => holds(each, point)));
}

/**
 * The best place nearby that covers nothing, or null. `shapes` are the ways that the words can be
 * set, the best first. They stay as they `stood` unless another place is much better.
 */
export function placeBeside<Shape extends Rectangle>(
  pin: Point,
  shapes: readonly Shape[],
  stood: Shape | undefined,
  room: Room,
): Shape | null {
  const rems = (count: number): number => count * room.remPixels;
  const page = grown(room.page, -rems(GAP_REMS));
  const taken = [
    ...room.taken.map((each) => grown(each, rems(GAP_REMS))),
    grown({ ...pin, width: 0, height: 0 }, rems(STEM_REMS)),
  ];
  const wisps = room.food.map((food) => ({ ...food, y: food.y - food.height }));

  // The best place is centred on the pin or touches something, along each axis.
  const stops = (length: number, axis: 'x' | 'y', side: 'width' | 'height'): number[] => {
    const touching = taken.flatMap((each) => [
      Math.floor(each[axis] - length),
      Math.ceil(each[axis] + each[side]),
    ]);
    const all = [pin[axis] - length / 2, ...touching];
    const last = page[axis] + page[side] - length;
    return [...new Set(all.map((stop) => clamp(stop, page[axis], last)))];
  };
  const costOf = (place: Rectangle): number => {
    const end = nearestIn(place, pin);
    const distance = distanceBetween(pin, end);
    if (distance > rems(REACH_REMS) || taken.some((each) => overlap(each, place))) return Infinity;
    const middle = { x: place.x + place.width / 2, y: place.y + place.height / 2 };
    return (
      distance +
      OFF_CENTRE_COST * distanceBetween(pin, middle) +
      (crosses(pin, end, room.taken) ? rems(COST_REMS.crossing) : 0) +
      (wisps.some((each) => overlap(each, place)) ? rems(COST_REMS.inWisps) : 0)
    );
  };

  const corner = stood && { x: stood.x + stood.width, y: stood.y + stood.height };
  const mayStay = corner && holds(room.page, stood) && holds(room.page, corner);
  let [best, least] = [stood, mayStay ? costOf(stood) - rems(COST_REMS.moving) : Infinity];
  shapes.forEach((shape, rank) => {
    const rows = stops(shape.height, 'y', 'height');
    for (const x of stops(shape.width, 'x', 'width')) {
      for (const y of rows) {
        const place = { ...shape, x, y };
        const cost = costOf(place) + rank * rems(COST_REMS.cramped);
        if (cost < least) [best, least] = [place, cost];
      }
    }
  });
  return least < Infinity ? best! : null;
}
