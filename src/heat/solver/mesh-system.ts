// The linear system of a network with too many loops to eliminate.
import type { Pair } from '../state.ts';
import { createGraph, islandsOf } from './graph.ts';
import { createLevels, iterate, type Level } from './multigrid.ts';
import type { LinearSystem } from './system.ts';

/** K. */
const PRECISION = 1e-5;

/** A solve takes 10 to 25. This only bars a hang. */
const MOST_ITERATIONS = 200;

/** A function of the matrix alone, so keeping it from one solve to the next changes no result. */
interface Hierarchy {
  readonly coupling: Float64Array;
  readonly finest: Level;
  readonly islandOf: Int32Array;
}

function isSame(first: Float64Array, second: Float64Array): boolean {
  for (let index = 0; index < first.length; index++) {
    if (first[index] !== second[index]) return false;
  }
  return true;
}

/**
 * Shifts each island so that its residuals sum to zero. Couplings cancel in that sum, so however
 * early the iteration stopped, it neither makes nor loses energy.
 */
function conserve({ ground, load, solution }: LinearSystem, islandOf: Int32Array): void {
  const unplaced = new Float64Array(ground.length);
  const islandGround = new Float64Array(ground.length);
  for (let node = 0; node < ground.length; node++) {
    unplaced[islandOf[node]!]! += load[node]! - ground[node]! * solution[node]!;
    islandGround[islandOf[node]!]! += ground[node]!;
  }
  for (let node = 0; node < ground.length; node++) {
    solution[node]! += unplaced[islandOf[node]!]! / islandGround[islandOf[node]!]!;
  }
}

/** Each pair's slot is its place in `pairs`. */
export function createMeshSystem(nodeCount: number, pairs: readonly Pair[]): LinearSystem {
  const a = Int32Array.from(pairs, (pair) => pair.a);
  const b = Int32Array.from(pairs, (pair) => pair.b);
  const ground = new Float64Array(nodeCount);
  const coupling = new Float64Array(pairs.length);
  let kept: Hierarchy | undefined;

  function hierarchy(): Hierarchy {
    if (kept && isSame(kept.finest.graph.ground, ground) && isSame(kept.coupling, coupling)) {
      return kept;
    }
    const graph = createGraph(ground.slice(), { a, b, weight: coupling });
    kept = { coupling: coupling.slice(), finest: createLevels(graph), islandOf: islandsOf(graph) };
    return kept;
  }

  const system: LinearSystem = {
    ground,
    coupling,
    load: new Float64Array(nodeCount),
    solution: new Float64Array(nodeCount),
    slots: Int32Array.from(pairs.keys()),
    precision: PRECISION,
    work: 0,
    solve() {
      const { finest, islandOf } = hierarchy();
      finest.residual.set(system.load);
      system.work += iterate(finest, MOST_ITERATIONS, PRECISION);
      system.solution.set(finest.solution);
      conserve(system, islandOf);
    },
  };
  return system;
}
