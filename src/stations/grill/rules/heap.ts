// How the coals lie. The prompts and the judge's advice go by the same.
import { type GrateSide, type GrillState, hasCoals, RAKED_ROWS } from '../state.ts';

/** A row counts as raked once it has less than this share of the hot side's heat. */
const RAKED = 0.3;
/** Unraked coals lie about evenly, and the right is the hot side only if the left has less than this share. */
const HEAPED_RIGHT = 0.8;

export function sidesOfFire({ zones }: GrillState): { hot: GrateSide; cool: GrateSide } {
  return zones[0] < HEAPED_RIGHT * zones[1]
    ? { hot: 'right', cool: 'left' }
    : { hot: 'left', cool: 'right' };
}

/** Where the fullest row of the cool side lies, or null if none wants raking. */
export function unrakedRow(grill: GrillState): number | null {
  const rows = grill.rows[sidesOfFire(grill).cool];
  const fullest = Math.max(...rows);
  if (!hasCoals(grill) || fullest < RAKED * Math.max(...grill.zones)) return null;
  return RAKED_ROWS[rows.indexOf(fullest)] ?? RAKED_ROWS[0];
}
