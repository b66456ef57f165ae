// Anybody can write any number in a day file, so the number counts only beside that day's own order.
import { GEAR_KINDS } from '../content/catalogue.ts';
import { DAYS } from '../content/days.ts';
import { FORMER_DAYS } from '../content/former-days.ts';
import { recipeOf } from '../content/recipes.ts';
import { hashText, hexWord } from '../engine/math/hash.ts';
import { isSameData, orderedText } from '../formats/text/key-order.ts';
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

export function digestOf({ gear: _gear, ...day }: Day): string {
  return hexWord(hashText(orderedText(day)));
}

/** Its number if it is that day of the calendar, now or in an earlier release. Otherwise 0. */
export function calendarNumberOf(day: Day): number {
  const digest = digestOf(day);
  const present = DAYS.find(({ number }) => number === day.number);
  const gear = present && digestOf(present) === digest ? present.gear : FORMER_DAYS[digest];
  return gear && isSameData(onGearOf(day, { ...day, gear }), day) ? day.number : 0;
}
