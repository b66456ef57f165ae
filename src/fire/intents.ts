// The first half of a step: it reads the old state, and says what is to happen to each node.
import { type Arrival, reachOf } from './reach.ts';
import { burnRateOf, wattsOf } from './rules.ts';
import { byName, type FireState } from './state.ts';

/** Fuel that would last this share of a step longer is only rounding, and burns with the rest. */
const FUEL_ROUNDING = 1e-9;

export interface Intent {
  readonly node: number;
  /** The fuel that it uses. */
  readonly burnt: number;
  /** The heat that it takes from all fires, as a mean over the step, W. */
  readonly watts: number;
  /** The strongest of those fires. */
  readonly strongest: Arrival | null;
}

type Draft = { -readonly [Key in keyof Intent]: Intent[Key] };

function draftFor(drafts: Map<number, Draft>, node: number): Draft {
  let draft = drafts.get(node);
  if (draft === undefined) {
    draft = { node, burnt: 0, watts: 0, strongest: null };
    drafts.set(node, draft);
  }
  return draft;
}

function burn(state: FireState, source: number, seconds: number, drafts: Map<number, Draft>): void {
  const node = state.nodes[source]!;
  const wanted = burnRateOf(node, state.settings) * seconds;
  draftFor(drafts, source).burnt = node.fuel <= wanted * (1 + FUEL_ROUNDING) ? node.fuel : wanted;
  const shareOfStep = Math.min(node.fuel / wanted, 1);
  for (const arrival of reachOf(state, source, wattsOf(node, state.settings))) {
    const draft = draftFor(drafts, arrival.node);
    draft.watts += arrival.watts * shareOfStep;
    if (arrival.watts > (draft.strongest?.watts ?? 0)) draft.strongest = arrival;
  }
}

/** One intent for each node that is awake or that heat reaches, in order of name. */
export function intentsOf(state: FireState, awake: Iterable<number>, seconds: number): Intent[] {
  const { nodes, settings } = state;
  const drafts = new Map<number, Draft>();
  const sources: number[] = [];
  for (const index of awake) {
    draftFor(drafts, index);
    if (wattsOf(nodes[index]!, settings) > 0) sources.push(index);
  }
  // A sum's last bits depend on its order, so fires are always added up by name.
  sources.sort((first, second) => byName(nodes[first]!, nodes[second]!));
  for (const source of sources) burn(state, source, seconds, drafts);
  const intents = [...drafts.values()];
  intents.sort((first, second) => byName(nodes[first.node]!, nodes[second.node]!));
  return intents;
}
