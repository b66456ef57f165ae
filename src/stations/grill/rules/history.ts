// Where each piece has spent its time on the grate, from which the judge tells why it is as it is.
import { itemsLyingIn } from '../../../sim/items/slot.ts';
import { spellsOf } from '../../../sim/items/spells.ts';
import type { TickContext } from '../../../sim/state.ts';
import { GRATE, type GrillState } from '../state.ts';
import { spotUnder } from './drip.ts';
import { unrakedRow } from './heap.ts';

/**
 * Over the fire or away from it, with the lid off or on. Besides those: over coals that left no cool
 * side, on a grill with too little fire to sear by, and in the flames of the old fat.
 */
export type Spell =
  | 'overFire'
  | 'overFireCovered'
  | 'aside'
  | 'asideCovered'
  | 'unraked'
  | 'weakFire'
  | 'inFlames';

/** A piece is over the fire if it has this share of the hotter half's heat beneath it. */
const OVER_FIRE = 0.5;
/** On the dial's scale, for the mean of the hotter half. */
const WEAK_LEVEL = 5;

const spells = spellsOf<Spell>('grate');
export const { secondsOf } = spells;

export function keepHistory(grill: GrillState, drive: number, context: TickContext): void {
  const { zones, lidOn, grease } = grill;
  const hotter = Math.max(...zones);
  for (const item of itemsLyingIn(GRATE, context)) {
    const place = spotUnder(item, grill).heat > OVER_FIRE * hotter ? 'overFire' : 'aside';
    spells.note(item, lidOn ? `${place}Covered` : place);
    if (unrakedRow(grill) !== null) spells.note(item, 'unraked');
    if (hotter * drive < WEAK_LEVEL) spells.note(item, 'weakFire');
    if (grease.flame > 0) spells.note(item, 'inFlames');
  }
}
