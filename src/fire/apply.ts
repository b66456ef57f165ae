// The second half of a step. An intent changes only its own node, so their order cannot matter.
import type { FireEvent } from './events.ts';
import { explainHeating, explainSpread } from './explanation.ts';
import type { Intent } from './intents.ts';
import { catchesAt, reasonToGoOut } from './rules.ts';
import type { FireState } from './state.ts';

/** Burns a fire's fuel. A flame keeps its node at the ignition point, and water quenches it. */
export function keepBurning(state: FireState, intent: Intent, events: FireEvent[]): void {
  const node = state.nodes[intent.node]!;
  node.fuel -= intent.burnt;
  const reason = reasonToGoOut(node, state.settings);
  if (node.part === null && reason === null) node.T = Math.max(node.T, node.ignition);
  if (node.part === null && reason === 'water') node.T = Math.min(node.T, state.settings.ambient);
  if (reason === null) return;
  node.burning = false;
  events.push({ kind: 'extinguished', node: intent.node, reason });
}

/** Lights a node if `peak`, its highest temperature in the step, is enough. */
export function catchFire(
  state: FireState,
  intent: Intent,
  peak: number,
  events: FireEvent[],
): void {
  const node = state.nodes[intent.node]!;
  if (!catchesAt(node, peak, state.settings)) return;
  node.burning = true;
  if (node.part === null) node.T = peak;
  events.push({ kind: 'ignition', node: intent.node });
  if (intent.strongest === null) {
    node.explanation = explainHeating(node, peak);
  } else {
    node.explanation = explainSpread(state, intent.strongest, intent.watts, peak);
    events.push({ kind: 'spread', node: intent.node, from: intent.strongest.source });
  }
}
