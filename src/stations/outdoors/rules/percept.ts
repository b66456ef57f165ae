import { BOTTLE_LOW, type OutdoorsState } from './state.ts';
import { isThreatening } from './visitors.ts';

export interface OutdoorsPercept {
  readonly gustInSight: boolean;
  readonly alight: boolean;
  /** A flame that has gone yellow, or out, for want of gas. */
  readonly failing: boolean;
  /** Whether there is a bow drill whose tinder has yet to catch. */
  readonly needsEmber: boolean;
  readonly gullOverhead: boolean;
}

export function perceiveOutdoors({
  gustInSight,
  alight,
  bottle,
  drill,
  gull,
}: OutdoorsState): OutdoorsPercept {
  return {
    gustInSight,
    alight,
    failing: bottle !== null && bottle.gas < BOTTLE_LOW,
    needsEmber: drill !== null && !drill.ember,
    gullOverhead: gull !== null && isThreatening(gull),
  };
}
