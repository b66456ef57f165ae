// With no source, nothing can grow hotter than the hottest thing there is, and with no sink nothing
// colder than the coldest. No method above first order promises that, so this takes back the excess.
import { clamp } from '../../engine/math/scalar.ts';
import { enthalpyAt } from '../enthalpy.ts';
import { reachWithin } from '../reach.ts';
import type { HeatState, PartState } from '../state.ts';
import type { Nodes } from './workspace.ts';

/** Fills the enthalpies between which each part must stay until something is changed. */
export function findBounds(state: HeatState, nodes: Nodes): void {
  const { coldest, hottest } = reachWithin(state, Infinity);
  for (let node = 0; node < nodes.count; node++) {
    const { mass, H } = state.parts[node]!;
    const curve = nodes.curves[node]!;
    nodes.leastH[node] = Math.min(enthalpyAt(curve, mass, coldest, -Infinity), H);
    nodes.mostH[node] = Math.max(enthalpyAt(curve, mass, hottest, Infinity), H);
  }
}

/**
 * Clips each gain to its bounds. Heat that is cut off must not have left anywhere else, so whatever
 * moved the other way gives up an equal share. `outflow` is what crosses the boundary, J, and the
 * change in it is returned. Leaves in `limited` how far each part was moved.
 */
export function limitGains(parts: readonly PartState[], nodes: Nodes, outflow: number): number {
  const { count, isBath, gain, leastH, mostH, limited } = nodes;
  let excess = 0;
  for (let node = 0; node < count; node++) {
    if (isBath[node]) continue;
    const { H } = parts[node]!;
    const allowed = clamp(gain[node]!, leastH[node]! - H, mostH[node]! - H);
    excess += gain[node]! - allowed;
    limited[node] = Math.abs(gain[node]! - allowed);
    gain[node] = allowed;
  }
  if (excess === 0) return 0;

  const opposed = (heat: number): number => (heat < 0 === excess > 0 ? heat : 0);
  let room = opposed(outflow);
  for (let node = 0; node < count; node++) {
    if (!isBath[node]) room += opposed(gain[node]!);
  }
  const share = Math.min(Math.abs(excess / room), 1);
  for (let node = 0; node < count; node++) {
    if (isBath[node]) continue;
    const givenUp = share * opposed(gain[node]!);
    gain[node]! -= givenUp;
    limited[node]! += Math.abs(givenUp);
  }
  return -share * opposed(outflow);
}
