import type { Ordering } from './ordering.ts';

/**
 * The equations ground[i]·x[i] + Σ coupling[i, j]·(x[i] − x[j]) = load[i].
 *
 * The diagonal is never stored. Each pivot is summed from positive terms, so a small heat capacity
 * is not rounded away beside a link that is many orders of magnitude larger.
 */
export interface LinearSystem {
  readonly ordering: Ordering;
  readonly ground: Float64Array;
  /** By slot. */
  readonly coupling: Float64Array;
  readonly load: Float64Array;
  readonly pivot: Float64Array;
  readonly solution: Float64Array;
}

export function createSystem(ordering: Ordering): LinearSystem {
  const nodeCount = ordering.order.length;
  return {
    ordering,
    ground: new Float64Array(nodeCount),
    coupling: new Float64Array(ordering.farNode.length),
    load: new Float64Array(nodeCount),
    pivot: new Float64Array(nodeCount),
    solution: new Float64Array(nodeCount),
  };
}

/** The star–mesh transform: each node in turn shares all it has among its neighbours. */
function eliminate({ ordering, ground, coupling, load, pivot }: LinearSystem): void {
  const { order, turnOf, firstSlot, farNode } = ordering;
  for (let turn = 0; turn < order.length; turn++) {
    const node = order[turn]!;
    const start = firstSlot[turn]!;
    const end = firstSlot[turn + 1]!;
    let total = ground[node]!;
    for (let slot = start; slot < end; slot++) total += coupling[slot]!;
    pivot[node] = total;

    for (let slot = start; slot < end; slot++) {
      const neighbour = farNode[slot]!;
      const share = coupling[slot]! / total;
      ground[neighbour]! += share * ground[node]!;
      load[neighbour]! += share * load[node]!;
      // The neighbour's slots list the later neighbours too, and in the same order.
      let target = firstSlot[turnOf[neighbour]!]!;
      for (let other = slot + 1; other < end; other++) {
        while (farNode[target] !== farNode[other]) target++;
        coupling[target]! += share * coupling[other]!;
      }
    }
  }
}

function substitute({ ordering, coupling, load, pivot, solution }: LinearSystem): void {
  const { order, firstSlot, farNode } = ordering;
  for (let turn = order.length - 1; turn >= 0; turn--) {
    const node = order[turn]!;
    let total = load[node]!;
    for (let slot = firstSlot[turn]!; slot < firstSlot[turn + 1]!; slot++) {
      total += coupling[slot]! * solution[farNode[slot]!]!;
    }
    solution[node] = total / pivot[node]!;
  }
}

/** Fills `solution`, and uses up `ground`, `coupling` and `load`. */
export function solveSystem(system: LinearSystem): void {
  eliminate(system);
  substitute(system);
}
