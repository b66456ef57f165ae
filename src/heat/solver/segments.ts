// The solver assumes on which segment of its enthalpy curve each part will end the step.
import { segmentIndexAt } from '../enthalpy.ts';
import type { PartState } from '../state.ts';
import type { Nodes } from './workspace.ts';

/** An overrun worth less than this is rounding, K. */
const OVERRUN_TOLERANCE = 1e-9;

export function assumeStartingSegments(parts: readonly PartState[], nodes: Nodes): void {
  for (let node = 0; node < nodes.count; node++) {
    const part = parts[node]!;
    const curve = nodes.curves[node]!;
    const index = segmentIndexAt(curve, part.mass, part.H);
    nodes.segment[node] = nodes.startSegment[node] = index;
    nodes.capacity[node] = part.fixed ? 0 : part.mass * curve.segments[index]!.c;
    nodes.anchorT[node] = part.T;
    nodes.anchorGain[node] = 0;
    nodes.guess[node] = part.T;
  }
}

/** A part whose gain takes it off the segment assumed for it. */
export interface Overrun {
  readonly node: number;
  /** The segment next to that one, on the side where it leaves. */
  readonly next: number;
  /** The gain at which it leaves, J. */
  readonly cornerGain: number;
}

export function findOverruns(parts: readonly PartState[], nodes: Nodes): Overrun[] {
  const overruns: Overrun[] = [];
  for (let node = 0; node < nodes.count; node++) {
    const { fixed, mass, H } = parts[node]!;
    if (fixed) continue;
    const curve = nodes.curves[node]!;
    const index = nodes.segment[node]!;
    const { from, to } = curve.segments[index]!;
    const specific = (H + nodes.gain[node]!) / mass;
    const tolerance = OVERRUN_TOLERANCE * curve.leastC;
    if (specific > to + tolerance) {
      overruns.push({ node, next: index + 1, cornerGain: mass * to - H });
    } else if (specific < from - tolerance) {
      overruns.push({ node, next: index - 1, cornerGain: mass * from - H });
    }
  }
  return overruns;
}

export function assumeNextSegment(
  parts: readonly PartState[],
  nodes: Nodes,
  { node, next }: Overrun,
): void {
  const { mass, H } = parts[node]!;
  const segment = nodes.curves[node]!.segments[next]!;
  nodes.segment[node] = next;
  nodes.capacity[node] = mass * segment.c;
  nodes.anchorT[node] = segment.T;
  nodes.anchorGain[node] = mass * segment.from - H;
  nodes.guess[node] = segment.T;
}
