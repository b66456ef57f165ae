import { bring, type Chore, type StationBot } from '../../../bots/bot.ts';
import { look, minding, pause, type Script, within } from '../../../bots/script.ts';
import { walkAway } from '../../../bots/watching.ts';
import { hasMiddle } from '../../../scoring/cooking.ts';
import { shadeSeen } from '../../../sim/glances.ts';
import { is } from '../../../sim/items/food.ts';
import { PLATE } from '../../../sim/items/slot.ts';
import type { Grilling } from '../state.ts';
import { cookThrough, stillToCome } from './finishing.ts';
import { type Fire, glance, lid, makeFire, smothering, whenever } from './fire.ts';
import { sear } from './searing.ts';
import { moveAll, putOn, takeOff, TURN_ALL } from './tongs.ts';

type Grill = Chore<Grilling>;

const FIRES = {
  usual: { dial: 7, glow: 0.55, passes: 1 },
  forBread: { dial: 4, glow: 0.3, passes: 1 },
  // A second pass takes the cinders, which would go on browning a slow middle's outside.
  forSlowMiddles: { dial: 7, glow: 0.55, passes: 2 },
  fiercest: { dial: 10, glow: 0, passes: 1 },
} satisfies Record<string, Fire>;
/** Food that is this far short once its middle is done goes back over the fire. */
const PALE = 0.06;
/** After this long, whatever there is goes to the judge. */
const PATIENCE_SECONDS = 200;
/** What a cook who goes by the clock gives each side. */
const CLOCKED_SIDE_SECONDS = 9;

const SPRAY = whenever(({ grease }) => grease === 'alight', { type: 'grill.spray', at: 'fat' });

function fireFor({ food, wanted }: Grill): Fire {
  if (is(food, 'slice')) return FIRES.forBread;
  // Old fat would catch while the rake was in it.
  return wanted.core !== undefined && !wanted.greasy ? FIRES.forSlowMiddles : FIRES.usual;
}

function* grillWell(chore: Grill): Script {
  const { browning = 0 } = chore.wanted;
  yield* makeFire(fireFor(chore));
  if (hasMiddle(chore.wanted)) {
    yield* putOn(chore, browning > 0 ? 'left' : 'right');
    if (browning > 0) {
      yield* sear(chore, (pace, percept) => browning - stillToCome(chore, pace, percept));
      yield* moveAll('right');
    }
    yield* cookThrough(chore);
    if ((shadeSeen(chore, yield* look()) ?? browning) >= browning - PALE) return;
  }
  yield* putOn(chore, 'left');
  yield* sear(chore, () => browning);
  yield* takeOff(chore.ids, true);
}

function* grillBadly(chore: Grill): Script {
  yield* makeFire(FIRES.fiercest);
  const byTheClock = chore.mistake === 'ignoresTheBottle';
  // The gas is left to roar while the food is fetched.
  if (byTheClock) yield* pause(CLOCKED_SIDE_SECONDS);
  yield* putOn(chore, 'left');
  yield* byTheClock ? pause(CLOCKED_SIDE_SECONDS) : walkAway();
  yield [TURN_ALL];
  yield* pause(CLOCKED_SIDE_SECONDS);
}

export const BOT: StationBot<Grilling> = {
  *prepare({ careful }) {
    if (careful && (yield* glance()).towel) yield [{ type: 'grill.towel' }];
  },
  *begin() {
    if ((yield* glance()).caught === 0) yield [{ type: 'grill.light' }];
  },
  *cook(chore, { careful, chores }) {
    const cooking = careful
      ? smothering(grillWell(chore))
      : minding(grillBadly(chore), chore.mistake === 'spraysTheFat' ? [SPRAY] : []);
    yield* within(PATIENCE_SECONDS, cooking);
    if ((yield* glance()).lidOn) yield [lid(false)];
    yield* bring(chore, PLATE);
    if (!careful || chore === chores.at(-1)) return;
    // The lid keeps the coals, and keeps old fat from catching while nobody is looking.
    const isGas = (yield* glance()).glow === null;
    yield [isGas ? { type: 'grill.dial', level: 0 } : lid(true)];
  },
};
