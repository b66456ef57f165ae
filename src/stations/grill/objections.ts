// What no cook could do at a grill.
import { GRID_MIDDLE } from '../../engine/math/geometry.ts';
import type { Recipe, Task } from '../../recipe/recipe.ts';
import { type Food, is } from '../../sim/items/food.ts';
import { isInside } from '../../sim/items/seating.ts';
import { sizeOn } from '../../sim/items/slot.ts';
import { GRATE_FLOOR, type Grilling } from './state.ts';

/** More than this cannot be watched at once. */
const MOST_PIECES = 6;
/** A side cannot be stopped nearer than this to the browning at which it drips. */
const RENDERING_MARGIN = 0.04;

/** In a row, on one side of the grate. */
function mostThatFit(food: Food): number {
  const size = sizeOn(GRATE_FLOOR, food);
  const room = { x: food.room.x * size, y: food.room.y * size };
  const hasRoomAfter = (count: number): boolean =>
    isInside(GRATE_FLOOR, {
      at: { ...GRATE_FLOOR.entry, y: GRID_MIDDLE.y + count * room.y },
      room,
    });
  let most = 1;
  while (most < MOST_PIECES && hasRoomAfter(most)) most++;
  return most;
}

function isStackedBy({ step, portion }: Task, { tasks }: Recipe): boolean {
  return tasks.some(
    ({ wanted, ...earlier }) =>
      earlier.step < step &&
      'on' in wanted &&
      [earlier.portion.name, wanted.on].includes(portion.name),
  );
}

export function objection(task: Task<Grilling>, recipe: Recipe): string | null {
  const { food, ids } = task.portion;
  const { browning = 0, core, through } = task.wanted;
  const [most, darkest] = [mostThatFit(food), (food.rendersFrom - RENDERING_MARGIN).toFixed(2)];
  if (ids.length > most) return `has more than the ${most} that fit on one side of the grate`;
  if (isStackedBy(task, recipe)) return 'is of an item in a stack, which cannot be turned over';
  if (food.drip > 0 && browning > Number(darkest))
    return `needs a "browning" of ${darkest} or less, or the fat will flare`;
  if (!is(food, 'flesh') && (core !== undefined || through))
    return `orders a middle, which cannot be told in ${food.noun}`;
  return null;
}
