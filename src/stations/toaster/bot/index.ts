import { bring, type Chore, lieIn, type StationBot } from '../../../bots/bot.ts';
import { itemsSeen, shadeSeen } from '../../../sim/glances.ts';
import { look, pause, type Script, waitUntil } from '../../../bots/script.ts';
import { patchinessOf, shadeOf } from '../../../sim/glances.ts';
import { REACTION_TICKS, walkAway, watchFor } from '../../../bots/watching.ts';
import type { Picture } from '../../../engine/fields/summary.ts';
import { lerp } from '../../../engine/math/scalar.ts';
import { PLATE } from '../../../sim/items/slot.ts';
import type { Percept } from '../../../sim/percept.ts';
import { DIAL, SLOT, type ToasterCommand, type Toasting } from '../state.ts';

/** A chore with one item. */
type Slice = Chore<Toasting>;

const CAREFUL_DIAL = 5;
const UNWATCHED_DIAL = 2;
/** The share of the way to the ordered shade at which half of the heat has gone in. */
const HALFWAY = 0.36;
const PATCHY = 0.17;
/** A nose runs this far behind the toast, so a cook who goes by smell stops short and looks. */
const SMELL_MARGIN = 0.04;
/** The shades that the faintest and the fullest smell of toast mean. */
const SMELT_SHADES = [0.05, 0.7] as const;
const CLOSE_ENOUGH = 0.025;
const TOP_UP_SECONDS = 0.6;
/** How long golden white toast takes from cold, at the dial's first setting. */
const WHITE_TOAST_SECONDS = { quartz: 10.5, wires: 13 };

const lever = (down: boolean): ToasterCommand => ({ type: 'toaster.lever', down });

function pictureOf(slice: Slice, percept: Percept): Picture | null {
  return itemsSeen(slice, percept)[0]?.picture ?? null;
}

function* lower(slice: Slice, level: number): Script {
  yield [{ type: 'toaster.dial', level }];
  yield* bring(slice, SLOT);
  yield [lever(true)];
}

function* pop(slice: Slice): Script<Picture> {
  yield [lever(false)];
  return pictureOf(slice, yield* waitUntil((percept) => lieIn(slice, PLATE, percept))) ?? [];
}

/** By sight through glass, and otherwise by what an old hand knows that smell to mean. */
function shadeInSlot(slice: Slice, percept: Percept): number | null {
  if (!lieIn(slice, SLOT, percept)) return null;
  const aroma = itemsSeen(slice, percept)[0]?.cues.aroma ?? 0;
  return shadeSeen(slice, percept) ?? (aroma && lerp(...SMELT_SHADES, aroma) + SMELL_MARGIN);
}

function* toastWithCare(slice: Slice, willTurn: boolean): Script {
  const { browning = 0 } = slice.wanted;
  const shade = (percept: Percept): number | null => shadeInSlot(slice, percept);
  const before = yield* look();
  // Another station may have browned it part of the way.
  const from = lieIn(slice, SLOT, before) ? 0 : (shadeSeen(slice, before) ?? 0);
  yield* lower(slice, CAREFUL_DIAL);
  const halfway = pictureOf(
    slice,
    yield* watchFor(lerp(from, browning, HALFWAY), REACTION_TICKS, shade),
  );
  // A closed toaster has to be opened to see how even it is.
  if (willTurn && (!halfway || patchinessOf(halfway) > PATCHY)) {
    if (patchinessOf(yield* pop(slice)) > PATCHY) yield [{ type: 'toaster.turn' }];
    yield* lower(slice, CAREFUL_DIAL);
  }
  yield* watchFor(browning, halfway ? REACTION_TICKS : 0, shade);
  while (shadeOf(yield* pop(slice)) < browning - CLOSE_ENOUGH) {
    yield* lower(slice, CAREFUL_DIAL);
    yield* pause(TOP_UP_SECONDS);
  }
}

export const BOT: StationBot<Toasting> = {
  begin: (chore) => lower({ ...chore, ids: chore.ids.slice(0, 1) }, UNWATCHED_DIAL),
  *cook(chore, { careful, day }) {
    const mistake = careful ? 'none' : (chore.mistake ?? 'walksAway');
    const wires = day.gear['toaster'] === 'quartz_toaster' ? 'quartz' : 'wires';
    for (const id of chore.ids) {
      const slice = { ...chore, ids: [id] };
      if (mistake === 'none' || mistake === 'neverTurns') {
        yield* toastWithCare(slice, mistake === 'none');
        continue;
      }
      yield* lower(slice, DIAL.start);
      yield* mistake === 'walksAway' ? walkAway() : pause(WHITE_TOAST_SECONDS[wires]);
      yield* pop(slice);
    }
  },
};
