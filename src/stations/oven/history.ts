// How an item's time in the oven was spent, which the judge's advice goes by.
import type { Item } from '../../sim/items/item.ts';
import { spellsOf } from '../../sim/items/spells.ts';
import { noteHeat } from '../../sim/items/turning.ts';
import type { OvenSetup, OvenState } from './state.ts';

/** With the door open; too cool to brown; turned down but still browning; and none of those. */
const SPELLS = ['open', 'cool', 'coasting', 'roasting'] as const;
type Spell = (typeof SPELLS)[number];

const { note, secondsOf } = spellsOf<Spell>('oven');
export { secondsOf };
const { note: noteTopHeat, secondsOf: secondsOfTopHeat } = spellsOf<'on'>('oven.topHeat');

/** Whether it lies end for end from how it would on a tray that had not been touched. */
export function liesTurned({ turned }: Item, { tray }: OvenState): boolean {
  return turned !== tray.turned;
}

function spellOf({ doorOpen, dial }: OvenState, { tuning }: OvenSetup, power: number): Spell {
  if (doorOpen) return 'open';
  if (dial >= tuning.browningLevel.to) return 'roasting';
  return power > tuning.browningLevel.to ? 'coasting' : 'cool';
}

/** For each tick that it is inside. */
export function noteRoasting(item: Item, oven: OvenState, setup: OvenSetup, power: number): void {
  note(item, spellOf(oven, setup, power));
  if (oven.topHeat) noteTopHeat(item, 'on');
  noteHeat(item, 'roast', liesTurned(item, oven), power);
}

export function secondsInside(item: Item): number {
  return SPELLS.reduce((total, spell) => total + secondsOf(item, spell), 0);
}

/** Whether most of its time inside was under the element in the roof. */
export function hadTopHeat(item: Item): boolean {
  return secondsOfTopHeat(item, 'on') > secondsInside(item) / 2;
}
