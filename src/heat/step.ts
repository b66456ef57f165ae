import { applyGains, enterInLedger, noFiniteResult, requireDuration } from './booking.ts';
import type { StateEvent } from './events.ts';
import { descend, leap } from './solver/phases.ts';
import { assumeStartingSegments } from './solver/segments.ts';
import { weighFlows } from './solver/weighting.ts';
import { workspaceOf } from './solver/workspace.ts';
import type { HeatState } from './state.ts';

/** The share of a step for which flows are taken at the starting temperatures. */
const CRANK_NICOLSON = 1 / 2;

/**
 * One implicit step of `dt` seconds, for a caller with a short, fixed tick. It is stable at any length,
 * but only `advance` is accurate at any. Returns the events in order of part. If it throws, nothing moved.
 */
export function step(state: HeatState, dt: number): StateEvent[] {
  requireDuration(state, dt);
  const workspace = workspaceOf(state);
  const { nodes } = workspace;
  const { supplied, earlyLoss, isOneSolveEnough } = weighFlows(
    state,
    workspace,
    dt,
    CRANK_NICOLSON,
  );
  assumeStartingSegments(state.parts, nodes);
  const isSolved =
    leap(state, workspace, isOneSolveEnough) || descend(state, workspace, isOneSolveEnough);

  let entered = -earlyLoss;
  for (let node = 0; node < nodes.count; node++) {
    entered -= nodes.isBath[node] ? nodes.gain[node]! : nodes.loss[node]!;
  }
  if (!isSolved || !enterInLedger(state, nodes, supplied, entered)) throw noFiniteResult(dt);
  state.time += dt;
  const events: StateEvent[] = [];
  applyGains(state, nodes, events);
  return events;
}
