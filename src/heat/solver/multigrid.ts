// Conjugate gradients, preconditioned by aggregation multigrid. Each coarse level is itself solved
// by two such iterations (a K-cycle), which keeps their number from growing with the mesh.
import { coarsen, NO_GROUP } from './coarsening.ts';
import { type Graph, multiply, sizeOf } from './graph.ts';

/** A level takes two iterations if it is this much smaller than the last that did, so a cycle costs linear time. */
const REPEATED_SHARE = 0.4;

export interface Level {
  readonly graph: Graph;
  readonly groupOf: Int32Array;
  readonly coarser: Level | null;
  /** How many it takes each time that a finer level calls on it. */
  readonly iterations: number;
  /** Holds the load at first, and then what the solution leaves of it. */
  readonly residual: Float64Array;
  readonly solution: Float64Array;
  /** One cycle's estimate of the error in the solution. */
  readonly estimate: Float64Array;
  /** The line along which the solution is moved, and the graph's product with it. */
  readonly direction: Float64Array;
  readonly response: Float64Array;
}

export function createLevels(graph: Graph, lastRepeatedSize = sizeOf(graph)): Level {
  const isRepeated = sizeOf(graph) <= REPEATED_SHARE * lastRepeatedSize;
  const { groupOf, coarse } = coarsen(graph);
  const column = (): Float64Array => new Float64Array(graph.count);
  return {
    graph,
    groupOf,
    coarser:
      coarse.count > 0 ? createLevels(coarse, isRepeated ? sizeOf(graph) : lastRepeatedSize) : null,
    iterations: isRepeated ? 2 : 1,
    residual: column(),
    solution: column(),
    estimate: column(),
    direction: column(),
    response: column(),
  };
}

function dot(first: Float64Array, second: Float64Array): number {
  let total = 0;
  for (let node = 0; node < first.length; node++) total += first[node]! * second[node]!;
  return total;
}

/** Gauss–Seidel from zero, so later neighbours have nothing to add yet. */
function sweepForward({ graph, residual, estimate }: Level): void {
  const { count, inverseDiagonal, first, firstLater, neighbour, weight } = graph;
  for (let node = 0; node < count; node++) {
    let total = residual[node]!;
    for (let entry = first[node]!, end = firstLater[node]!; entry < end; entry++) {
      total += weight[entry]! * estimate[neighbour[entry]!]!;
    }
    estimate[node] = total * inverseDiagonal[node]!;
  }
}

function sweepBackward({ graph, residual, estimate }: Level): void {
  const { count, inverseDiagonal, first, neighbour, weight } = graph;
  for (let node = count - 1; node >= 0; node--) {
    let total = residual[node]!;
    for (let entry = first[node]!, end = first[node + 1]!; entry < end; entry++) {
      total += weight[entry]! * estimate[neighbour[entry]!]!;
    }
    estimate[node] = total * inverseDiagonal[node]!;
  }
}

/** Solves on the groups for what the forward sweep left out. Returns the work done. */
function correctByGroups({ graph, groupOf, estimate }: Level, coarser: Level): number {
  const { count, first, firstLater, neighbour, weight } = graph;
  const { residual, solution } = coarser;
  residual.fill(0);
  for (let node = 0; node < count; node++) {
    if (groupOf[node] === NO_GROUP) continue;
    let total = 0;
    for (let entry = firstLater[node]!, end = first[node + 1]!; entry < end; entry++) {
      total += weight[entry]! * estimate[neighbour[entry]!]!;
    }
    residual[groupOf[node]!]! += total;
  }
  const work = iterate(coarser, coarser.iterations, 0);
  for (let node = 0; node < count; node++) {
    if (groupOf[node] !== NO_GROUP) estimate[node]! += solution[groupOf[node]!]!;
  }
  return work;
}

/**
 * Fills `solution`, stopping once a move changes no node by more than `precision`.
 * Returns the work done, in nodes and couplings visited.
 */
export function iterate(level: Level, mostIterations: number, precision: number): number {
  const { graph, coarser, residual, solution, estimate, direction, response } = level;
  solution.fill(0);
  let work = 0;
  let curvature = 0;
  for (let iteration = 0; iteration < mostIterations; iteration++) {
    sweepForward(level);
    work += sizeOf(graph) + (coarser ? correctByGroups(level, coarser) : 0);
    sweepBackward(level);

    if (iteration === 0) {
      direction.set(estimate);
    } else {
      // The cycle is not linear, so the new direction is made conjugate to the last one outright.
      const overlap = dot(estimate, response) / curvature;
      for (let node = 0; node < graph.count; node++) {
        direction[node] = estimate[node]! - overlap * direction[node]!;
      }
    }
    multiply(graph, direction, response);
    curvature = dot(direction, response);
    if (curvature === 0) break;

    const distance = dot(direction, residual) / curvature;
    let largestMove = 0;
    for (let node = 0; node < graph.count; node++) {
      const move = distance * direction[node]!;
      solution[node]! += move;
      residual[node]! -= distance * response[node]!;
      if (Math.abs(move) > largestMove) largestMove = Math.abs(move);
    }
    if (largestMove <= precision) break;
  }
  return work;
}
