import { shadeName } from '../content/shades.ts';
import type { Plan } from '../game/plan.ts';
import type { KitchenState } from '../kitchen/state.ts';

export interface Prompt {
  readonly text: string;
  /** The thing in the scene that it stands beside. */
  readonly hotspot: string;
}

const TAUGHT_DAY = 1;

/** One step at a time through the first day. It never says when the toast is done. */
export function promptFor({ day, tuning }: Plan, { toaster, served }: KitchenState): Prompt | null {
  if (day.number !== TAUGHT_DAY || !toaster || served) return null;
  const { order } = day.toaster;
  const { slice, leverDown } = toaster;
  const name = tuning.breads[order.bread].name.toLowerCase();
  const toasting = slice?.place === 'slot' && leverDown;
  if (toasting)
    return { text: `Pop it when it looks ${shadeName(order.browning)}`, hotspot: 'lever' };
  if (slice?.bread !== order.bread) {
    return {
      text: slice ? `The ticket says ${name}` : `Take the ${name} bread`,
      hotspot: `bread:${order.bread}`,
    };
  }
  if (slice.place === 'slot') return { text: 'Press the lever', hotspot: 'lever' };
  if (slice.place === 'plate') return { text: 'Happy with it? Ring the bell', hotspot: 'bell' };
  return null;
}
