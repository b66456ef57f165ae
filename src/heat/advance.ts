// Crosses any span of time in sub-steps, each as long as its error allows.
import { applyGains, enterInLedger, noFiniteResult, requireDuration } from './booking.ts';
import { raiseEventsOnTheWay, type StateEvent } from './events.ts';
import { isUneventful } from './reach.ts';
import { assess, type Assessment } from './solver/error.ts';
import { findBounds, limitGains } from './solver/limiter.ts';
import { Pace } from './solver/pace.ts';
import { solveStages, surfaceLossOf } from './solver/stages.ts';
import { type Workspace, workspaceOf } from './solver/workspace.ts';
import type { HeatState } from './state.ts';

/** Returns a function that puts back all that sub-steps change. */
function checkpoint(state: HeatState): () => void {
  const { supplied, boundary } = state;
  const saved = state.parts.map(({ H, T, phase, overheated, overstressed, ignited }) => ({
    H,
    T,
    phase,
    overheated,
    overstressed,
    ignited,
  }));
  return () => {
    Object.assign(state, { supplied, boundary });
    state.parts.forEach((part, index) => Object.assign(part, saved[index]));
  };
}

interface Trial extends Assessment {
  /** What came in through power, and over the boundary, J. */
  readonly powered: number;
  readonly entered: number;
}

/** Leaves each part's gain in the workspace. Null if the phases did not settle. */
function trySubStep(state: HeatState, workspace: Workspace, pace: Pace): Trial | null {
  const { nodes, stages } = workspace;
  const { seconds } = pace;
  if (!solveStages(state, workspace, seconds, pace.isDogged)) return null;
  let powered = 0;
  let poweredBaths = 0;
  let outflow = surfaceLossOf(stages);
  for (let node = 0; node < nodes.count; node++) {
    powered += nodes.power[node]! * seconds;
    if (!nodes.isBath[node]) continue;
    poweredBaths += nodes.power[node]! * seconds;
    outflow += nodes.gain[node]!;
  }
  // An overshoot that nobody will see dies away more truly than it can be clipped.
  if (pace.onlyEndMatters && !pace.isLast) nodes.limited.fill(0);
  else outflow += limitGains(state.parts, nodes, outflow - poweredBaths);
  return { ...assess(state.parts, nodes, stages, seconds), powered, entered: -outflow };
}

function moveParts(state: HeatState, { nodes }: Workspace, events: StateEvent[]): void {
  for (let node = 0; node < nodes.count; node++) {
    const part = state.parts[node]!;
    const H = part.fixed ? part.H : part.H + nodes.gain[node]!;
    raiseEventsOnTheWay(part, node, nodes.curves[node]!, H, events);
  }
  applyGains(state, nodes, events);
}

/** Advances by `dt` seconds, and returns the events in order of time. If it throws, nothing moved. */
export function advance(state: HeatState, dt: number): StateEvent[] {
  requireDuration(state, dt);
  const workspace = workspaceOf(state);
  const pace = new Pace(dt, state.parts.length);
  findBounds(state, workspace.nodes);

  const events: StateEvent[] = [];
  let restore: (() => void) | undefined;
  function refuse(): never {
    restore?.();
    throw noFiniteResult(dt);
  }

  for (;;) {
    const { isLast, isDogged } = pace;
    if (pace.seconds === 0 && !isLast) refuse();
    const trial = trySubStep(state, workspace, pace);
    if (trial ? Number.isNaN(trial.endError) : isDogged) refuse();
    // Asked only now, so that a step that passes at once does not pay for it.
    if (pace.isFirst && trial && trial.endError > 1) pace.onlyEndMatters = isUneventful(state, dt);
    if (pace.judge(trial) && trial) {
      if (!isLast) restore ??= checkpoint(state);
      if (!enterInLedger(state, workspace.nodes, trial.powered, trial.entered)) refuse();
      moveParts(state, workspace, events);
      if (isLast) break;
    }
  }
  state.time += dt;
  return events;
}
