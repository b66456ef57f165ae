import type { Briefing } from '../../../bots/bot.ts';
import { look, minding, type Script, waitUntil } from '../../../bots/script.ts';
import { REACTION_TICKS, watchFor } from '../../../bots/watching.ts';
import { clamp, lerp, progress } from '../../../engine/math/scalar.ts';
import { is } from '../../../sim/items/food.ts';
import { FOAM, isBoiling } from '../prompts/signs.ts';
import { glassesFor } from '../recipe/glasses.ts';
import {
  dial,
  type Dish,
  feeling,
  hobIn,
  isReady,
  lift,
  overtime,
  until,
  whenever,
} from './hands.ts';

/** Bubbling that has all but stopped. */
const STILL = 0.3;
/** An old hand's seconds for an egg, as its yolk is to go 0.3, 0.4 and so on of the way to the boil. */
const EGG_SECONDS = [2, 3.4, 5.6, 8.4, 12, 17.4, 25.5, 45];
const EGG_CELSIUS = { cold: 15, through: 80, boiling: 100 };
/** A camper's rule of thumb: up a mountain, an egg takes a third as long again. */
const AT_CAMP = 4 / 3;
/** A glass that is further than this share from an old hand's time was meant for another egg. */
const TRUSTED_WITHIN = 0.2;

/** One, unless the day has put out a glass that plainly does not suit its order. */
function glassesForUsualEgg({ wanted }: Dish, { day }: Briefing): number {
  const { core = EGG_CELSIUS.through, glassSeconds } = wanted;
  if (!glassSeconds) return 1;
  const share = progress(core, EGG_CELSIUS.cold, EGG_CELSIUS.boiling);
  const tenths = clamp(10 * share - 3, 0, EGG_SECONDS.length - 1);
  const seconds = lerp(
    EGG_SECONDS[Math.floor(tenths)]!,
    EGG_SECONDS[Math.ceil(tenths)]!,
    tenths % 1,
  );
  const glasses = (seconds * (day.place === 'camp' ? AT_CAMP : 1)) / glassSeconds;
  return Math.abs(glasses - 1) > TRUSTED_WITHIN ? glasses : 1;
}

/** The glass has just been turned. It is turned again as it runs out. */
function* watchSand(glasses: number): Script {
  yield* until(({ sandLeft }) => sandLeft > 1 / 2);
  if (glasses <= 1) {
    yield* watchFor(glasses, REACTION_TICKS, (percept) => 1 - hobIn(percept).sandLeft);
    return;
  }
  yield* until(({ sand }) => sand === 'run');
  yield [{ type: 'hob.glass' }];
  yield* watchSand(glasses - 1);
}

function* timeIt(dish: Dish, briefing: Briefing): Script {
  const { size = 0 } = dish.looks;
  if (is(dish.food, 'shell'))
    return yield* watchSand(glassesForUsualEgg(dish, briefing) * glassesFor(size));
  const { tick } = yield* look();
  yield* waitUntil((percept) => isReady(dish, percept));
  yield* overtime(dish, tick);
}

/** Keeps the water at the boil but in the pot, until the food is done. */
export function simmer(dish: Dish, briefing: Briefing): Script {
  return minding(timeIt(dish, briefing), [
    feeling(dish),
    whenever(({ foam }) => foam >= FOAM.climbing, dial(5), lift(true)),
    whenever((hob) => hob.bubbling < STILL && !isBoiling(hob) && hob.dial < 7, dial(7)),
    whenever(({ foam, lifted }) => lifted && foam < FOAM.climbing, lift(false)),
  ]);
}
