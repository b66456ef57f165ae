/**
 * The matrix of a linear system, in compressed rows. Each coupling is listed from both ends, and a
 * node lists its earlier neighbours before its later ones, so that a sweep can take either half.
 */
export interface Graph {
  readonly count: number;
  readonly ground: Float64Array;
  /** One over the ground and all the couplings of a node. */
  readonly inverseDiagonal: Float64Array;
  /** A node's entries run from `first[node]` up to `first[node + 1]`. */
  readonly first: Int32Array;
  readonly firstLater: Int32Array;
  readonly neighbour: Int32Array;
  readonly weight: Float64Array;
}

/** Each listed once. There are as many as `weight` is long. */
export interface Couplings {
  readonly a: Int32Array;
  readonly b: Int32Array;
  readonly weight: Float64Array;
}

/** Couplings of zero are left out. */
export function createGraph(ground: Float64Array, couplings: Couplings): Graph {
  const count = ground.length;
  const { a, b } = couplings;
  const first = new Int32Array(count + 1);
  for (let index = 0; index < couplings.weight.length; index++) {
    if (couplings.weight[index] === 0) continue;
    first[a[index]! + 1]!++;
    first[b[index]! + 1]!++;
  }
  for (let node = 0; node < count; node++) first[node + 1]! += first[node]!;

  // Earlier neighbours fill a row from its start and later ones from its end, until they meet.
  const earlierEnd = first.slice(0, count);
  const firstLater = first.slice(1);
  const neighbour = new Int32Array(first[count]!);
  const weight = new Float64Array(first[count]!);
  for (let index = 0; index < couplings.weight.length; index++) {
    if (couplings.weight[index] === 0) continue;
    const earlier = Math.min(a[index]!, b[index]!);
    const later = Math.max(a[index]!, b[index]!);
    const forward = --firstLater[earlier]!;
    const backward = earlierEnd[later]!++;
    neighbour[forward] = later;
    neighbour[backward] = earlier;
    weight[forward] = weight[backward] = couplings.weight[index]!;
  }

  const inverseDiagonal = new Float64Array(count);
  for (let node = 0; node < count; node++) {
    let diagonal = ground[node]!;
    for (let entry = first[node]!; entry < first[node + 1]!; entry++) diagonal += weight[entry]!;
    inverseDiagonal[node] = 1 / diagonal;
  }
  return { count, ground, inverseDiagonal, first, firstLater, neighbour, weight };
}

/** What one pass over it costs. */
export function sizeOf(graph: Graph): number {
  return graph.count + graph.weight.length;
}

/** The product is summed from differences, so a stiff coupling does not round the ground away. */
export function multiply(graph: Graph, vector: Float64Array, product: Float64Array): void {
  const { count, ground, first, neighbour, weight } = graph;
  for (let node = 0; node < count; node++) {
    const own = vector[node]!;
    let total = ground[node]! * own;
    for (let entry = first[node]!, end = first[node + 1]!; entry < end; entry++) {
      total += weight[entry]! * (own - vector[neighbour[entry]!]!);
    }
    product[node] = total;
  }
}

/** Labels each node with the first node of its island: all that couplings connect it to. */
export function islandsOf({ count, first, neighbour }: Graph): Int32Array {
  const islandOf = new Int32Array(count).fill(-1);
  const waiting: number[] = [];
  for (let start = 0; start < count; start++) {
    if (islandOf[start]! >= 0) continue;
    islandOf[start] = start;
    for (let node: number | undefined = start; node !== undefined; node = waiting.pop()) {
      for (let entry = first[node]!; entry < first[node + 1]!; entry++) {
        const other = neighbour[entry]!;
        if (islandOf[other]! >= 0) continue;
        islandOf[other] = start;
        waiting.push(other);
      }
    }
  }
  return islandOf;
}
