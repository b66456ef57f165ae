import { catchFire, keepBurning } from './apply.ts';
import type { FireEvent } from './events.ts';
import { type Intent, intentsOf } from './intents.ts';
import { isAtRest } from './rules.ts';
import type { FireState } from './state.ts';
import { temperatureAfter } from './warming.ts';

/** The thermal network that owns the temperature of each node with a `part`. */
export interface Bodies {
  /** K. */
  temperatureOf(part: number): number;
  addHeat(part: number, joules: number): void;
}

const NO_BODIES: Bodies = {
  temperatureOf: refusePart,
  addHeat: refusePart,
};

function refusePart(part: number): never {
  throw new TypeError(`bodies is required, because a node stands for part ${part}`);
}

/** Gives the parts their heat and reads them, before any node changes: either call may throw. */
function temperaturesAfter(
  state: FireState,
  intents: readonly Intent[],
  seconds: number,
  bodies: Bodies,
): number[] {
  for (const { node, watts } of intents) {
    const { part } = state.nodes[node]!;
    if (part !== null && watts > 0) bodies.addHeat(part, watts * seconds);
  }
  return intents.map((intent) => {
    const node = state.nodes[intent.node]!;
    if (node.part !== null) return bodies.temperatureOf(node.part);
    return temperatureAfter(node, intent.watts, seconds, state.settings.ambient);
  });
}

/**
 * A step that looks only at the nodes in `awake` and those that heat reaches. `awake` must hold
 * every node that is not at rest, and is kept so.
 */
export function stepAwake(
  state: FireState,
  awake: Set<number>,
  seconds: number,
  bodies: Bodies = NO_BODIES,
): FireEvent[] {
  if (!state.enabled || seconds === 0) return [];
  const { nodes, settings } = state;
  const intents = intentsOf(state, awake, seconds);
  const temperatures = temperaturesAfter(state, intents, seconds, bodies);
  const events: FireEvent[] = [];
  for (const [place, intent] of intents.entries()) {
    const node = nodes[intent.node]!;
    const T = temperatures[place]!;
    const peak = node.part === null ? Math.max(node.T, T) : T;
    node.T = T;
    if (node.burning) keepBurning(state, intent, events);
    else catchFire(state, intent, peak, events);
    node.water = Math.max(node.water - settings.dryingRate * seconds, 0);
    if (isAtRest(node, settings)) awake.delete(intent.node);
    else awake.add(intent.node);
  }
  return events;
}

/**
 * Advances by `seconds`, and returns the events in order of their nodes' names. Anyone may write
 * to plain data, so this first glances at every node. `FireNetwork` sees each write, and does not.
 */
export function stepFire(state: FireState, seconds: number, bodies?: Bodies): FireEvent[] {
  const awake = new Set<number>();
  for (const [index, node] of state.nodes.entries()) {
    if (!isAtRest(node, state.settings)) awake.add(index);
  }
  return stepAwake(state, awake, seconds, bodies);
}
