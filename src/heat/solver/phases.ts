// Finds the segment on which each part ends a step: assume one, balance the heat, and move the
// parts that overran theirs. A step in which nothing starts or finishes a change takes one round.
import { lerp, progress } from '../../engine/math/scalar.ts';
import type { HeatState } from '../state.ts';
import { balanceHeat } from './balance.ts';
import {
  assumeNextSegment,
  assumeStartingSegments,
  findOverruns,
  type Overrun,
} from './segments.ts';
import type { Nodes, Workspace } from './workspace.ts';

/** Enough for every part to cross its whole curve and come back. */
const LEAPING_ROUNDS = 12;

/** A descent takes a few rounds for each part that changes. This only bars a hang. */
const MOST_DESCENT_ROUNDS_PER_PART = 200;

/**
 * Moves every overrun at once, from the segments already assumed. Quick however many parts change,
 * but it can go round in a circle. Fills each part's `gain` and `loss`, or returns false.
 */
export function leap(state: HeatState, workspace: Workspace, isOneSolveEnough: boolean): boolean {
  const { parts } = state;
  const { nodes } = workspace;
  for (
    let round = 0;
    round < LEAPING_ROUNDS && balanceHeat(state, workspace, isOneSolveEnough);
    round++
  ) {
    const overruns = findOverruns(parts, nodes);
    if (overruns.length === 0) return true;
    for (const overrun of overruns) assumeNextSegment(parts, nodes, overrun);
  }
  return false;
}

/**
 * Carries `reached` toward the gains, stopping where a part first meets a plateau. Returns the parts
 * to move: those that met one or, if the way was clear, those that have used theirs up.
 */
function advance(reached: Float64Array, nodes: Nodes, overruns: Overrun[]): Overrun[] {
  const shareOf = ({ node, cornerGain }: Overrun): number =>
    progress(cornerGain, reached[node]!, nodes.gain[node]!);
  const blocking = overruns.filter(({ node }) => nodes.capacity[node]! > 0);
  const share = blocking.reduce((least, overrun) => Math.min(least, shareOf(overrun)), 1);
  const moving =
    blocking.length > 0 ? blocking.filter((each) => shareOf(each) === share) : overruns;
  for (let node = 0; node < nodes.count; node++) {
    reached[node] = lerp(reached[node]!, nodes.gain[node]!, share);
  }
  for (const { node, cornerGain } of moving) reached[node] = cornerGain;
  return moving;
}

/**
 * The active-set method. The step's equations say that a convex function of the temperatures is at
 * its least, and each advance goes down that function, so it cannot circle.
 */
export function descend(
  state: HeatState,
  workspace: Workspace,
  isOneSolveEnough: boolean,
): boolean {
  const { parts } = state;
  const { nodes } = workspace;
  const mostRounds = MOST_DESCENT_ROUNDS_PER_PART * nodes.count;
  assumeStartingSegments(parts, nodes);
  const reached = new Float64Array(nodes.count);
  for (
    let round = 0;
    round < mostRounds && balanceHeat(state, workspace, isOneSolveEnough);
    round++
  ) {
    const overruns = findOverruns(parts, nodes);
    if (overruns.length === 0) return true;
    for (const overrun of advance(reached, nodes, overruns))
      assumeNextSegment(parts, nodes, overrun);
  }
  return false;
}
