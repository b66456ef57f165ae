// Which gear a day can be cooked on.
import { GEAR_KINDS } from '../content/catalogue.ts';
import { recipeOf } from '../content/recipes.ts';
import { InputError, quote } from '../formats/text/input-error.ts';
import type { Day } from '../recipe/day.ts';
import type { GearKind } from '../recipe/station.ts';

/** Two kinds can have the same piece, as an oven takes any fuel. It belongs to the later. */
export function kindOf(id: string): GearKind | undefined {
  return GEAR_KINDS.findLast(({ names }) => Object.hasOwn(names, id));
}

export function gearName(id: string): string {
  return kindOf(id)?.names[id] ?? id;
}

function piecesFor(day: Day, kinds: readonly GearKind[]): string[] {
  const recipe = recipeOf(day);
  return [...new Set(kinds.flatMap((kind) => kind.options(recipe)))];
}

/** The gear that a player may bring. A day keeps what it supplies. */
export function gearAllowed(day: Day): string[] {
  const kinds = GEAR_KINDS.filter(({ id }) => !day.supplies.includes(id));
  return piecesFor(day, kinds);
}

export function withPiece(day: Day, { id }: GearKind, piece: string): Day {
  return { ...day, gear: { ...day.gear, [id]: piece } };
}

/** The same day on another piece of gear, if one is named, whatever the day supplies. */
export function withGear(day: Day, gear: string | undefined): Day {
  if (gear === undefined) return day;
  const kind = GEAR_KINDS.findLast((each) => piecesFor(day, [each]).includes(gear));
  if (kind) return withPiece(day, kind, gear);
  const usable = piecesFor(day, GEAR_KINDS).join(', ') || 'only its own';
  throw new InputError(`this day cannot use the gear ${quote(gear)}; it can use ${usable}`);
}
