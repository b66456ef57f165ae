// Splits each flow between the temperatures at the start of a step and those at its end.
// Half and half is Crank–Nicolson. The first share is cut short wherever it would carry a part
// past its neighbours, which tends to backward Euler as the step grows. A sub-step's stages
// take no first share at all.
import { conductanceOf } from '../conduction.ts';
import type { HeatState, PartState } from '../state.ts';
import type { Workspace } from './workspace.ts';

/** W/(m²·K⁴). */
const STEFAN_BOLTZMANN = 5.670374419e-8;

/** That of most surfaces other than bright metal. */
const DEFAULT_EMISSIVITY = 0.9;

/** A step this many times a part's response time loses digits in one solve, and gets another. */
const STIFF_RATIO = 100;

export interface Weighting {
  /** What the parts' power puts in over the step, J. */
  readonly supplied: number;
  /** What their surfaces lose at the starting temperatures, J. */
  readonly earlyLoss: number;
  /** Whether a single linear solve is exact: nothing radiates and nothing is stiff. */
  readonly isOneSolveEnough: boolean;
}

export function fourthPower(value: number): number {
  const square = value * value;
  return square * square;
}

/** εσA, W/K⁴. */
function radiationOf(part: PartState): number {
  if (!part.radiates) return 0;
  return (part.material.emissivity ?? DEFAULT_EMISSIVITY) * STEFAN_BOLTZMANN * part.area;
}

/** How much more its surface would lose at `T` than it does now, for each kelvin between, W/K. */
export function surfaceConductance(part: PartState, T: number): number {
  return part.h * part.area + radiationOf(part) * (T + part.T) * (T * T + part.T * part.T);
}

function readConductances(state: HeatState, { nodes, edges }: Workspace): void {
  const { pull, isBath } = nodes;
  let next = 0;
  edges.followingCount = 0;
  for (const link of state.links) {
    if (link.path && !(isBath[link.a] && isBath[link.b]))
      edges.following[edges.followingCount++] = next;
    edges.conductance[next++] = link.path ? conductanceOf(state, link) : link.conductance;
  }
  for (const contact of state.contacts) {
    edges.conductance[next++] = contact.touching ? state.contactConductance : 0;
  }
  pull.fill(0);
  for (let edge = 0; edge < edges.count; edge++) {
    const a = edges.a[edge]!;
    const b = edges.b[edge]!;
    // Heat between two baths changes nothing, and its rounding would only blur the ledger.
    if (isBath[a] && isBath[b]) edges.conductance[edge] = 0;
    // Two free parts close their gap from both sides, so their link counts twice.
    const edgePull = edges.conductance[edge]! * (isBath[a] || isBath[b] ? 1 : 2);
    pull[a]! += edgePull;
    pull[b]! += edgePull;
  }
}

function weighParts(
  state: HeatState,
  { nodes }: Workspace,
  dt: number,
  earlyShare: number,
): Weighting {
  let supplied = 0;
  let earlyLoss = 0;
  let isOneSolveEnough = true;
  for (let node = 0; node < nodes.count; node++) {
    const part = state.parts[node]!;
    const ambient = part.ambient ?? state.ambient;
    const convection = part.fixed ? 0 : part.h * part.area;
    const radiation = part.fixed ? 0 : radiationOf(part);
    const hotter = Math.max(part.T, ambient);
    const pull = nodes.pull[node]! + convection + 4 * radiation * hotter * hotter * hotter;
    const responseTime = part.fixed ? Infinity : nodes.leastCapacity[node]! / pull;
    const explicitTime = Math.min(dt * earlyShare, responseTime);
    const convected = convection * (part.T - ambient);
    const radiated = radiation * (fourthPower(part.T) - fourthPower(ambient));
    const loss = explicitTime * (convected + radiated);

    nodes.power[node] = part.power;
    nodes.startT[node] = part.T;
    nodes.responseTime[node] = responseTime;
    nodes.ambient[node] = ambient;
    nodes.explicitTime[node] = explicitTime;
    nodes.knownHeat[node] = part.power * dt - loss;
    nodes.convection[node] = convection * (dt - explicitTime);
    nodes.radiation[node] = radiation * (dt - explicitTime);
    supplied += part.power * dt;
    earlyLoss += loss;
    if (radiation > 0 || dt > STIFF_RATIO * responseTime) isOneSolveEnough = false;
  }
  return { supplied, earlyLoss, isOneSolveEnough };
}

/** Both ends of an edge use the same split, so what leaves one arrives at the other. */
function weighEdges({ nodes, edges }: Workspace, dt: number): void {
  const { startT, explicitTime, knownHeat } = nodes;
  for (let edge = 0; edge < edges.count; edge++) {
    const a = edges.a[edge]!;
    const b = edges.b[edge]!;
    const conductance = edges.conductance[edge]!;
    const time = Math.min(explicitTime[a]!, explicitTime[b]!);
    const heat = conductance * time * (startT[a]! - startT[b]!);
    knownHeat[a]! -= heat;
    knownHeat[b]! += heat;
    edges.lateTime[edge] = dt - time;
    edges.weight[edge] = conductance * (dt - time);
  }
}

/** `earlyShare` is the most of `dt` for which a flow is taken at the starting temperatures. */
export function weighFlows(
  state: HeatState,
  workspace: Workspace,
  dt: number,
  earlyShare: number,
): Weighting {
  readConductances(state, workspace);
  const weighting = weighParts(state, workspace, dt, earlyShare);
  weighEdges(workspace, dt);
  return weighting;
}
