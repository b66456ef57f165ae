import { type Briefing, bring, lieIn, type StationBot } from '../../../bots/bot.ts';
import { pause, type Script, waitUntil, within } from '../../../bots/script.ts';
import { watchColour } from '../../../bots/watching.ts';
import { secondsToTicks } from '../../../sim/clock.ts';
import { itemsSeen, shadeSeen } from '../../../sim/glances.ts';
import { is } from '../../../sim/items/food.ts';
import { PLATE } from '../../../sim/items/slot.ts';
import type { Percept } from '../../../sim/percept.ts';
import { isBoiling, SHIMMER } from '../prompts/signs.ts';
import { heatingsOf } from '../recipe/setup.ts';
import { turnToBurner } from '../rules/burners.ts';
import { RULES } from '../rules/hob.ts';
import type { HobPercept } from '../rules/percept.ts';
import { MOST_HELPINGS, PAN, type Wanted } from '../rules/state.ts';
import { atOwnPan, bays, seenFrom } from './bays.ts';
import { simmer } from './boiling.ts';
import { deepFryWell } from './deep-frying.ts';
import { dial, type Dish, glance, hobIn, lift, until } from './hands.ts';
import { searWell } from './searing.ts';
import { setWell } from './setting.ts';

const DIAL = { full: 10, crowdedOil: 9, brisk: 8, searing: 7, bread: 6, simmering: 5, gentle: 4 };
/** Butter is left to foam this long, so that it browns while the food is in. */
const FOAMING_SECONDS = 1.5;
/** After so long, the food goes in however things are, and comes out however it is. */
const PATIENCE_SECONDS = { heating: 40, cooking: 150, resting: 9 };
/** In a morning, food is come back to for good at this share set, or with its upper side so much short of its colour. */
const EGG_CALLS_FROM = 0.6;
const CALLS_SHORT_BY = 0.25;
const SLOW_PAN_TICKS = secondsToTicks(7);
const THICK_METRES = 0.03;
const LISTENING_SECONDS = 0.6;
const DISTRACTED_SECONDS = 14;

const choresIn = ({ chores }: Briefing): Dish[] =>
  heatingsOf<Dish>(
    chores.filter(({ station }) => station === RULES.id),
    ({ ids }) => ids[0],
  );

const isSame = (first: Dish, second: Dish): boolean =>
  first.step === second.step && first.ids[0] === second.ids[0];

/** Lights the hob under each of a dish's pans in turn, until it stops beeping. */
function* light(dish: Dish, level: number): Script {
  const ofItem = (yield* glance()).pans.filter(({ item }) => item === dish.ids[0]);
  const pans = (ofItem.find(({ step }) => step === dish.step) ?? ofItem[0])?.ids ?? [];
  for (const vessel of pans) {
    const hob = yield* glance();
    yield [...(vessel === hob.vessel ? [] : [{ type: 'hob.swap', vessel }]), dial(level)];
    yield* until((now) => now.vessel === vessel);
    if (vessel === pans.at(-1)) return;
    yield* pause(LISTENING_SECONDS);
    if (!(yield* glance()).refusing) return;
  }
}

/** A morning will not wait for a pan that is slow, as a heavy one is, or any in a draught. */
function* heatTo(wanted: number, level: number): Script {
  const isHot = ({ shimmer }: HobPercept): boolean => shimmer >= wanted;
  let lit: number | undefined;
  const isSlow = ({ rail, tick }: Percept): boolean =>
    rail !== undefined && tick > (lit ??= tick) + SLOW_PAN_TICKS;
  if (isHot(hobIn(yield* waitUntil((now) => isHot(hobIn(now)) || isSlow(now))))) return;
  yield [dial(DIAL.full)];
  yield* until(isHot);
  yield [dial(Math.min(level + 1, DIAL.full))];
}

function* heatFat(dish: Dish, level: number): Script {
  const isBread = is(dish.food, 'slice');
  yield* light(dish, level);
  if (!dish.wanted.basted) {
    yield* heatTo(SHIMMER[isBread ? 'starting' : 'plain'], level);
    return;
  }
  yield [{ type: 'hob.butter' }];
  yield* until(({ butter }) => butter === 'cold' || butter === 'melting');
  // Bread is done before butter can brown.
  yield* until(({ butter }) => butter === (isBread ? 'noisette' : 'foaming'));
  if (!isBread) yield* pause(FOAMING_SECONDS);
}

/** Where the middle of a thin piece is ordered, colour is got quickly, so as to be there first. */
function searingDial({ wanted: { wokHei, core, through }, food }: Dish): number {
  if (wokHei) return DIAL.full;
  if (is(food, 'slice')) return DIAL.bread;
  return (core || through) && food.thicknessMetres < THICK_METRES ? DIAL.brisk : DIAL.searing;
}

function* fry(dish: Dish, mistake: string): Script {
  const level = mistake === 'fullBlast' ? DIAL.full : searingDial(dish);
  if (mistake === 'ignoresTheBeep') yield [dial(level), { type: 'hob.butter' }];
  else yield* within(PATIENCE_SECONDS.heating, heatFat(dish, level));
  yield* bring(dish, PAN);
  if (mistake === 'ignoresTheBeep' || mistake === 'fullBlast')
    return yield* pause(DISTRACTED_SECONDS);
  const even = dish.wanted.even && mistake === 'none';
  yield* searWell({ ...dish, wanted: { ...dish.wanted, even } }, mistake !== 'trustsTheDial');
  if (mistake !== 'trustsTheDial') return;
  yield [dial(0)];
  yield* pause(DISTRACTED_SECONDS);
}

function* deepFry(dish: Dish, mistake: string): Script {
  const { browning = 0, helpings = 1 } = dish.wanted;
  const crowded = helpings > 2 ? DIAL.full : DIAL.crowdedOil;
  if (mistake === 'none') {
    yield* within(PATIENCE_SECONDS.heating, heatFat(dish, DIAL.crowdedOil));
    yield [dial(is(dish.food, 'loose') ? crowded : DIAL.searing)];
  } else yield* light(dish, DIAL.searing);
  yield* bring(dish, PAN);
  yield* mistake === 'none' ? deepFryWell(dish) : watchColour(dish, browning);
}

function* boil(dish: Dish, mistake: string, briefing: Briefing): Script {
  const attentive = mistake === 'none';
  yield* light(dish, DIAL.full);
  yield [{ type: 'hob.lid', on: mistake !== 'ignoresTheWeather' }];
  yield* within(attentive ? PATIENCE_SECONDS.heating : DISTRACTED_SECONDS, until(isBoiling));
  yield [{ type: 'hob.lid', on: false }, dial(attentive ? DIAL.simmering : DIAL.full)];
  yield [...dish.ids.map((item) => ({ type: 'carry', item, to: PAN })), { type: 'hob.glass' }];
  yield* waitUntil((percept) => lieIn(dish, PAN, percept));
  if (attentive) return yield* simmer(dish, briefing);
  yield* until(({ sand }) => sand === 'run');
  yield* pause(DISTRACTED_SECONDS);
}

function* fryLiquid(dish: Dish, mistake: string): Script {
  const isGentle = dish.food.film?.makes === 'curds';
  const right = isGentle ? DIAL.gentle : DIAL.bread;
  yield* light(dish, mistake === 'fullBlast' ? DIAL.full : right);
  if (!isGentle) yield* within(PATIENCE_SECONDS.heating, heatTo(SHIMMER.starting, right));
  yield* setWell(dish, mistake);
}

const WAYS: Readonly<Record<string, typeof boil>> = { fry, deep_fry: deepFry, boil };

export const BOT: StationBot<Wanted> = {
  // Nothing can be added once any station has cooked it.
  *prepare(briefing) {
    const dishes = choresIn(briefing).filter(({ food }) => is(food, 'loose'));
    const helpingsOf = ({ verb, mistake, wanted }: Dish): number =>
      verb === 'deep_fry' && !briefing.careful && mistake !== 'none'
        ? MOST_HELPINGS
        : (wanted.helpings ?? 1);
    const count = Math.max(...dishes.map(helpingsOf));
    if (count > 1) yield [{ type: 'hob.helpings', count }];
  },
  // A pan that is only heating can be left, and so can food between turns, until it is nearly done.
  needsWatching(dish, percept) {
    const { film } = hobIn(percept);
    const isIn = itemsSeen(dish, percept).some(({ slot }) => slot === PAN);
    if (!isIn || film) return isIn && !(film?.makes === 'egg' && film.set < EGG_CALLS_FROM);
    const { browning = 0, basted = false } = dish.wanted;
    return basted || (shadeSeen(dish, percept) ?? 0) >= browning - CALLS_SHORT_BY;
  },
  bays,
  turnTo: turnToBurner,
  seenFrom,
  *cook(chore, briefing) {
    const dish = choresIn(briefing).find((each) => isSame(each, chore));
    if (!dish) return;
    const mistake = briefing.careful ? 'none' : (dish.mistake ?? 'fullBlast');
    yield* within(
      PATIENCE_SECONDS.cooking * (dish.food.film ? dish.ids.length : 1),
      atOwnPan((dish.food.film ? fryLiquid : WAYS[dish.verb]!)(dish, mistake, briefing)),
    );
    yield [{ type: 'hob.food', inside: false }, dial(0)];
    const out = yield* waitUntil((percept) => lieIn(dish, PLATE, percept));
    if (hobIn(out).lifted) yield [lift(false)];
    if (mistake !== 'none') return;
    // It would burn under the next order.
    if (out.rail && hobIn(out).butter) yield [{ type: 'hob.wipe' }];
    if (dish.wanted.salted) yield [{ type: 'hob.salt' }];
    const isDry = (percept: Percept): boolean =>
      itemsSeen(dish, percept).every(({ beads }) => beads === 0);
    if (dish.wanted.rested) yield* within(PATIENCE_SECONDS.resting, waitUntil(isDry));
  },
};
