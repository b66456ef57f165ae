import type { KitchenState } from './state.ts';

/** Why the plate cannot go to the judge yet, or null when it can. */
export function whyNotServe({ toaster, oven, hob, grill, torch }: KitchenState): string | null {
  if (hob && hob.food.place !== 'board' && hob.food.place !== 'resting')
    return 'Take it out of the pan first.';
  if (grill?.pieces.some(({ place }) => place === 'grate')) return 'Take them off the grate first.';
  if (torch?.firing) return 'Let go of the torch first.';
  if (toaster && toaster.slice?.place !== 'plate') return 'There is no toast on the plate.';
  if (oven && toaster && oven.tray.place !== 'onToast') return 'The toast has nothing on it yet.';
  if (oven && !toaster && oven.tray.place !== 'bench') return 'Take the tray out first.';
  return null;
}
