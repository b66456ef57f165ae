// Makes a smaller graph by lumping together the nodes that must be at nearly one temperature.
// It goes by the couplings' sizes, so stiff links and mixed materials need no special care.
import { createGraph, type Graph } from './graph.ts';

/** A coupling is strong for a node if it is at least this share of that node's strongest. */
const STRONG_SHARE = 0.35;

/** A node with this share of its diagonal in its ground is settled by sweeps alone. */
const GROUNDED_SHARE = 0.3;

/** The group of such a node. */
export const NO_GROUP = -1;
const UNDECIDED = -2;

export interface Coarsening {
  /** The node of the coarse graph that stands for each fine one. */
  readonly groupOf: Int32Array;
  readonly coarse: Graph;
}

/** The least coupling that is strong for each node. */
function strongThresholds({ count, first, weight }: Graph): Float64Array {
  const thresholds = new Float64Array(count);
  for (let node = 0; node < count; node++) {
    let strongest = 0;
    for (let entry = first[node]!; entry < first[node + 1]!; entry++) {
      if (weight[entry]! > strongest) strongest = weight[entry]!;
    }
    thresholds[node] = STRONG_SHARE * strongest;
  }
  return thresholds;
}

/**
 * A node only ever joins a group along a coupling that is strong for itself, so two stiff clusters
 * are never lumped across the weak link between them. Returns the number of groups.
 */
function formGroups(graph: Graph, groupOf: Int32Array): number {
  const { count, first, neighbour, weight } = graph;
  const thresholds = strongThresholds(graph);
  let groupCount = 0;

  function strongestGroupBeside(node: number): number {
    let group = UNDECIDED;
    let strongest = thresholds[node]!;
    for (let entry = first[node]!; entry < first[node + 1]!; entry++) {
      const theirs = groupOf[neighbour[entry]!]!;
      if (theirs < 0 || weight[entry]! < strongest) continue;
      group = theirs;
      strongest = weight[entry]!;
    }
    return group;
  }

  function gatherFollowers(node: number): void {
    for (let entry = first[node]!; entry < first[node + 1]!; entry++) {
      const other = neighbour[entry]!;
      if (groupOf[other] !== UNDECIDED || weight[entry]! < thresholds[other]!) continue;
      groupOf[other] = groupOf[node] = groupCount;
    }
    if (groupOf[node] === groupCount) groupCount++;
  }

  for (let node = 0; node < count; node++) {
    if (groupOf[node] !== UNDECIDED) continue;
    if (strongestGroupBeside(node) === UNDECIDED) gatherFollowers(node);
  }
  // The rest all choose before any joins, or one group could creep along a whole row.
  const choices = groupOf.map((group, node) =>
    group === UNDECIDED ? strongestGroupBeside(node) : group,
  );
  for (let node = 0; node < count; node++) {
    groupOf[node] = choices[node] === UNDECIDED ? groupCount++ : choices[node]!;
  }
  return groupCount;
}

/** Sums grounds and couplings by group. A coupling to a node in no group becomes ground. */
function lump(graph: Graph, groupOf: Int32Array, groupCount: number): Graph {
  const { first, neighbour } = graph;
  const firstMember = new Int32Array(groupCount).fill(-1);
  const nextMember = new Int32Array(graph.count);
  for (let node = graph.count - 1; node >= 0; node--) {
    const group = groupOf[node]!;
    if (group === NO_GROUP) continue;
    nextMember[node] = firstMember[group]!;
    firstMember[group] = node;
  }

  const ground = new Float64Array(groupCount);
  const a = new Int32Array(neighbour.length / 2);
  const b = new Int32Array(a.length);
  const weight = new Float64Array(a.length);
  const latestCouplingTo = new Int32Array(groupCount).fill(-1);
  let couplingCount = 0;
  for (let group = 0; group < groupCount; group++) {
    const firstOwn = couplingCount;
    for (let node = firstMember[group]!; node >= 0; node = nextMember[node]!) {
      ground[group]! += graph.ground[node]!;
      for (let entry = first[node]!; entry < first[node + 1]!; entry++) {
        const other = groupOf[neighbour[entry]!]!;
        if (other === NO_GROUP) ground[group]! += graph.weight[entry]!;
        if (other <= group) continue;
        if (latestCouplingTo[other]! < firstOwn) {
          a[couplingCount] = group;
          b[couplingCount] = other;
          latestCouplingTo[other] = couplingCount++;
        }
        weight[latestCouplingTo[other]!]! += graph.weight[entry]!;
      }
    }
  }
  return createGraph(ground, { a, b, weight: weight.subarray(0, couplingCount) });
}

/** Repeated, it ends in an empty graph, because a node with no couplings is all ground. */
export function coarsen(graph: Graph): Coarsening {
  const groupOf = new Int32Array(graph.count);
  for (let node = 0; node < graph.count; node++) {
    const groundShare = graph.ground[node]! * graph.inverseDiagonal[node]!;
    // Written so that an overflow, which makes the share 0 or NaN, also ends the descent.
    groupOf[node] = groundShare > 0 && groundShare < GROUNDED_SHARE ? UNDECIDED : NO_GROUP;
  }
  return { groupOf, coarse: lump(graph, groupOf, formGroups(graph, groupOf)) };
}
