// What no cook could do at a grill.
import { GRID_MIDDLE } from '../../engine/math/geometry.ts';
import { roundTo } from '../../engine/math/scalar.ts';
import { ZERO_CELSIUS } from '../../heat/core.ts';
import type { Task } from '../../recipe/recipe.ts';
import { hasMiddle } from '../../scoring/cooking.ts';
import { type Food, is } from '../../sim/items/food.ts';
import { isInside, roomFor } from '../../sim/items/seating.ts';
import { GRATE_FLOOR, type Grilling } from './state.ts';

/** More than this cannot be watched at once. */
const MOST_PIECES = 6;
/** Past this many °C, one middle feels like another. */
const FIRMEST_CORE = 82;
/**
 * What a food browns by under the lid, for each metre of it, unit of sugar and kelvin by which its
 * middle is to pass what searing gives it.
 */
const LID_BROWNING = 0.57;
const SEARED_CORE = 40;

/** In a row, on one side of the grate. */
function mostThatFit(food: Food): number {
  const room = roomFor(GRATE_FLOOR, food);
  const hasRoomAfter = (count: number): boolean =>
    isInside(GRATE_FLOOR, {
      at: { ...GRATE_FLOOR.entry, y: GRID_MIDDLE.y + count * room.y },
      room,
    });
  let most = 1;
  while (most < MOST_PIECES && hasRoomAfter(most)) most++;
  return most;
}

export function objection(task: Task<Grilling>): string | null {
  const { food, ids } = task.portion;
  const { browning, core } = task.wanted;
  const most = mostThatFit(food);
  if (ids.length > most) return `has more than the ${most} that fit on one side of the grate`;

  if (!hasMiddle(task.wanted)) return null;
  if (!is(food, 'flesh')) return `orders a middle, and none can be told in ${food.noun}`;
  if ((core ?? 0) > FIRMEST_CORE)
    return `needs a "core" of ${FIRMEST_CORE} or less, past which a poke tells nothing`;
  const rise = (core ?? food.throughKelvin - ZERO_CELSIUS) - SEARED_CORE;
  const palest = roundTo(LID_BROWNING * food.sugar * food.thicknessMetres * rise, 2);
  return (browning ?? palest) < palest
    ? `needs a "browning" of ${palest} or more, since it browns while the middle cooks`
    : null;
}
