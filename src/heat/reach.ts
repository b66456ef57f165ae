// What the maximum principle says of a step before it is taken.
import { curveOf, enthalpyAt, segmentIndexAt } from './enthalpy.ts';
import { causesAt } from './events.ts';
import type { HeatState, PartState } from './state.ts';

/** K. */
export interface Reach {
  readonly coldest: number;
  readonly hottest: number;
}

/** Nothing passes the extremes of the parts and their ambients faster than its own power drives it. */
export function reachWithin(state: HeatState, seconds: number): Reach {
  let coldest = Infinity;
  let hottest = -Infinity;
  let fall = 0;
  let rise = 0;
  for (const { T, fixed, power, area, ambient, mass, material } of state.parts) {
    const faced = fixed || area === 0 ? T : (ambient ?? state.ambient);
    coldest = Math.min(coldest, T, faced);
    hottest = Math.max(hottest, T, faced);
    if (fixed || power === 0) continue;
    const driven = (power * seconds) / (mass * curveOf(material).leastC);
    fall = Math.min(fall, driven);
    rise = Math.max(rise, driven);
  }
  return { coldest: coldest + fall, hottest: hottest + rise };
}

function staysPlainAt(part: PartState, T: number): boolean {
  const { mass, material } = part;
  const curve = curveOf(material);
  const H = enthalpyAt(curve, mass, T, part.H);
  const isOnSameSegment = segmentIndexAt(curve, mass, H) === segmentIndexAt(curve, mass, part.H);
  return isOnSameSegment && causesAt(part, curve, H).length === 0;
}

/** Whether the network is sure to stay linear and raise no event, so that only its end matters. */
export function isUneventful(state: HeatState, seconds: number): boolean {
  const { coldest, hottest } = reachWithin(state, seconds);
  return state.parts.every((part) => {
    if (part.fixed) return true;
    // A strength curve can dip between two temperatures that are both safe.
    if (part.radiates || (part.held && part.material.strengthCurve)) return false;
    return staysPlainAt(part, coldest) && staysPlainAt(part, hottest);
  });
}
