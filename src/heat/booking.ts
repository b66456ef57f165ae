// Takes the gains that the solver found into the parts and the ledger.
import { temperatureAt } from './enthalpy.ts';
import { raiseEvents, type StateEvent } from './events.ts';
import type { Nodes } from './solver/workspace.ts';
import type { HeatState } from './state.ts';

export function requireDuration(state: HeatState, dt: number): void {
  if (!(dt >= 0) || !Number.isFinite(state.time + dt)) {
    throw new RangeError(`dt must be a finite number of at least 0, but is ${dt}`);
  }
}

export function noFiniteResult(dt: number): RangeError {
  return new RangeError(`dt ${dt} has no finite result with these powers and conductances`);
}

/**
 * `powered` is what the parts' power put in and `entered` what came in over the boundary, J. Both are
 * summed from flows, so drift is a real check on the solver. Returns false, having changed nothing,
 * if any result has overflowed.
 */
export function enterInLedger(
  state: HeatState,
  nodes: Nodes,
  powered: number,
  entered: number,
): boolean {
  let supplied = powered;
  let specificTotal = 0;
  for (let node = 0; node < nodes.count; node++) {
    const part = state.parts[node]!;
    if (part.fixed) continue;
    const H = part.H + nodes.gain[node]!;
    // A part at 0 K has nothing more to give, so a sink draws that much less.
    supplied -= Math.min(H, 0);
    specificTotal += H / part.mass;
  }
  const everything = state.supplied + supplied + state.boundary + entered + specificTotal;
  if (!Number.isFinite(everything)) return false;
  state.supplied += supplied;
  state.boundary += entered;
  return true;
}

export function applyGains(state: HeatState, nodes: Nodes, events: StateEvent[]): void {
  for (let node = 0; node < nodes.count; node++) {
    const part = state.parts[node]!;
    const curve = nodes.curves[node]!;
    const H = Math.max(part.H + nodes.gain[node]!, 0);
    if (!part.fixed && H !== part.H) {
      part.H = H;
      part.T = temperatureAt(curve, part.mass, H);
    }
    raiseEvents(part, node, curve, events);
  }
}
