// Balances every part's heat over a step, given the segment of its curve on which each one ends.
import type { HeatState } from '../state.ts';
import { followPhases, nextStride } from './following.ts';
import { fourthPower } from './weighting.ts';
import type { Nodes, Workspace } from './workspace.ts';

/** A correction below this share of the temperature ends the iteration. It is still applied. */
const SETTLED_SHARE = 1e-9;

/** Newton's method on T⁴ sheds a quarter of an overshoot each time, so this covers any in range. */
const MOST_SOLVES = 700;

function gainAtGuess(nodes: Nodes, node: number): number {
  const rise = nodes.guess[node]! - nodes.anchorT[node]!;
  return nodes.anchorGain[node]! + nodes.capacity[node]! * rise;
}

/** Starts each `gain` as the heat that the part would take, its links aside, if the guesses were right. */
function measureSurfaces({ nodes }: Workspace): void {
  const { guess, ambient, convection, radiation, loss, lossSlope, knownHeat, gain } = nodes;
  for (let node = 0; node < nodes.count; node++) {
    // A guess can be negative on the way. Cutting T⁴ off there keeps it convex, and Newton safe.
    const T = Math.max(guess[node]!, 0);
    const radiated = radiation[node]! * (fourthPower(T) - fourthPower(ambient[node]!));
    loss[node] = convection[node]! * (guess[node]! - ambient[node]!) + radiated;
    lossSlope[node] = convection[node]! + 4 * radiation[node]! * T * T * T;
    gain[node] = knownHeat[node]! - loss[node]!;
  }
}

function measureLinks({ nodes, edges }: Workspace): void {
  const { guess, gain } = nodes;
  for (let edge = 0; edge < edges.count; edge++) {
    const a = edges.a[edge]!;
    const b = edges.b[edge]!;
    const heat = edges.weight[edge]! * (guess[a]! - guess[b]!);
    gain[a]! -= heat;
    gain[b]! += heat;
  }
}

/** The unknowns are corrections to the guesses. A pinned part's is zero. */
function assemble({ nodes, edges, system }: Workspace): void {
  const { capacity, lossSlope, gain } = nodes;
  const { ground, coupling, load } = system;
  for (let node = 0; node < nodes.count; node++) {
    const isPinned = capacity[node] === 0;
    ground[node] = isPinned ? 1 : capacity[node]! + lossSlope[node]!;
    load[node] = isPinned ? 0 : gain[node]! - gainAtGuess(nodes, node);
  }
  coupling.fill(0);
  for (let edge = 0; edge < edges.count; edge++) {
    const a = edges.a[edge]!;
    const b = edges.b[edge]!;
    const weight = edges.weight[edge]!;
    if (capacity[a] === 0) ground[b]! += weight;
    else if (capacity[b] === 0) ground[a]! += weight;
    else coupling[edges.slot[edge]!]! += weight;
  }
}

function isSettled({ nodes, system }: Workspace): boolean {
  for (let node = 0; node < nodes.count; node++) {
    const tolerance = system.precision + SETTLED_SHARE * (1 + Math.abs(nodes.guess[node]!));
    if (Math.abs(system.solution[node]!) > tolerance) return false;
  }
  return true;
}

/**
 * A free part gains what its temperature says, and a pinned one what its links bring.
 * The last correction is kept apart from the guess: across a stiff link, a difference too small to
 * show in a temperature still carries real heat.
 */
function applyLastCorrection({ nodes, edges, system }: Workspace): void {
  const { capacity, loss, lossSlope, gain } = nodes;
  const correction = system.solution;
  for (let edge = 0; edge < edges.count; edge++) {
    const a = edges.a[edge]!;
    const b = edges.b[edge]!;
    if (capacity[a] === 0) gain[a]! += edges.weight[edge]! * correction[b]!;
    if (capacity[b] === 0) gain[b]! += edges.weight[edge]! * correction[a]!;
  }
  for (let node = 0; node < nodes.count; node++) {
    if (capacity[node] === 0) continue;
    gain[node] = gainAtGuess(nodes, node) + capacity[node]! * correction[node]!;
    loss[node]! += lossSlope[node]! * correction[node]!;
    nodes.guess[node]! += correction[node]!;
  }
}

/** Fills each part's `gain` and `loss`. Returns false if the iteration did not settle. */
export function balanceHeat(
  state: HeatState,
  workspace: Workspace,
  isOneSolveEnough: boolean,
): boolean {
  const { nodes, system } = workspace;
  let stride = 1;
  for (let solves = 0; solves < MOST_SOLVES; solves++) {
    measureSurfaces(workspace);
    const hasFront = followPhases(state, workspace);
    measureLinks(workspace);
    assemble(workspace);
    system.solve();
    if ((isOneSolveEnough && !hasFront) || (solves > 0 && isSettled(workspace))) {
      applyLastCorrection(workspace);
      return true;
    }
    stride = hasFront && solves > 0 ? nextStride(workspace, stride) : 1;
    nodes.correction.set(system.solution);
    for (let node = 0; node < nodes.count; node++)
      nodes.guess[node]! += stride * system.solution[node]!;
  }
  return false;
}
