import { bring, type Chore, isReadyInside, lieIn, type StationBot } from '../../../bots/bot.ts';
import { itemsSeen, shadeSeen } from '../../../sim/glances.ts';
import { look, minding, pause, type Script, waitUntil, within } from '../../../bots/script.ts';
import { walkAway } from '../../../bots/watching.ts';
import { placeOf } from '../../../sim/grid-steps.ts';
import { is } from '../../../sim/items/food.ts';
import { PLATE } from '../../../sim/items/slot.ts';
import { RULES } from '../rules/grill.ts';
import {
  GRATE,
  type GrateSide,
  type GrillCommand,
  type Grilling,
  type GrillPercept,
} from '../state.ts';
import { fanTo, glance, makeFire, until, whenever } from './fire.ts';
import { sear } from './searing.ts';

type Grill = Chore<Grilling>;

/** The gas to turn on, or the glow to fan coals up to. */
const FIRES = {
  usual: { dial: 7, glow: 0.55 },
  forBread: { dial: 4, glow: 0.3 },
  fiercest: { dial: 10, glow: 0 },
};
/** The cool side goes on browning a little. Food that browns faster than a sausage gets more. */
const STILL_TO_COME = { least: 0.03, fromPace: 0.07, secondsPerKelvin: 0.13 };
/** In °C: a middle that has only been seared, and one that is cooked through. */
const CORES = { seared: 35, through: 76 };
/** Food that is this far short once its middle is done goes back over the fire. */
const PALE = 0.06;
/** So many pieces can lie this far to the right, in grid widths. */
const ROOM_TO_SPARE = 2;
const FAR_SIDE = 0.8;
const SECONDS_BETWEEN_LOOKS = { atJuice: 3, atPokes: 1.2 };
/** After this long, whatever there is goes to the judge. */
const PATIENCE_SECONDS = 200;
/** What a cook who goes by the clock gives each side. */
const CLOCKED_SIDE_SECONDS = 9;

const lid = (on: boolean): GrillCommand => ({ type: 'grill.lid', on });
const TURN_ALL: GrillCommand = { type: 'grill.flip', piece: null };

const isFatAlight = ({ grease }: GrillPercept): boolean => grease === 'alight';
const SMOTHER = whenever(isFatAlight, lid(true), { type: 'look', station: RULES.id }, lid(false));
const SPRAY = whenever(isFatAlight, { type: 'grill.spray', at: 'fat' });

function* putOn(chore: Grill, side: GrateSide): Script {
  const { pieces } = yield* until(({ lidOn }) => !lidOn);
  yield pieces.flatMap(({ id }, piece) =>
    chore.ids.includes(id) ? { type: 'grill.side', piece, side } : [],
  );
  yield* waitUntil((percept) => lieIn(chore, GRATE, percept));
}

/** On the cool side under the lid, with a look at the juice, or a poke, now and then. */
function* cookThrough(chore: Grill): Script {
  const byFeel = chore.wanted.core !== undefined;
  // The end of a long piece would lie over the edge of the coals.
  if (chore.ids.length <= ROOM_TO_SPARE)
    yield itemsSeen(chore, yield* look()).map(({ id, at }) => ({
      type: 'slide',
      item: id,
      ...placeOf({ ...at, x: FAR_SIDE }),
    }));
  for (let ids = chore.ids; ;) {
    if (byFeel) yield ids.map((item) => ({ type: 'poke', item }));
    const seen = yield* waitUntil((percept) =>
      itemsSeen({ ids }, percept).every((item) => isReadyInside(chore.wanted, item) !== null),
    );
    const ready = itemsSeen({ ids }, seen).filter((item) => isReadyInside(chore.wanted, item));
    yield ready.map(({ id }) => ({ type: 'carry', item: id, to: PLATE }));
    ids = ids.filter((id) => !ready.some((item) => item.id === id));
    if (ids.length === 0) return;
    yield* fanTo(FIRES.forBread.glow);
    yield [TURN_ALL, lid(true)];
    yield* pause(SECONDS_BETWEEN_LOOKS[byFeel ? 'atPokes' : 'atJuice']);
    yield [lid(false)];
  }
}

function stillToCome(pace: number, core = CORES.through): number {
  const { least, fromPace, secondsPerKelvin } = STILL_TO_COME;
  return least + Math.max(0, pace - fromPace) * secondsPerKelvin * (core - CORES.seared);
}

function* grillWell(chore: Grill): Script {
  const { browning = 0, core, through } = chore.wanted;
  yield* makeFire(is(chore.food, 'slice') ? FIRES.forBread : FIRES.usual);
  if (core !== undefined || through) {
    yield* putOn(chore, browning > 0 ? 'left' : 'right');
    yield* sear(chore, (pace) => browning - stillToCome(pace, core));
    yield* cookThrough(chore);
    const plated = yield* waitUntil((percept) => lieIn(chore, PLATE, percept));
    if ((shadeSeen(chore, plated) ?? browning) >= browning - PALE) return;
  }
  yield* putOn(chore, 'left');
  yield* sear(chore, () => browning);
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
      ? minding(grillWell(chore), [SMOTHER])
      : minding(grillBadly(chore), chore.mistake === 'spraysTheFat' ? [SPRAY] : []);
    yield* within(PATIENCE_SECONDS, cooking);
    yield [lid(false)];
    yield* bring(chore, PLATE);
    if (!careful || chore === chores.at(-1)) return;
    // The lid keeps the coals, and keeps old fat from catching while nobody is looking.
    const isGas = (yield* glance()).glow === null;
    yield [isGas ? { type: 'grill.dial', level: 0 } : lid(true)];
  },
};
