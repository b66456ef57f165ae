import { bring, type Chore, lieIn, type StationBot } from '../../../bots/bot.ts';
import { isReadyInside, juiceOf } from '../../../prompts/signs.ts';
import { itemsSeen, shadeSeen } from '../../../sim/glances.ts';
import { look, minding, pause, type Script, waitUntil, within } from '../../../bots/script.ts';
import { walkAway } from '../../../bots/watching.ts';
import { slideTo } from '../../../game/carrying.ts';
import { is } from '../../../sim/items/food.ts';
import { PLATE } from '../../../sim/items/slot.ts';
import type { Percept } from '../../../sim/percept.ts';
import { GRATE, type GrateSide, type Grilling, hasMiddle } from '../state.ts';
import {
  fanTo,
  type Fire,
  glance,
  grillIn,
  lid,
  makeFire,
  smothering,
  until,
  whenever,
} from './fire.ts';
import { sear, TURN_ALL } from './searing.ts';

type Grill = Chore<Grilling>;

const FIRES = {
  usual: { dial: 7, glow: 0.55, passes: 1 },
  forBread: { dial: 4, glow: 0.3, passes: 1 },
  // A second pass takes the cinders, which would go on browning a slow middle's outside.
  forSlowMiddles: { dial: 7, glow: 0.55, passes: 2 },
  fiercest: { dial: 10, glow: 0, passes: 1 },
} satisfies Record<string, Fire>;
/** The cool side goes on browning: more for food that browns fast, and for a middle with far to go. */
const STILL_TO_COME = {
  least: 0.03,
  fromPace: 0.07,
  secondsPerKelvin: 0.13,
  byJuice: { none: 0.1, red: 0.07, pink: 0.04, turning: 0, golden: 0 },
  // Gas leaves no cinders, and dull coals take longer.
  byFire: { gas: 0.6, bright: 1, dull: 1.4 },
};
const DULL_GLOW = 0.55;
/** In °C: a middle that has only been seared, and one that is cooked through. */
const CORES = { seared: 35, through: 76 };
/** Below this the lid's air is too cool to finish a middle. */
const KEPT_GLOW = 0.5;
/** Food that is this far short once its middle is done goes back over the fire. */
const PALE = 0.06;
/** So many pieces can lie this far to the right, in grid widths. */
const ROOM_TO_SPARE = 2;
const FAR_SIDE = 0.8;
const SECONDS_BETWEEN_LOOKS = { atJuice: 3, atPokes: 1.2 };
/** How long the lid is held up, at least. */
const LOOKING_SECONDS = 0.5;
/** After this long, whatever there is goes to the judge. */
const PATIENCE_SECONDS = 200;
/** What a cook who goes by the clock gives each side. */
const CLOCKED_SIDE_SECONDS = 9;

const SPRAY = whenever(({ grease }) => grease === 'alight', { type: 'grill.spray', at: 'fat' });

function* moveAll(side: GrateSide): Script {
  yield [{ type: 'grill.side', piece: null, side }];
  yield* until(({ pieces }) => pieces.every((each) => each.side === null || each.side === side));
}

/** All at once if they are what the buttons work on, and otherwise one by one. */
function* putOn(chore: Grill, side: GrateSide): Script {
  const { pieces } = yield* until(({ lidOn }) => !lidOn);
  const inHand = pieces.filter((piece) => piece.inHand).map(({ id }) => id);
  if (inHand.join() !== chore.ids.join()) yield* bring(chore, GRATE);
  yield* moveAll(side);
  yield* waitUntil((percept) => lieIn(chore, GRATE, percept));
}

function* takeOff(ids: readonly string[], areAll: boolean): Script {
  yield areAll
    ? [{ type: 'grill.take', piece: null }]
    : ids.map((item) => ({ type: 'carry', item, to: PLATE }));
  yield* waitUntil((percept) => lieIn({ ids }, PLATE, percept));
}

/** The ids of those that are ready, by their juice or by a poke at each. */
function* readyAmong(ids: readonly string[], { wanted }: Grill): Script<string[]> {
  const ready: string[] = [];
  for (const id of ids) {
    if (wanted.core !== undefined) yield [{ type: 'poke', item: id }];
    const isReady = (percept: Percept): boolean | null =>
      isReadyInside(wanted, itemsSeen({ ids: [id] }, percept)[0]!);
    if (isReady(yield* waitUntil((percept) => isReady(percept) !== null))) ready.push(id);
  }
  return ready;
}

/** On the cool side under the lid, with a look at the juice, or a poke, now and then. */
function* cookThrough(chore: Grill): Script {
  const byFeel = chore.wanted.core !== undefined;
  // The end of a long piece would lie over the edge of the coals.
  if (chore.ids.length <= ROOM_TO_SPARE)
    yield itemsSeen(chore, yield* look()).map(({ id, at }) => slideTo(id, { ...at, x: FAR_SIDE }));
  for (let ids = chore.ids; ;) {
    const ready = yield* readyAmong(ids, chore);
    ids = ids.filter((id) => !ready.includes(id));
    if (ready.length > 0) yield* takeOff(ready, ids.length === 0);
    if (ids.length === 0) return;
    yield* fanTo(KEPT_GLOW);
    yield [TURN_ALL, lid(true)];
    yield* pause(SECONDS_BETWEEN_LOOKS[byFeel ? 'atPokes' : 'atJuice']);
    yield [lid(false)];
    yield* pause(LOOKING_SECONDS);
  }
}

function stillToCome(chore: Grill, pace: number, percept: Percept): number {
  const { core = CORES.through, through } = chore.wanted;
  const { least, fromPace, secondsPerKelvin, byJuice, byFire } = STILL_TO_COME;
  const quick = least + Math.max(0, pace - fromPace) * secondsPerKelvin * (core - CORES.seared);
  const { glow } = grillIn(percept);
  const fire = glow === null ? 'gas' : glow < DULL_GLOW ? 'dull' : 'bright';
  const slow = byJuice[juiceOf(itemsSeen(chore, percept)) ?? 'none'] * byFire[fire];
  return Math.max(quick, through ? slow : 0);
}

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
