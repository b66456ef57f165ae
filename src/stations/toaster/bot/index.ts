import { type Briefing, lieIn, type StationBot } from '../../../bots/bot.ts';
import { pause, type Script, waitUntil } from '../../../bots/script.ts';
import { walkAway } from '../../../bots/watching.ts';
import { signAt, smells, STEAMS } from '../../../prompts/signs.ts';
import { itemsSeen, shadeSeen } from '../../../sim/glances.ts';
import type { Percept } from '../../../sim/percept.ts';
import { DIAL, SLOT, type Toasting } from '../state.ts';
import { lower, pop, quickness, type Slice, toasterIn, toastWithCare } from './careful.ts';

/** How long golden white toast takes, at the dial's first setting. */
const WHITE_TOAST_SECONDS = { quartz: 11, wires: 13.5 };
/** How many times that it allows, from the slowest-looking slice and toaster to the quickest. */
const ALLOWANCES = [2.7, 2.2, 1.8, 1.35, 1, 0.95, 0.9, 0.85, 0.8];
/** A slice that is left gets the lowest heat, unless it has this many signs of being slow. */
const VERY_SLOW = -3;
/** Toast gains about this much browning while a stroke of the knife is finished, and the cook turns round. */
const CALLS_SHORT_BY = 0.1;

/** How each careless cook spends the time for which the lever is down. */
const WAITS: Readonly<Record<string, (slice: Slice, briefing: Briefing) => Script>> = {
  walksAway: walkAway,
  *timesItLikeWhite(slice, { day }) {
    const wires = day.gear['toaster'] === 'quartz_toaster' ? 'quartz' : 'wires';
    const allowance = ALLOWANCES[(yield* quickness(slice)) + ALLOWANCES.indexOf(1)]!;
    yield* pause(WHITE_TOAST_SECONDS[wires] * allowance);
  },
  // It takes the end of the steam for the end of the toasting.
  *givesUp(slice) {
    const hisses = (percept: Percept): boolean =>
      itemsSeen(slice, percept).some(({ cues }) => signAt(STEAMS, cues.steam) === 'hissing');
    yield* waitUntil(hisses);
    yield* waitUntil((percept) => !hisses(percept));
  },
};

export const BOT: StationBot<Toasting> = {
  *begin(chore) {
    const slice = { ...chore, ids: chore.ids.slice(0, 1) };
    const signs = yield* quickness(slice);
    // A quick one cannot be left at all.
    if (signs > 0) return;
    yield [{ type: 'toaster.dial', level: DIAL.min + Number(signs <= VERY_SLOW) }];
    yield* lower(slice);
  },
  needsWatching(slice, percept) {
    const shade = shadeSeen(slice, percept);
    const isNear =
      shade === null
        ? smells(slice, 'faint')(percept)
        : shade >= (slice.wanted.browning ?? 0) - CALLS_SHORT_BY;
    return !lieIn(slice, SLOT, percept) || isNear;
  },
  bays: (percept) => toasterIn(percept).places,
  *cook(chore, briefing) {
    const mistake = briefing.careful ? 'none' : (chore.mistake ?? 'walksAway');
    const wait = WAITS[mistake];
    for (const id of chore.ids) {
      const slice = { ...chore, ids: [id] };
      if (!wait) {
        yield* toastWithCare(slice, mistake === 'none');
        continue;
      }
      yield [{ type: 'toaster.dial', level: DIAL.start }];
      yield* lower(slice);
      yield* wait(slice, briefing);
      yield* pop(slice);
    }
  },
};
