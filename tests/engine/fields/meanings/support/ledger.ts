// A blade's ledger counts mass in readings, in the first three words of its spread field.
import { AMOUNT_STEP } from './units.ts';

/** Waste takes two words, and the second counts in these. */
export const WASTE_CARRY = 0x10000;

/** As the fields of a texel, for the three that hold a ledger. */
export function ledgerAt({ load, waste }, { x, y }) {
  const word =
    y === 0 ? [load, waste % WASTE_CARRY, Math.floor(waste / WASTE_CARRY)][x] : undefined;
  return word === undefined ? {} : { spread: word * AMOUNT_STEP };
}

/** The fields of a blade's surface, for `lay`. */
export function bladeWith(ledger) {
  return { mask: 0, spread: (place) => ledgerAt(ledger, place).spread ?? 1 };
}
