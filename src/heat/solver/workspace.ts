// What a step needs that is not state. It is rebuilt from the topology or filled afresh each step,
// so losing it, as a snapshot does, changes no result.
import { type Curve, curveOf } from '../enthalpy.ts';
import type { HeatState, Pair, PartState } from '../state.ts';
import { createExactSystem } from './elimination.ts';
import { createMeshSystem } from './mesh-system.ts';
import { orderNodes } from './ordering.ts';
import type { LinearSystem } from './system.ts';

/** One entry for each link, then one for each contact. */
export interface Edges {
  readonly count: number;
  readonly a: Int32Array;
  readonly b: Int32Array;
  /** Its place among the system's couplings. Not used by an edge to a bath. */
  readonly slot: Int32Array;
  /** W/K. */
  readonly conductance: Float64Array;
  /** For how long it acts on the end temperatures, s, and its conductance times that, J/K. */
  readonly lateTime: Float64Array;
  readonly weight: Float64Array;
  /** Begins with the edges whose conductance follows the phases along them. */
  readonly following: Int32Array;
  followingCount: number;
}

/** One entry for each part. */
export interface Nodes {
  readonly count: number;
  readonly curves: readonly Curve[];
  readonly isBath: Uint8Array;
  /** Its heat capacity in the phase that has least, J/K. A bath's is infinite. */
  readonly leastCapacity: Float64Array;
  /** W. */
  readonly power: Float64Array;
  /** K. */
  readonly startT: Float64Array;
  readonly ambient: Float64Array;
  /** An upper bound on how hard the rest of the network pulls on it, W/K. */
  readonly pull: Float64Array;
  /** Its least capacity over that pull and its surface's, s. */
  readonly responseTime: Float64Array;
  /** For how long its flows may be taken at the starting temperatures, s. */
  readonly explicitTime: Float64Array;
  /** The heat that is known before solving, from power and the starting temperatures, J. */
  readonly knownHeat: Float64Array;
  /** hA and εσA, each times the seconds for which it acts on the end temperature. */
  readonly convection: Float64Array;
  readonly radiation: Float64Array;
  /** The piece of its enthalpy curve on which it starts the step, and that on which it is assumed to end. */
  readonly startSegment: Uint8Array;
  readonly segment: Uint8Array;
  /** On that piece it gains anchorGain + capacity·(T − anchorT). Capacity 0 pins T instead. */
  readonly capacity: Float64Array;
  readonly anchorT: Float64Array;
  readonly anchorGain: Float64Array;
  /** The estimate of its end temperature that the system's solution corrects, K. */
  readonly guess: Float64Array;
  /** The solution before the present one, K. */
  readonly correction: Float64Array;
  /** What its surface loses at the guess, J, and how fast that rises, J/K. */
  readonly loss: Float64Array;
  readonly lossSlope: Float64Array;
  /** The heat it takes in over the step, J. */
  readonly gain: Float64Array;
  /** The enthalpies that it cannot leave, and how far its gain was moved to keep all within theirs, J. */
  readonly leastH: Float64Array;
  readonly mostH: Float64Array;
  readonly limited: Float64Array;
}

/** What one stage of a sub-step found. */
export interface Stage {
  /** The heat that each part takes from its links and surface in a quarter of the sub-step, J. */
  readonly flow: Float64Array;
  /** K. */
  readonly T: Float64Array;
  readonly segment: Uint8Array;
  /** What all the surfaces lose in that quarter, J. */
  loss: number;
}

export interface Workspace {
  readonly nodes: Nodes;
  readonly edges: Edges;
  readonly system: LinearSystem;
  readonly stages: Stage[];
}

/** Keyed by the list of parts, which a shallow copy of a state shares and a snapshot does not. */
const workspaces = new WeakMap<readonly PartState[], Workspace>();

function createNodes(parts: readonly PartState[]): Nodes {
  const count = parts.length;
  const column = (): Float64Array => new Float64Array(count);
  return {
    count,
    curves: parts.map((part) => curveOf(part.material)),
    isBath: Uint8Array.from(parts, (part) => Number(part.fixed)),
    leastCapacity: Float64Array.from(parts, ({ fixed, mass, material }) =>
      fixed ? Infinity : mass * curveOf(material).leastC,
    ),
    power: column(),
    startT: column(),
    ambient: column(),
    pull: column(),
    responseTime: column(),
    explicitTime: column(),
    knownHeat: column(),
    convection: column(),
    radiation: column(),
    startSegment: new Uint8Array(count),
    segment: new Uint8Array(count),
    capacity: column(),
    anchorT: column(),
    anchorGain: column(),
    guess: column(),
    correction: column(),
    loss: column(),
    lossSlope: column(),
    gain: column(),
    leastH: column(),
    mostH: column(),
    limited: column(),
  };
}

function createWorkspace(state: HeatState): Workspace {
  const nodes = createNodes(state.parts);
  const pairs: Pair[] = [...state.links, ...state.contacts];
  // A bath's temperature is known, so a loop that closes through one costs nothing.
  const isCoupling = ({ a, b }: Pair): boolean => !nodes.isBath[a] && !nodes.isBath[b];
  const couplings = pairs.filter(isCoupling);
  const ordering = orderNodes(nodes.count, couplings);
  const system = ordering
    ? createExactSystem(ordering, couplings)
    : createMeshSystem(nodes.count, couplings);
  let coupling = 0;
  const edges: Edges = {
    count: pairs.length,
    a: Int32Array.from(pairs, (pair) => pair.a),
    b: Int32Array.from(pairs, (pair) => pair.b),
    slot: Int32Array.from(pairs, (pair) => (isCoupling(pair) ? system.slots[coupling++]! : -1)),
    conductance: new Float64Array(pairs.length),
    lateTime: new Float64Array(pairs.length),
    weight: new Float64Array(pairs.length),
    following: new Int32Array(state.links.length),
    followingCount: 0,
  };
  return { nodes, edges, system, stages: [] };
}

export function workspaceOf(state: HeatState): Workspace {
  const cached = workspaces.get(state.parts);
  const edgeCount = state.links.length + state.contacts.length;
  if (cached?.nodes.count === state.parts.length && cached.edges.count === edgeCount) return cached;
  const workspace = createWorkspace(state);
  workspaces.set(state.parts, workspace);
  return workspace;
}
