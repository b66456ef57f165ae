// A link that follows phases answers more to one end than the other while a front lies along it, and
// the linear system cannot say so. It is given the larger slope, which is the stable choice, and the
// difference is carried as a known flow that each iteration brings up to date.
import { clamp } from '../../engine/math/scalar.ts';
import {
  conductanceAlong,
  greatestConductivity,
  junctionTemperature,
  meanConductivity,
} from '../conduction.ts';
import type { Segment } from '../enthalpy.ts';
import type { HeatState, Path } from '../state.ts';
import type { Nodes, Workspace } from './workspace.ts';

function segmentOf(nodes: Nodes, node: number): Segment {
  return nodes.curves[node]!.segments[nodes.segment[node]!]!;
}

/** A guess that has overrun its segment is judged at the end of it, until the part is moved on. */
function guessOnSegment(nodes: Nodes, node: number): number {
  const { T, endT } = segmentOf(nodes, node);
  return clamp(nodes.guess[node]!, T, endT);
}

/** The greatest k from a part to the junction, counting its own even if it is at the end of its slope. */
function greatestToward(nodes: Nodes, node: number, T: number, junctionT: number): number {
  const curve = nodes.curves[node]!;
  const { k, c } = segmentOf(nodes, node);
  if (T === junctionT) return k;
  return Math.max(c > 0 ? k : 0, greatestConductivity(curve, T, junctionT));
}

/** Weighs a link that may have a front along it, and hands back the heat by which that overstates it. */
function weighFront({ nodes, edges }: Workspace, edge: number, path: Path): void {
  const a = edges.a[edge]!;
  const b = edges.b[edge]!;
  const curveA = nodes.curves[a]!;
  const curveB = nodes.curves[b]!;
  const TA = guessOnSegment(nodes, a);
  const TB = guessOnSegment(nodes, b);
  const ofA = segmentOf(nodes, a);
  const ofB = segmentOf(nodes, b);
  if (TB > ofA.T && TB < ofA.endT && TA > ofB.T && TA < ofB.endT) {
    // Unlike materials, of which neither changes phase between the two.
    edges.weight[edge] = conductanceAlong(path, ofA.k, ofB.k) * edges.lateTime[edge]!;
    return;
  }
  const T = junctionTemperature(path, curveA, curveB, TA, TB);
  const greatest = conductanceAlong(
    path,
    greatestToward(nodes, a, TA, T),
    greatestToward(nodes, b, TB, T),
  );
  const mean = conductanceAlong(
    path,
    meanConductivity(curveA, TA, T),
    meanConductivity(curveB, TB, T),
  );
  const overstated = (greatest - mean) * edges.lateTime[edge]! * (TA - TB);
  edges.weight[edge] = greatest * edges.lateTime[edge]!;
  nodes.gain[a]! += overstated;
  nodes.gain[b]! -= overstated;
}

/** Weighs each such link at the guesses. Returns whether any may have a front along it. */
export function followPhases({ links }: HeatState, workspace: Workspace): boolean {
  const { nodes, edges } = workspace;
  const { segment, startSegment } = nodes;
  let hasFront = false;
  for (let index = 0; index < edges.followingCount; index++) {
    const edge = edges.following[index]!;
    const a = edges.a[edge]!;
    const b = edges.b[edge]!;
    const ofA = segmentOf(nodes, a);
    const ofB = segmentOf(nodes, b);
    if (ofA.T !== ofB.T || ofA.endT !== ofB.endT) {
      weighFront(workspace, edge, links[edge]!.path!);
      hasFront = true;
      continue;
    }
    // Most links are as they began, and reading their paths again would miss the cache.
    const isAsBegun = segment[a] === startSegment[a] && segment[b] === startSegment[b];
    const conductance = isAsBegun
      ? edges.conductance[edge]!
      : conductanceAlong(links[edge]!.path!, ofA.k, ofB.k);
    edges.weight[edge] = conductance * edges.lateTime[edge]!;
  }
  return hasFront;
}

/** No two phases differ in conductivity by much more than this. */
const MOST_STRIDE = 100;

/**
 * The slope given is not the true one, so each correction is out by much the same factor.
 * Aitken's rule says, from the last two and the
 * `stride` by which the earlier was multiplied, by how much to multiply this one.
 */
export function nextStride({ nodes, system }: Workspace, stride: number): number {
  let overlap = 0;
  let change = 0;
  for (let node = 0; node < nodes.count; node++) {
    const earlier = nodes.correction[node]!;
    const difference = earlier - system.solution[node]!;
    overlap += earlier * difference;
    change += difference * difference;
  }
  return change > 0 ? clamp((stride * overlap) / change, 1 / MOST_STRIDE, MOST_STRIDE) : 1;
}
