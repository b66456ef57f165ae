import type { Scene } from '../state.ts';
import type { Item } from './item.ts';
import { noted } from './liquid.ts';

/** As against a moment in a warm pan. Soft curds are cooked, with no colour and little heat. */
export function isReallyCooked(item: Item, verb: string, { setup }: Scene): boolean {
  const [progress, least] = [item.cooked[verb], setup.cooking.leastCooking];
  if (!progress) return false;
  return (
    progress.browning >= least.browning ||
    progress.warming >= least.kelvin ||
    noted(item, 'set') >= least.set
  );
}
