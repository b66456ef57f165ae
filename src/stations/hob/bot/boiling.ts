import { type Briefing } from '../../../bots/bot.ts';
import { look, minding, pause, type Script, waitUntil } from '../../../bots/script.ts';
import { REACTION_TICKS } from '../../../bots/watching.ts';
import { PLACES } from '../../../content/places.ts';
import { clamp, lerp, progress } from '../../../engine/math/scalar.ts';
import { TICK_SECONDS } from '../../../sim/clock.ts';
import { is } from '../../../sim/items/food.ts';
import { dial, type Dish, feeling, isReady, lift, overtime, whenever } from './hands.ts';

export const BOILING = 0.5;
/** Bubbling that has all but stopped, and foam that is climbing. */
const [STILL, CLIMBING] = [0.3, 0.6];
/** An old hand's seconds for an egg, as its yolk is to go 0.3, 0.4 and so on of the way to the boil. */
const EGG_SECONDS = [2, 3.4, 5.6, 8.4, 12, 17.4, 25.5, 45];
const EGG_CELSIUS = { cold: 15, through: 80 };
const METRES_PER_DEGREE = 300;

function eggSeconds({ wanted: { core = EGG_CELSIUS.through } }: Dish, { day }: Briefing): number {
  const metres = Object.entries(PLACES).find(([id]) => id === day.place)?.[1].altitudeMetres ?? 0;
  const share = progress(core, EGG_CELSIUS.cold, 100 - metres / METRES_PER_DEGREE);
  const tenths = clamp(10 * share - 3, 0, EGG_SECONDS.length - 1);
  return lerp(EGG_SECONDS[Math.floor(tenths)]!, EGG_SECONDS[Math.ceil(tenths)]!, tenths % 1);
}

function* timeIt(dish: Dish, briefing: Briefing): Script {
  const { core } = dish.wanted;
  if (is(dish.food, 'shell'))
    return yield* pause(eggSeconds(dish, briefing) - REACTION_TICKS * TICK_SECONDS);
  const { tick } = yield* look();
  yield* waitUntil((percept) => isReady(dish, percept));
  yield* overtime(dish, tick);
}

/** Goes by the food and not by the glass, and keeps the water at the boil but in the pot. */
export function simmer(dish: Dish, briefing: Briefing): Script {
  return minding(timeIt(dish, briefing), [
    feeling(dish),
    whenever(({ foam }) => foam >= CLIMBING, dial(5), lift(true)),
    whenever(({ bubbling, dial: level }) => bubbling < STILL && level < 7, dial(7)),
    whenever(({ foam, lifted }) => lifted && foam < CLIMBING, lift(false)),
  ]);
}
