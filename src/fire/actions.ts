// What is done to a node on purpose, between steps.
import type { FireEvent } from './events.ts';
import { explainLighting } from './explanation.ts';
import { canBeLit } from './rules.ts';
import { type FireState, nodeAt } from './state.ts';

/** Returns the ignition, or nothing if the node is alight, soaked, spent or cannot burn. */
export function lightNode(state: FireState, index: number): FireEvent[] {
  const node = nodeAt(state, index);
  if (!canBeLit(node, state.settings)) return [];
  node.burning = true;
  node.T = Math.max(node.T, node.ignition);
  node.explanation = explainLighting(node);
  return [{ kind: 'ignition', node: index }];
}

/** A fire that this soaks sends no more heat, and goes out at the next step. */
export function addWater(state: FireState, index: number, amount: number): void {
  nodeAt(state, index).water += amount;
}
