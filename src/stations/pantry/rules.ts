// Taking food is the kitchen's own command. The pantry adds a counter to put it on, and a bin.
import { refuse } from '../../sim/events.ts';
import { throwAway } from '../../sim/items/handling.ts';
import { itemsLyingIn, restingSlot } from '../../sim/items/slot.ts';
import type { StationRules } from '../../sim/state.ts';
import { BIN, COUNTER, type PantryCommand, type PantrySetup, type PantryState } from './state.ts';

export const RULES: StationRules<PantrySetup, PantryState, Pick<PantryState, 'shelf'>> = {
  id: 'pantry',
  create: () => ({ shelf: 0, show: { binnedTick: null } }),
  obey(pantry, { shelves }, { shelf }: PantryCommand, context) {
    if (shelf >= shelves.length) return refuse(context, 'There is no such shelf.');
    pantry.shelf = shelf;
    context.events.push({ kind: 'shelfChosen' });
  },
  step({ show }, _, context) {
    for (const item of itemsLyingIn(BIN, context)) {
      throwAway(item, context);
      show.binnedTick = context.tick;
      context.events.push({ kind: 'thrownAway' });
    }
  },
  slots: () => [
    { ...restingSlot(COUNTER, 'on the counter'), arrivalEvent: 'setOnMarble' },
    {
      ...restingSlot(BIN, 'in the bin'),
      whyNotStack: 'That is on its way to the bin.',
      warning: 'That throws it away.',
      unwatched: true,
    },
  ],
  perceive: ({ shelf }) => ({ shelf }),
};
