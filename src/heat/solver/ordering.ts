import type { Pair } from '../state.ts';

/** The order in which to eliminate nodes, and the couplings that exist when each one goes. */
export interface Ordering {
  /** The node eliminated at each turn. */
  readonly order: Int32Array;
  /** The turn at which each node is eliminated. */
  readonly turnOf: Int32Array;
  /** The couplings of turn t fill the slots from `firstSlot[t]` up to `firstSlot[t + 1]`. */
  readonly firstSlot: Int32Array;
  /** The node at the far end of each slot. Within a turn, they are in the order they will go. */
  readonly farNode: Int32Array;
  /** The couplings that one elimination visits. */
  readonly work: number;
}

const NOT_YET = -1;

/** Elimination is chosen while its work is within this much, and so much for each node and pair. */
const FREE_WORK = 100_000;
const WORK_PER_ITEM = 4;

function neighbourSets(nodeCount: number, pairs: readonly Pair[]): Set<number>[] {
  const neighbours = Array.from({ length: nodeCount }, () => new Set<number>());
  for (const { a, b } of pairs) {
    neighbours[a]!.add(b);
    neighbours[b]!.add(a);
  }
  return neighbours;
}

/**
 * Always takes a node with the fewest neighbours, and joins those neighbours to each other.
 * A tree always has a leaf, so it gains no couplings and costs linear time.
 * Leaves each set holding the neighbours that its node had when it went, and gives up with null
 * once the work passes `mostWork`.
 */
function eliminateByLeastDegree(
  neighbours: readonly Set<number>[],
  mostWork: number,
): Pick<Ordering, 'turnOf' | 'work'> | null {
  const turnOf = new Int32Array(neighbours.length).fill(NOT_YET);
  // A node is filed again whenever its degree changes, and its stale entries are skipped.
  const byDegree: number[][] = [];
  let leastDegree = 0;
  let work = 0;

  function file(node: number): void {
    const degree = neighbours[node]!.size;
    (byDegree[degree] ??= []).push(node);
    leastDegree = Math.min(leastDegree, degree);
  }

  function takeLeast(): number {
    for (;;) {
      const node = byDegree[leastDegree]?.pop();
      if (node === undefined) leastDegree++;
      else if (turnOf[node] === NOT_YET && neighbours[node]!.size === leastDegree) return node;
    }
  }

  for (let node = 0; node < neighbours.length; node++) file(node);
  for (let turn = 0; turn < neighbours.length; turn++) {
    const node = takeLeast();
    turnOf[node] = turn;
    work += leastDegree * leastDegree;
    if (work > mostWork) return null;
    for (const neighbour of neighbours[node]!) {
      const theirs = neighbours[neighbour]!;
      theirs.delete(node);
      for (const other of neighbours[node]!) {
        if (other !== neighbour) theirs.add(other);
      }
      file(neighbour);
    }
  }
  return { turnOf, work };
}

/**
 * A function of the topology alone, so a copy of a network rounds exactly as the original does.
 * Null for a mesh, whose loops would make elimination cost more than linear time.
 */
export function orderNodes(nodeCount: number, pairs: readonly Pair[]): Ordering | null {
  const neighbours = neighbourSets(nodeCount, pairs);
  const mostWork = FREE_WORK + WORK_PER_ITEM * (nodeCount + pairs.length);
  const turns = eliminateByLeastDegree(neighbours, mostWork);
  if (!turns) return null;
  const { turnOf, work } = turns;
  const order = new Int32Array(nodeCount);
  for (let node = 0; node < nodeCount; node++) order[turnOf[node]!] = node;

  const firstSlot = new Int32Array(nodeCount + 1);
  const farNode: number[] = [];
  for (let turn = 0; turn < nodeCount; turn++) {
    const later = [...neighbours[order[turn]!]!].sort((a, b) => turnOf[a]! - turnOf[b]!);
    for (const node of later) farNode.push(node);
    firstSlot[turn + 1] = farNode.length;
  }
  return { order, turnOf, firstSlot, farNode: Int32Array.from(farNode), work };
}

/** The slot that couples one of the pairs that the ordering was made from. */
export function slotOf(ordering: Ordering, { a, b }: Pair): number {
  const { turnOf, firstSlot, farNode } = ordering;
  const [earlier, later] = turnOf[a]! < turnOf[b]! ? [a, b] : [b, a];
  return farNode.indexOf(later, firstSlot[turnOf[earlier]!]);
}
