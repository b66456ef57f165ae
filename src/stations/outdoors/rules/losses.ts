// The heat that the place takes from food while it cooks, kept in the food's history by cause.
import { TICK_SECONDS } from '../../../sim/clock.ts';
import { foodOf } from '../../../sim/items/item.ts';
import { slotsIn, stationOf } from '../../../sim/items/slot.ts';
import { spellsOf } from '../../../sim/items/spells.ts';
import { coolingPace, windLoss } from '../../../sim/sources/environment.ts';
import type { TickContext } from '../../../sim/state.ts';
import { stationIn } from '../../../sim/station.ts';
import type { OutdoorsState } from '../state.ts';

export const LOSSES = ['wind', 'unlit', 'bottle'] as const;
export type Loss = (typeof LOSSES)[number];

const RECKONING_TICKS = 15;
const RECKONING_SECONDS = RECKONING_TICKS * TICK_SECONDS;
/** These are a vessel's, which the wind cools from outside. */
const HELD_MEDIA = ['metal', 'water', 'oil'];

/** Seconds of full heat that an item went without, and all the seconds that it lay on the heat. */
const spells = spellsOf<Loss | 'exposed'>('weather');
export const { secondsOf } = spells;

export function reckonLosses({ alight }: OutdoorsState, context: TickContext): void {
  if (context.tick % RECKONING_TICKS !== 0) return;
  const { env } = context;
  const slots = slotsIn(context);
  for (const item of context.kitchen.items) {
    const medium = slots.get(item.slot)?.contacts?.(item, foodOf(item, context))?.[1].medium;
    if (!medium) continue;
    const { rules, state, setup } = stationIn(stationOf(item.slot, context), context);
    const flame = rules.flame?.(state, setup);
    const flow = flame?.gasDial ? env.gasFlow : 1;
    const flameKept = flame?.gasDial && !flame.covered ? 1 - windLoss(env) : 1;
    const kept = flameKept / (HELD_MEDIA.includes(medium) ? coolingPace(env) : 1);
    spells.note(item, 'exposed', RECKONING_SECONDS);
    spells.note(item, alight ? 'bottle' : 'unlit', (1 - flow) * RECKONING_SECONDS);
    spells.note(item, 'wind', flow * (1 - kept) * RECKONING_SECONDS);
  }
}
