import { bring, type Chore, type StationBot } from '../../../bots/bot.ts';
import { pause, type Script } from '../../../bots/script.ts';
import type { Day } from '../../../recipe/day.ts';
import { itemsSeen } from '../../../sim/glances.ts';
import { PLATE, topOf } from '../../../sim/items/slot.ts';
import { settingFor } from '../settings.ts';
import { orderOf, type Spreading } from '../spreads.ts';
import { knifeAngle } from '../state.ts';
import { gouge, scrapeWell } from './scraping.ts';
import { cover, coverAt, coverThickly, scatterRind } from './spreading.ts';
import { dip, lookAtKnife, stroke, until } from './strokes.ts';

/** A chore with one item. */
type Slice = Chore<Spreading>;

/** What a scripted cook pays for finding a piece in the drawer, where a player rummages. */
const RUMMAGING_SECONDS = 4;
const DAWDLING_SECONDS = 60;
const DRIPPING_SECONDS = 6;

function* turnTo(slice: Slice): Script {
  const [item] = itemsSeen(slice, yield [{ type: 'look', station: 'knife' }]);
  // One that has been placed on another is worked where it lies.
  if (!item?.slot.startsWith(topOf({ id: '' }))) yield* bring(slice, PLATE);
  const [id = ''] = slice.ids;
  if ((yield* lookAtKnife()).slice !== id) yield [{ type: 'knife.slice', item: id }];
  yield* until((knife) => knife.slice === id && knife.picture !== null);
}

function* spread({ wanted }: Slice, mistake: string, day: Day): Script {
  const { with: jar, thickness } = orderOf(wanted);
  const { angle } = settingFor(thickness);
  if ((yield* lookAtKnife()).spread !== jar) yield* dip(jar);
  if (mistake === 'none') {
    yield* cover(thickness, day.gear['knife'] === 'palette_knife');
    yield* scatterRind();
  } else if (mistake === 'gouges') {
    yield* gouge();
  } else if (mistake === 'dabs') {
    yield* dip();
    yield [knifeAngle(angle)];
    for (const y of [0.26, 0.28, 0.3, 0.32]) yield* stroke({ x: 0.28, y }, { x: 0.34, y });
  } else if (mistake === 'laysItThick') {
    yield* coverThickly();
    yield* pause(DRIPPING_SECONDS);
  } else {
    if (mistake === 'dawdles') yield* pause(DAWDLING_SECONDS);
    yield* coverAt(angle);
  }
}

export const BOT: StationBot<Spreading> = {
  // The piece is found before the toast goes in, so that the toast does not cool meanwhile.
  *prepare({ day, chores, careful }) {
    if (day.gear['knife'] !== 'drawer') return;
    const takesAnything = !careful && chores.some(({ mistake }) => mistake === 'takesAnything');
    yield [{ type: 'knife.drawer', open: true }];
    yield* pause(RUMMAGING_SECONDS);
    yield [{ type: 'knife.take', piece: takesAnything ? 'steak_knife' : 'butter_knife' }];
    yield* until(({ tool }) => tool !== null);
  },
  *cook(chore, { careful, day }) {
    const mistake = careful ? 'none' : (chore.mistake ?? 'dabs');
    for (const id of chore.ids) {
      const slice = { ...chore, ids: [id] };
      yield* turnTo(slice);
      if (chore.verb === 'spread') yield* spread(slice, mistake, day);
      else yield* mistake === 'none' ? scrapeWell(slice) : gouge();
    }
  },
};
