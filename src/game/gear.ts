// Which gear a day can be cooked on.
import type { HobDay } from '../content/day.ts';
import type { Day } from '../recipe/day.ts';
import { GEAR, GEAR_KINDS, type GearKind } from '../content/gear.ts';
import { HOB_FOODS } from '../content/hob-foods.ts';
import { PLACES } from '../content/places.ts';
import { DEFAULT_TUNING } from '../content/tuning.ts';
import { VESSELS } from '../stations/hob/vessels.ts';
import { InputError, quote } from '../formats/text/input-error.ts';
import { sourceProfile } from '../sim/sources/profiles.ts';

export function kindOf(id: string): GearKind | undefined {
  return GEAR_KINDS.find((kind) => GEAR[kind].some((each) => each === id));
}

export function gearName(id: string): string {
  const { toasters, vessels, cutlery } = DEFAULT_TUNING;
  const things: Readonly<Record<string, { readonly name: string }>> = {
    ...toasters,
    ...vessels,
    ...cutlery,
  };
  return (things[id] ?? sourceProfile(DEFAULT_TUNING, id)).name;
}

function hobsFor({ vessels }: HobDay): string[] {
  const hasIron = vessels.some((id) => VESSELS[id].ferrous);
  return GEAR.hob.filter((id) => hasIron || !sourceProfile(DEFAULT_TUNING, id).needsFerrous);
}

export function piecesFor(day: Day, kind: GearKind): readonly string[] {
  const { hob } = day;
  // A stove out of doors is a part of the place.
  if (kind === 'hob') return hob && PLACES[day.place].indoors ? hobsFor(hob) : [];
  if (kind === 'pan')
    return hob?.medium === 'contact' && !HOB_FOODS[hob.order.food].loose ? GEAR.pan : [];
  return day[kind] ? GEAR[kind] : [];
}

/** The gear that a player may bring. A day keeps what it supplies. */
export function gearAllowed(day: Day): string[] {
  const kinds = GEAR_KINDS.filter((kind) => !day.supplies.includes(kind));
  return [...new Set(kinds.flatMap((kind) => piecesFor(day, kind)))];
}

export function pieceOf(day: Day, kind: GearKind): string | undefined {
  return kind === 'pan' ? day.hob?.vessels[0] : day[kind]?.gear;
}

export function withPiece(day: Day, kind: GearKind, gear: string): Day {
  if (kind !== 'pan') return { ...day, [kind]: { ...day[kind], gear } };
  return { ...day, hob: { ...day.hob!, vessels: GEAR.pan.filter((id) => id === gear) } };
}

/** The same day on another piece of gear, if one is named, whatever the day supplies. */
export function withGear(day: Day, gear: string | undefined): Day {
  if (gear === undefined) return day;
  const kind = GEAR_KINDS.find((each) => piecesFor(day, each).includes(gear));
  if (kind) return withPiece(day, kind, gear);
  const usable = GEAR_KINDS.flatMap((each) => piecesFor(day, each)).join(', ') || 'only its own';
  throw new InputError(`this day cannot use the gear ${quote(gear)}; it can use ${usable}`);
}
