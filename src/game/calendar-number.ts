// Anybody can write any number in a day file, so the number counts only beside that day's own order.
import { GEAR_KINDS } from '../content/catalogue.ts';
import { DAYS, FORMER_DAYS } from '../content/days.ts';
import { recipeOf } from '../content/recipes.ts';
import { isSameData } from '../formats/text/key-order.ts';
import type { Day } from '../recipe/day.ts';
import { withPiece } from './gear.ts';

/** The day as written, on each piece of the other's gear that a player could have brought to it. */
function onGearOf(cooked: Day, written: Day): Day {
  const brought = GEAR_KINDS.filter(({ id }) => !written.supplies.includes(id));
  return brought.reduce((day, kind) => {
    const piece = cooked.gear[kind.id];
    const isAllowed = piece !== undefined && kind.options(recipeOf(day)).includes(piece);
    return isAllowed ? withPiece(day, kind, piece) : day;
  }, written);
}

/** Its number if it is that day of the calendar, now or in an earlier release. Otherwise 0. */
export function calendarNumberOf(day: Day, editions = [...DAYS, ...FORMER_DAYS]): number {
  const isEdition = editions.some(
    (written) =>
      written.number === day.number &&
      [written, onGearOf(day, written)].some((each) => isSameData(each, day)),
  );
  return isEdition ? day.number : 0;
}
