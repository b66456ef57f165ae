// Why the food is as it is, from where it spent its time on the grate.
import { mean } from '../../engine/math/scalar.ts';
import { type Doneness, hasMiddle, type Manner, type MiddleAdvice } from '../../scoring/cooking.ts';
import { quoting } from '../../scoring/finding.ts';
import type { Piece } from '../../scoring/served.ts';
import { browningOf, type Item } from '../../sim/items/item.ts';
import { ADVICE } from './advice.ts';
import { secondsOf, type Spell } from './rules/history.ts';
import { SOOT_CAUSES, sootFrom } from './rules/soot.ts';
import { burnsCoals, type GrillSetup } from './state.ts';

/** A shorter spell than this did little to the food. */
const TELLING_SECONDS = 2.5;

const spanOf = (values: readonly number[]): number => Math.max(...values) - Math.min(...values);

function spent(spell: Spell, items: readonly Item[]): number {
  return mean(items.map((item) => secondsOf(item, spell)));
}

/** Whether the pieces differ more than the two sides of any one do. */
function areUnlike(pieces: readonly Piece[]): boolean {
  const sides = pieces.map(({ item }) => spanOf(item.doneness.map(({ browning }) => browning)));
  return spanOf(pieces.map(({ item, food }) => browningOf(item, food))) > Math.max(...sides);
}

export function adviceOn(
  pieces: readonly Piece[],
  wanted: Doneness,
  setup: GrillSetup,
): Manner['advice'] & MiddleAdvice {
  const items = pieces.map(({ item }) => item);
  const had = (spell: Spell): boolean => spent(spell, items) >= TELLING_SECONDS;
  const overFire = spent('overFire', items) + spent('overFireCovered', items);
  const aside = spent('aside', items) + spent('asideCovered', items);
  const isWeak = had('weakFire') && spent('weakFire', items) > (overFire + aside) / 2;
  const weak = isWeak && (burnsCoals(setup) ? ADVICE.weakCoals : ADVICE.lowGas);
  const unraked = hasMiddle(wanted) && had('unraked') && ADVICE.unraked;
  const dark =
    (had('inFlames') && ADVICE.smother) ||
    unraked ||
    (had('overFireCovered') && ADVICE.coveredOverFire) ||
    ADVICE.dark;
  const wasCovered = had('asideCovered') || had('overFireCovered');
  const under = unraked || (!wasCovered && ADVICE.uncovered) || weak || ADVICE.under;
  const sign = wanted.core === undefined ? 'the juice turns golden' : 'a poke feels right';
  const uneven = areUnlike(pieces) ? ADVICE.unlike : ADVICE.unturned;
  // Char on food that is not dark as a whole is on a side that was left down.
  const isOneSided = pieces.some(({ item }) => {
    const shades = item.doneness.map(({ browning }) => browning);
    return Math.min(...shades) < Math.max(...shades) / 2;
  });
  return {
    pale: weak || (aside > TELLING_SECONDS && !had('overFire') ? ADVICE.aside : ADVICE.pale),
    dark,
    char: dark === ADVICE.dark && isOneSided ? ADVICE.unturned : dark,
    uneven,
    under: quoting(under, { sign }),
    over: quoting(ADVICE.over, { sign }),
  };
}

/** For whatever gave the most of it. */
export function adviceOnSoot(items: readonly Item[]): string {
  const advice = {
    grease: ADVICE.smother,
    towel: ADVICE.towel,
    water: ADVICE.water,
    trapped: spent('unraked', items) >= TELLING_SECONDS ? ADVICE.unraked : ADVICE.coveredOverFire,
  };
  const amounts = SOOT_CAUSES.map((cause) => mean(items.map((item) => sootFrom(cause, item))));
  return advice[SOOT_CAUSES[amounts.indexOf(Math.max(...amounts))]!];
}
