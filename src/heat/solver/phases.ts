// Finds the segment of its enthalpy curve on which each part ends a step: assume one, balance the
// heat, and move each part that overran its segment to the next. Most steps need one round.
import { scramble } from '../../math/hash.ts';
import { segmentIndexAt } from '../enthalpy.ts';
import type { PartState } from '../state.ts';
import { balanceHeat } from './balance.ts';
import type { Nodes, Workspace } from './workspace.ts';

/** An overrun worth less than this is rounding, and moves nothing, K. */
const OVERRUN_TOLERANCE = 1e-9;

/** A front crosses one part in a round or two. This is far beyond that, and only bars a hang. */
const MOST_ROUNDS_PER_PART = 1000;

function assumeStartingSegments(parts: readonly PartState[], nodes: Nodes): void {
  for (let node = 0; node < nodes.count; node++) {
    const part = parts[node]!;
    const curve = nodes.curves[node]!;
    const index = segmentIndexAt(curve, part.mass, part.H);
    nodes.segment[node] = index;
    nodes.capacity[node] = part.fixed ? 0 : part.mass * curve.segments[index]!.c;
    nodes.anchorT[node] = part.T;
    nodes.anchorGain[node] = 0;
    nodes.guess[node] = part.T;
  }
}

function assumeSegment(part: PartState, nodes: Nodes, node: number, index: number): void {
  const segment = nodes.curves[node]!.segments[index]!;
  nodes.segment[node] = index;
  nodes.capacity[node] = part.mass * segment.c;
  nodes.anchorT[node] = segment.T;
  nodes.anchorGain[node] = part.mass * segment.from - part.H;
  nodes.guess[node] = segment.T;
}

/** 1 if the part ends above its assumed segment, −1 if below, and 0 if on it. */
function overrunOf(part: PartState, nodes: Nodes, node: number): number {
  if (part.fixed) return 0;
  const curve = nodes.curves[node]!;
  const segment = curve.segments[nodes.segment[node]!]!;
  const specific = (part.H + nodes.gain[node]!) / part.mass;
  const tolerance = OVERRUN_TOLERANCE * curve.leastC;
  if (specific > segment.to + tolerance) return 1;
  return specific < segment.from - tolerance ? -1 : 0;
}

/** Returns whether any part moved. */
function moveOverruns(parts: readonly PartState[], nodes: Nodes, onlyFirst: boolean): boolean {
  let hasMoved = false;
  for (let node = 0; node < nodes.count; node++) {
    const part = parts[node]!;
    const overrun = overrunOf(part, nodes, node);
    if (overrun === 0) continue;
    assumeSegment(part, nodes, node, nodes.segment[node]! + overrun);
    hasMoved = true;
    if (onlyFirst) break;
  }
  return hasMoved;
}

function hashSegments(nodes: Nodes): number {
  let hash = 1;
  for (const segment of nodes.segment) hash = scramble(hash + segment + 1);
  return hash;
}

/**
 * Fills each part's `gain` and `loss`. Returns false if no solution was reached.
 *
 * Moving every part at once is quick, but can go round in a circle. From the first repeat on, only
 * the first overrun moves. That is Murty's least-index rule, which cannot circle.
 */
export function solvePhases(
  parts: readonly PartState[],
  workspace: Workspace,
  isOneSolveEnough: boolean,
): boolean {
  const { nodes } = workspace;
  assumeStartingSegments(parts, nodes);
  let tried: Set<number> | undefined;
  let hasCircled = false;
  for (let round = 0; round <= MOST_ROUNDS_PER_PART * nodes.count; round++) {
    if (!balanceHeat(workspace, isOneSolveEnough)) return false;
    if (!moveOverruns(parts, nodes, hasCircled)) return true;
    const hash = hashSegments(nodes);
    tried ??= new Set();
    hasCircled ||= tried.has(hash);
    tried.add(hash);
  }
  return false;
}
