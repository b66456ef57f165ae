// How the pan was while each item lay in it. The judge finds the cause of a fault in these.
import { boilingPointAt } from '../../../heat/core.ts';
import { browningOf, foodOf, type Item } from '../../../sim/items/item.ts';
import { spellsOf } from '../../../sim/items/spells.ts';
import type { Scene } from '../../../sim/state.ts';
import { scorching } from './signs.ts';
import { type HobSetup, type HobState, panOf } from './state.ts';
import { browningShare, itemsOnTheHeat, mediumKelvin } from './vessel.ts';

/** Water this far under its boiling point has stopped bubbling. */
const OFF_BOIL_KELVIN = 6;
/** A pan that browns at less than this share of its pace is a cool one. */
const COOL_SHARE = 0.5;
/** From this browning, a cool pan is taken to have been turned down on purpose. */
const SEARED_FROM = 0.25;
/** This takes a dial near its top. */
const FIERCE_SCORCH = 0.8;

/** A source that is slow to cool, and still gives far more than its dial. */
export function isCoasting({ source, dial }: HobState): boolean {
  return source !== null && source.steady > dial + 1;
}

export function isOffTheBoil(hob: HobState, setup: HobSetup, { kitchen }: Scene): boolean {
  return mediumKelvin(hob, setup) < boilingPointAt(kitchen.env.altitudeMetres) - OFF_BOIL_KELVIN;
}

export type Circumstance =
  | 'inPan'
  | 'beeping'
  | 'cool'
  | 'eased'
  | 'lifted'
  | 'coasting'
  | 'scorching'
  | 'flaring'
  | 'buttered'
  | 'noisette'
  | 'burnt';

function circumstancesOf(
  item: Item,
  hob: HobState,
  setup: HobSetup,
  scene: Scene,
): Record<Circumstance, boolean> {
  const { breathes, medium } = panOf(hob, setup);
  const isWater = medium.touch === 'water';
  const isCool = isWater ? isOffTheBoil(hob, setup, scene) : browningShare(hob, setup) < COOL_SHARE;
  const isSeared = browningOf(item, foodOf(item, scene)) >= SEARED_FROM;
  return {
    inPan: true,
    beeping: hob.source?.refusing ?? false,
    cool: isCool && !isSeared,
    eased: isCool && isSeared,
    lifted: isCool && !isSeared && hob.lifted,
    coasting: isCoasting(hob) && !hob.lifted && !isCool,
    // A wok is meant to roar.
    scorching: !breathes && scorching(hob, setup, scene) >= FIERCE_SCORCH,
    flaring: hob.fat.flare > 0,
    noisette: hob.butter?.stage === 'noisette',
    burnt: hob.butter?.stage === 'burnt',
    buttered: hob.butter !== null,
  };
}

const spells = spellsOf<Circumstance>('pan');
export const { secondsOf } = spells;

export function noteCircumstances(hob: HobState, setup: HobSetup, scene: Scene): void {
  for (const item of itemsOnTheHeat(hob, scene))
    for (const [name, isSo] of Object.entries(circumstancesOf(item, hob, setup, scene)))
      if (isSo) spells.note(item, name as Circumstance);
}
