import type { FireNodeState } from './state.ts';

/** An unheated node this close to ambient has arrived, and costs later steps nothing, K. */
const SETTLED_WITHIN = 0.01;

/**
 * A node's temperature after `seconds` of C·dT/dt = watts − cooling·(T − ambient).
 * e^−x is taken as 1 / (1 + x + x²/2), which is second order and overshoots at no step length.
 */
export function temperatureAfter(
  node: FireNodeState,
  watts: number,
  seconds: number,
  ambient: number,
): number {
  const x = (node.cooling * seconds) / node.capacity;
  const damping = (1 + x / 2) / (1 + x + (x * x) / 2);
  const joules = (watts - node.cooling * (node.T - ambient)) * seconds * damping;
  const T = node.T + joules / node.capacity;
  const hasSettled = watts === 0 && node.cooling > 0 && Math.abs(T - ambient) < SETTLED_WITHIN;
  return hasSettled ? ambient : T;
}
