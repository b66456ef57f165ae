// Anybody can write any number in a day file, so the number counts only beside that day's own order.
import type { Day } from '../content/day.ts';
import { DAYS, FORMER_DAYS } from '../content/days.ts';
import { GEAR_KINDS } from '../content/gear.ts';
import { pieceOf, piecesFor, withPiece } from './gear.ts';
import { isSameData } from '../formats/text/key-order.ts';

/** The day as written, on each piece of the other's gear that a player could have brought to it. */
function onGearOf(cooked: Day, written: Day): Day {
  const brought = GEAR_KINDS.filter((kind) => !written.supplies.includes(kind));
  return brought.reduce((day, kind) => {
    const piece = pieceOf(cooked, kind);
    const isAllowed = piece !== undefined && piecesFor(day, kind).includes(piece);
    return isAllowed ? withPiece(day, kind, piece) : day;
  }, written);
}

/** Its number if it is that day of the calendar, now or in an earlier release. Otherwise 0. */
export function calendarNumberOf(day: Day, editions = [...DAYS, ...FORMER_DAYS]): number {
  const { $schema: _schema, ...order } = day;
  const isEdition = editions.some(
    (written) =>
      written.number === day.number &&
      [written, onGearOf(day, written)].some((each) => isSameData(each, order)),
  );
  return isEdition ? day.number : 0;
}
