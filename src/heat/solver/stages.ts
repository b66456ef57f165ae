// One sub-step of a four-stage, third-order, singly diagonally implicit Runge–Kutta method.
// It is L-stable, and it never flips the sign of a decaying mode, so stiff links do not ring.
import type { HeatState } from '../state.ts';
import { descend, leap } from './phases.ts';
import { assumeStartingSegments } from './segments.ts';
import { weighFlows } from './weighting.ts';
import type { Stage, Workspace } from './workspace.ts';

/** Each stage ends a quarter later than the last, and takes its own flows for a quarter. */
const STAGE_SHARE = 1 / 4;

/** How many times each stage counts the heat that flowed in each earlier one. The last is the result. */
const TABLEAU: readonly (readonly number[])[] = [[], [1], [-5, 7], [5 / 3, 5 / 3, -1 / 3]];

/** Made on first use, since a network that only takes plain steps needs none. */
function createStage(nodeCount: number): Stage {
  return {
    flow: new Float64Array(nodeCount),
    T: new Float64Array(nodeCount),
    segment: new Uint8Array(nodeCount),
    loss: 0,
  };
}

function carryForward({ nodes, stages }: Workspace, index: number): void {
  const { count, knownHeat } = nodes;
  for (const [earlier, times] of TABLEAU[index]!.entries()) {
    const { flow } = stages[earlier]!;
    for (let node = 0; node < count; node++) knownHeat[node]! += times * flow[node]!;
  }
}

/** A flow is read from the gain, not the temperatures, whose rounding a stiff link would magnify. */
function record({ nodes }: Workspace, stage: Stage): void {
  stage.T.set(nodes.guess);
  stage.segment.set(nodes.segment);
  stage.loss = 0;
  for (let node = 0; node < nodes.count; node++) {
    stage.flow[node] = nodes.gain[node]! - nodes.knownHeat[node]!;
    stage.loss += nodes.loss[node]!;
  }
}

/**
 * Fills the workspace's `stages` and each part's `gain`. Returns false if the phases did not settle in a few rounds,
 * unless it is to be `dogged`.
 */
export function solveStages(
  state: HeatState,
  workspace: Workspace,
  seconds: number,
  dogged: boolean,
): boolean {
  const { nodes, stages } = workspace;
  const quarter = STAGE_SHARE * seconds;
  const { isOneSolveEnough } = weighFlows(state, workspace, quarter, 0);
  assumeStartingSegments(state.parts, nodes);
  for (let index = 0; index < TABLEAU.length; index++) {
    for (let node = 0; node < nodes.count; node++) {
      nodes.knownHeat[node] = nodes.power[node]! * (quarter * (index + 1));
    }
    carryForward(workspace, index);
    const isSolved =
      leap(state, workspace, isOneSolveEnough) ||
      (dogged && descend(state, workspace, isOneSolveEnough));
    if (!isSolved) return false;
    record(workspace, (stages[index] ??= createStage(nodes.count)));
  }
  return true;
}

/** What all the surfaces lose over the whole sub-step, J. */
export function surfaceLossOf(stages: readonly Stage[]): number {
  const last = stages.at(-1)!.loss;
  return TABLEAU.at(-1)!.reduce((total, times, index) => total + times * stages[index]!.loss, last);
}
