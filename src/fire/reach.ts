// Where one fire's heat goes: Dijkstra's search, with a product that shrinks for a sum that grows.
import { edgesByNode } from './neighbours.ts';
import { PriorityQueue } from './queue.ts';
import { byName, type FireState } from './state.ts';

/** A source's heat at the end of a path. */
export interface Arrival {
  readonly source: number;
  readonly node: number;
  readonly watts: number;
  readonly hops: number;
  /** The same heat one hop earlier. Null at the source. */
  readonly previous: Arrival | null;
}

/** The strongest path to each node that `watts` from `source` reach, the source itself left out. */
export function reachOf(state: FireState, source: number, watts: number): Arrival[] {
  const { nodes, settings } = state;
  const edges = edgesByNode(state);
  const queue = new PriorityQueue<Arrival>(
    (first, second) =>
      second.watts - first.watts ||
      first.hops - second.hops ||
      byName(nodes[first.node]!, nodes[second.node]!),
  );
  const strongest = new Map([[source, watts]]);
  const reached: Arrival[] = [];
  queue.push({ source, node: source, watts, hops: 0, previous: null });
  for (let here = queue.pop(); here !== undefined; here = queue.pop()) {
    // A stronger path was found while this one waited.
    if (here.watts !== strongest.get(here.node)) continue;
    if (here.node !== source) reached.push(here);
    for (const edge of edges[here.node] ?? []) {
      const node = edge.a === here.node ? edge.b : edge.a;
      const passed = here.watts * settings.hopFactor * edge.permeability;
      if (passed < settings.cutOff || passed <= (strongest.get(node) ?? 0)) continue;
      strongest.set(node, passed);
      queue.push({ source, node, watts: passed, hops: here.hops + 1, previous: here });
    }
  }
  return reached;
}
