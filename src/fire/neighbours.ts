import type { FireEdgeState, FireState } from './state.ts';

interface EdgeIndex {
  readonly byNode: FireEdgeState[][];
  /** How many of the state's edges are listed. */
  count: number;
}

const indexes = new WeakMap<FireState, EdgeIndex>();

/** The edges at each node that has any. Only edges added since the last call cost anything. */
export function edgesByNode(state: FireState): readonly (readonly FireEdgeState[] | undefined)[] {
  let index = indexes.get(state);
  if (index === undefined) {
    index = { byNode: [], count: 0 };
    indexes.set(state, index);
  }
  for (; index.count < state.edges.length; index.count++) {
    const edge = state.edges[index.count]!;
    (index.byNode[edge.a] ??= []).push(edge);
    (index.byNode[edge.b] ??= []).push(edge);
  }
  return index.byNode;
}
