import { temperatureAt } from './enthalpy.ts';
import { raiseEvents, type StateEvent } from './events.ts';
import { solvePhases } from './solver/phases.ts';
import { weighFlows, type Weighting } from './solver/weighting.ts';
import { type Nodes, workspaceOf } from './solver/workspace.ts';
import type { HeatState } from './state.ts';

interface Entries {
  readonly supplied: number;
  readonly boundary: number;
  /** False if any result has overflowed. */
  readonly isFinite: boolean;
}

/** The step's ledger entries, taken from the flows, so that drift is a real check on the solver. */
function entriesOf(state: HeatState, nodes: Nodes, weighting: Weighting): Entries {
  let supplied = weighting.supplied;
  let boundary = -weighting.earlyLoss;
  let specificTotal = 0;
  for (let node = 0; node < nodes.count; node++) {
    const part = state.parts[node]!;
    const gain = nodes.gain[node]!;
    if (part.fixed) {
      boundary -= gain;
    } else {
      boundary -= nodes.loss[node]!;
      // A part at 0 K has nothing more to give, so a sink draws that much less.
      supplied -= Math.min(part.H + gain, 0);
      specificTotal += (part.H + gain) / part.mass;
    }
  }
  const everything = state.supplied + supplied + state.boundary + boundary + specificTotal;
  return { supplied, boundary, isFinite: Number.isFinite(everything) };
}

function applyGains(state: HeatState, nodes: Nodes): StateEvent[] {
  const events: StateEvent[] = [];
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
  return events;
}

/** Advances by `dt` seconds, and returns the events in order of part. If it throws, nothing moved. */
export function step(state: HeatState, dt: number): StateEvent[] {
  if (!(dt >= 0) || !Number.isFinite(state.time + dt)) {
    throw new RangeError(`dt must be a finite number of at least 0, but is ${dt}`);
  }
  const workspace = workspaceOf(state);
  const weighting = weighFlows(state, workspace, dt);
  const isSolved = solvePhases(state.parts, workspace, weighting.isOneSolveEnough);
  const entries = entriesOf(state, workspace.nodes, weighting);
  if (!isSolved || !entries.isFinite) {
    throw new RangeError(`dt ${dt} has no finite result with these powers and conductances`);
  }
  state.time += dt;
  state.supplied += entries.supplied;
  state.boundary += entries.boundary;
  return applyGains(state, workspace.nodes);
}
