// The network as plain data and functions, for rules that keep it inside their own state.
// Arguments are trusted here. index.ts is the published surface, and checks them.
export { addWater, lightNode } from './actions.ts';
export type { Bodies } from './bodies.ts';
export type { FireEvent } from './events.ts';
export { explainNode } from './explanation.ts';
export { wattsOf } from './rules.ts';
export type { FireSettings } from './settings.ts';
export {
  addFireNode,
  connectFire,
  createFire,
  type Explanation,
  type FireEdgeState,
  type FireNodeSpec,
  type FireNodeState,
  type FireState,
  nodeAt,
} from './state.ts';
export { stepFire } from './step.ts';
