// What a node may do, read from its state alone.
import type { ReasonToGoOut } from './events.ts';
import type { FireSettings } from './settings.ts';
import type { FireNodeState } from './state.ts';

/** The one rule for going out. Whatever would put a fire out also keeps one from starting. */
export function reasonToGoOut(node: FireNodeState, settings: FireSettings): ReasonToGoOut | null {
  if (node.water >= settings.dousingWater) return 'water';
  return node.fuel <= 0 ? 'fuel' : null;
}

export function canBeLit(node: FireNodeState, settings: FireSettings): boolean {
  const canBurn = node.combustible || node.controlled;
  return canBurn && !node.burning && reasonToGoOut(node, settings) === null;
}

/** Whether it would catch at temperature `T`. */
export function catchesAt(node: FireNodeState, T: number, settings: FireSettings): boolean {
  return T >= node.ignition && !node.controlled && canBeLit(node, settings);
}

/** Units of fuel a second. */
export function burnRateOf(node: FireNodeState, settings: FireSettings): number {
  return node.burnRate ?? settings.burnRate;
}

/** The heat that it sends out, W. */
export function wattsOf(node: FireNodeState, settings: FireSettings): number {
  if (!node.burning || reasonToGoOut(node, settings) !== null) return 0;
  return burnRateOf(node, settings) * settings.joulesPerFuel;
}

/** Whether a step would leave it as it is, unless heat arrives. A part can change at any time. */
export function isAtRest(node: FireNodeState, settings: FireSettings): boolean {
  if (node.burning || node.part !== null || catchesAt(node, node.T, settings)) return false;
  const isDrying = node.water > 0 && settings.dryingRate > 0;
  const isCooling = node.T !== settings.ambient && node.cooling > 0;
  return !isDrying && !isCooling;
}
