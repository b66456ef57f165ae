// Solves a linear system exactly, by eliminating its nodes one at a time.
import type { Pair } from '../state.ts';
import { type Ordering, slotOf } from './ordering.ts';
import type { LinearSystem } from './system.ts';

/** The star–mesh transform: each node in turn shares all it has among its neighbours. */
function eliminate(system: LinearSystem, ordering: Ordering, pivot: Float64Array): void {
  const { ground, coupling, load } = system;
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

function substitute(system: LinearSystem, ordering: Ordering, pivot: Float64Array): void {
  const { coupling, load, solution } = system;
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

/** `pairs` are those that the ordering was made from. */
export function createExactSystem(ordering: Ordering, pairs: readonly Pair[]): LinearSystem {
  const nodeCount = ordering.order.length;
  const pivot = new Float64Array(nodeCount);
  const system: LinearSystem = {
    ground: new Float64Array(nodeCount),
    coupling: new Float64Array(ordering.farNode.length),
    load: new Float64Array(nodeCount),
    solution: new Float64Array(nodeCount),
    slots: Int32Array.from(pairs, (pair) => slotOf(ordering, pair)),
    precision: 0,
    work: 0,
    solve() {
      eliminate(system, ordering, pivot);
      substitute(system, ordering, pivot);
      system.work += nodeCount + ordering.work;
    },
  };
  return system;
}
