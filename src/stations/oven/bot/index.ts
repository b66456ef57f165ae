import { bring, type Chore, type StationBot } from '../../../bots/bot.ts';
import { look, pause, type Script, waitUntil } from '../../../bots/script.ts';
import { eyesOn, walkAway, watchColour } from '../../../bots/watching.ts';
import { isReadyInside } from '../../../prompts/signs.ts';
import { type Doneness, hasMiddle } from '../../../scoring/cooking.ts';
import { itemsSeen, patchinessOf } from '../../../sim/glances.ts';
import { is } from '../../../sim/items/food.ts';
import { PLATE } from '../../../sim/items/slot.ts';
import type { Percept } from '../../../sim/percept.ts';
import { RULES } from '../rules.ts';
import { type OvenCommand, TRAY } from '../state.ts';

type Roast = Chore<Doneness>;

const DIAL = { roasting: 8, unwatched: 4, gentle: 3 };
/** The share of the ordered shade at which half of the heat has gone in. */
const HALFWAY = 0.38;
const PATCHY = 0.06;
/** How long an oven takes to come down to a gentle heat. */
const COOLING_SECONDS = 10;
const WARMING_SECONDS = 25;
const SECONDS_BETWEEN_POKES = 2.5;

const dial = (level: number): OvenCommand => ({ type: 'oven.dial', level });
const door = (open: boolean): OvenCommand => ({ type: 'oven.door', open });

const { seenIn: ovenIn, until } = eyesOn(RULES);

function* slide(inside: boolean, level: number): Script {
  yield [door(true), { type: 'oven.tray', inside }, dial(level)];
  yield* until(({ trayPlace }) => trayPlace === (inside ? 'oven' : 'bench'));
  if (inside) yield [door(false)];
}

function* load(roast: Roast, { items }: Percept): Script {
  const others = items.filter(({ id, slot }) => slot === TRAY && !roast.ids.includes(id));
  yield others.map(({ id }) => ({ type: 'carry', item: id, to: PLATE }));
  yield* bring(roast, TRAY);
}

function isCheese({ food, wanted, inStack }: Roast): boolean {
  return is(food, 'melts') && wanted.browning !== undefined && inStack !== 'base';
}

function isMelt({ step }: Roast, chores: readonly Roast[]): boolean {
  return chores.some((chore) => chore.step === step && isCheese(chore));
}

function* melt(cheese: Roast, mistake: string): Script {
  if (!cheese.inStack) yield* load(cheese, yield* look());
  yield [{ type: 'oven.topHeat', on: true }];
  yield* slide(true, DIAL.roasting);
  yield* mistake === 'walksAway' ? walkAway() : watchColour(cheese, cheese.wanted.browning ?? 0);
  yield* slide(false, 0);
  yield [{ type: 'oven.topHeat', on: false }];
}

function* putIn(roast: Roast, level: number): Script {
  const percept = yield* look();
  if (ovenIn(percept).trayPlace === 'oven') {
    yield [dial(level)];
    return;
  }
  yield* load(roast, percept);
  yield* slide(true, level);
}

function* brown(roast: Roast, browning: number, willTurn: boolean): Script {
  const halfway = yield* watchColour(roast, browning * HALFWAY);
  if (
    willTurn &&
    patchinessOf(itemsSeen(roast, halfway).flatMap(({ picture }) => picture ?? [])) > PATCHY
  ) {
    yield [door(true), { type: 'oven.turn' }];
    yield* until(({ doorOpen }) => doorOpen);
    yield [door(false)];
  }
  yield* watchColour(roast, browning);
}

/** By the juice if that will tell, or else by a poke, with the door open for as short a time as can be. */
function* isReady(roast: Roast, thenShut: boolean): Script<boolean> {
  const signs = itemsSeen(roast, yield* look()).map((item) => isReadyInside(roast.wanted, item));
  if (!signs.includes(null)) return signs.every(Boolean);
  // The pieces are alike, and have had the same air.
  const first = { ids: roast.ids.slice(0, 1) };
  yield [door(true), { type: 'poke', item: first.ids[0]! }, door(!thenShut)];
  const felt = yield* waitUntil((percept) => itemsSeen(first, percept)[0]?.firmness !== null);
  return itemsSeen(first, felt).every((item) => isReadyInside(roast.wanted, item));
}

/** In an oven too cool to brown it any further. */
function* finishInside(roast: Roast): Script {
  if (yield* isReady(roast, false)) return;
  yield [dial(DIAL.gentle)];
  yield* pause(COOLING_SECONDS);
  yield* slide(true, DIAL.gentle);
  do yield* pause(SECONDS_BETWEEN_POKES);
  while (!(yield* isReady(roast, true)));
  yield* slide(false, 0);
}

export const BOT: StationBot<Doneness> = {
  *begin(roast, { day, chores }) {
    // Cheese has to be watched from the start.
    if (isMelt(roast, chores)) return;
    const { ripeness = 0, size = 0 } = roast.looks;
    const isQuick = ripeness > size;
    // Coals cannot be turned down, so a roast over them waits until it can be watched.
    if (day.gear['oven'] !== 'charcoal')
      yield* putIn(roast, isQuick ? DIAL.gentle : DIAL.unwatched);
  },
  *cook(roast, { careful, chores }) {
    const { browning } = roast.wanted;
    const mistake = careful ? 'none' : (roast.mistake ?? 'walksAway');
    // The cheese's own chore heats the whole stack.
    if (roast.inStack === 'base' && isMelt(roast, chores)) return yield* load(roast, yield* look());
    if (isCheese(roast)) return yield* melt(roast, mistake);
    if (roast.inStack === 'base' && careful) {
      yield* putIn(roast, DIAL.gentle);
      yield* pause(WARMING_SECONDS);
      yield* slide(false, 0);
    } else if (browning !== undefined || (mistake === 'walksAway' && roast.inStack !== 'rider')) {
      yield* putIn(roast, DIAL.roasting);
      yield* mistake === 'walksAway' ? walkAway() : brown(roast, browning ?? 0, mistake === 'none');
      yield* slide(false, 0);
    } else if (!roast.inStack) yield* bring(roast, TRAY);
    if (mistake !== 'walksAway' && hasMiddle(roast.wanted)) yield* finishInside(roast);
  },
};
