import type { Workings } from '../../recipe/station.ts';
import { hasBecome, itemsOf } from '../../sim/items/item.ts';
import { hasNote } from '../../sim/items/liquid.ts';
import { controls } from './controls.ts';
import { judgeCrack, judgeWhisk } from './judging.ts';
import { crackObjection, crackTicket, whiskObjection, whiskTicket } from './orders.ts';
import { RULES } from './rules/bowl.ts';
import type { BowlSetup, BowlState, Wanted } from './state.ts';
import type { BowlTuning } from './tuning.ts';

export const WORKINGS: Workings<BowlTuning, BowlSetup, BowlState, Wanted> = {
  rules: RULES,
  verbs: {
    crack: {
      objection: crackObjection,
      // An egg that is no longer there has been mixed into something.
      isBegun({ portion }, _, scene) {
        const items = itemsOf(portion.name, scene);
        return items.length === 0 || items.some((item) => hasBecome(item, 'crack'));
      },
      ticket: crackTicket,
      judge: judgeCrack,
    },
    whisk: {
      objection: whiskObjection,
      isBegun: ({ portion }, _, scene) =>
        itemsOf(portion.name, scene).every((item) => hasNote(item, 'blended')),
      ticket: whiskTicket,
      judge: judgeWhisk,
    },
  },
  setUp: (tasks, { day }, tuning) => ({
    tuning,
    tasks,
    hasWhisk: day.open === true || tasks.some(({ verb }) => verb === 'whisk'),
  }),
  controls,
};
