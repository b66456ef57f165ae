import type { KitchenState } from '../sim/state.ts';

/** In the order in which they stand along the worktop. */
const COOKERS = ['hob', 'toaster', 'oven'] as const;
export type Cooker = (typeof COOKERS)[number];

/** On a day with a hob and more, the stations that go on cooking while another is looked at. */
export function unwatchedStations(kitchen: KitchenState): Cooker[] {
  if (!kitchen.hob) return [];
  return COOKERS.filter((name) => kitchen[name] !== undefined && name !== kitchen.focus);
}
