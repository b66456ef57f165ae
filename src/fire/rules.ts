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

/** Whether heat can light it, once it is dry enough. */
export function isKindling(node: FireNodeState): boolean {
  return node.combustible && !node.controlled && !node.burning && node.fuel > 0;
}

/** How long its water keeps it from catching. Infinity if nothing dries. */
export function secondsToDry(node: FireNodeState, settings: FireSettings): number {
  const excess = node.water - settings.dousingWater;
  if (excess < 0) return 0;
  return settings.dryingRate > 0 ? excess / settings.dryingRate : Infinity;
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
  if (node.burning || node.part !== null) return false;
  const isCatching = node.T >= node.ignition && isKindling(node) && canBeLit(node, settings);
  const isDrying = node.water > 0 && settings.dryingRate > 0;
  const isCooling = node.T !== settings.ambient && node.cooling > 0;
  return !isCatching && !isDrying && !isCooling;
}
