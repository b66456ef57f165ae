// How far a sub-step is from what very short ones would give.
import { causesAt } from '../events.ts';
import type { PartState } from '../state.ts';
import type { Nodes, Stage } from './workspace.ts';

/** What a sub-step's estimate may reach, K. The result is an order better than the estimate. */
const TOLERANCE = 0.01;
/** And this share of the temperature besides, so that the very hot cost no more sub-steps. */
const RELATIVE_TOLERANCE = 1e-5;

/**
 * The result less a second-order one from the same stages, J. It is not damped for stiff parts, so a
 * quick transient is followed and not stepped over: its peak may raise an event.
 */
function truncation(stages: readonly Stage[], node: number): number {
  return Math.abs(2 * stages[0]!.flow[node]! - 3 * stages[1]!.flow[node]! + stages[3]!.flow[node]!);
}

/** The stages cannot see a corner of the enthalpy curve that is turned before the first of them, K. */
function earlyCorner(
  nodes: Nodes,
  node: number,
  stages: readonly Stage[],
  seconds: number,
): number {
  const bend = Math.abs(nodes.startT[node]! - 2 * stages[0]!.T[node]! + stages[1]!.T[node]!);
  return bend * Math.min(seconds / nodes.responseTime[node]!, 1);
}

/**
 * How far a peak or trough inside the sub-step stands beyond both ends, J, if it is near enough to
 * raising an event to matter. The enthalpy is taken as a parabola with the last stage's slope.
 */
function hiddenPeak(part: PartState, nodes: Nodes, node: number, endSlope: number): number {
  const gain = nodes.gain[node]!;
  const startSlope = 2 * gain - endSlope;
  if (startSlope * endSlope >= 0) return 0;
  const peak = (startSlope / 2) * (startSlope / (startSlope - endSlope));
  const beyond = peak - (peak > 0 ? Math.max(gain, 0) : Math.min(gain, 0));
  // The height is counted twice, since the parabola is only a guide.
  const curve = nodes.curves[node]!;
  const atPeak = causesAt(part, curve, part.H + peak + beyond);
  if (atPeak.length === 0) return 0;
  const atEnd = causesAt(part, curve, part.H + gain);
  return atPeak.every((cause) => atEnd.includes(cause)) ? 0 : Math.abs(beyond);
}

/** The errors are the worst of any part over what is allowed, so a good sub-step's are at most 1. */
export interface Assessment {
  /** Of the temperatures at its end. */
  readonly endError: number;
  /** Of a peak that may have raised an event within it. */
  readonly peakError: number;
  /** How many parts ended on another piece of their enthalpy curve. */
  readonly corners: number;
}

export function assess(
  parts: readonly PartState[],
  nodes: Nodes,
  stages: readonly Stage[],
  seconds: number,
): Assessment {
  const last = stages.at(-1)!;
  let endError = 0;
  let peakError = 0;
  let corners = 0;
  for (let node = 0; node < nodes.count; node++) {
    if (nodes.isBath[node]) continue;
    const part = parts[node]!;
    const capacity = nodes.leastCapacity[node]!;
    const allowed = TOLERANCE + RELATIVE_TOLERANCE * part.T;
    const segment = nodes.startSegment[node]!;
    const misplaced = (truncation(stages, node) + nodes.limited[node]!) / capacity;
    const unseen =
      stages[0]!.segment[node] === segment ? 0 : earlyCorner(nodes, node, stages, seconds);
    const endSlope = nodes.power[node]! * seconds + stages.length * last.flow[node]!;
    endError = Math.max(endError, (misplaced + unseen) / allowed);
    peakError = Math.max(peakError, hiddenPeak(part, nodes, node, endSlope) / capacity / allowed);
    if (last.segment[node] !== segment) corners++;
  }
  return { endError, peakError, corners };
}
