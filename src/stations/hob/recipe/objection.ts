// Why no cook could do a step at the hob.
import { lerp } from '../../../engine/math/scalar.ts';
import { boilingPointAt, ZERO_CELSIUS } from '../../../heat/core.ts';
import { type Recipe, type Task } from '../../../recipe/recipe.ts';
import { is } from '../../../sim/items/food.ts';
import { isLadled } from '../../../sim/items/liquid.ts';
import { rowOfFoods } from '../../../sim/items/seating.ts';
import { createEnvironment, flameStrength } from '../../../sim/sources/environment.ts';
import { sourceProfile } from '../../../sim/sources/profiles.ts';
import type { Wanted } from '../rules/state.ts';
import { TUNING } from '../tuning.ts';
import { holdsAFilm } from '../vessels.ts';
import { middleOnceBrowned, middleWanted } from './forecast.ts';
import { hobOf, mediumFor, panFor, vesselsFor } from './setup.ts';

/** The least level at which each can be done well. */
const LEAST_LEVELS: Readonly<Record<string, number>> = { fry: 5, deep_fry: 7, wokHei: 8.5 };
/** A middle comes within so many kelvin of the boil, in a liquid and on metal. */
const SHORT_OF_BOIL = { liquid: 2, metal: 15 };
/** The share of its marks that a middle may be bound to lose. */
const BEARABLE = { core: 0.2, through: 0.45 };

const inCelsius = (kelvin: number): string => `${(kelvin - ZERO_CELSIUS).toFixed(0)} °C`;

function againstOrder({ verb, wanted, portion }: Task<Wanted>): string | null {
  const { food } = portion;
  const { browning, basted, even, helpings = 1 } = wanted;

  if (basted && verb !== 'fry') return 'asks for "basted", which needs a dry pan';
  if (even && (verb !== 'fry' || is(food, 'loose') || browning === undefined))
    return 'asks for "even", which needs a dry pan, food in one piece and a "browning"';
  if (helpings > food.helpings)
    return `asks for more "helpings" than the ${food.helpings} that there are`;
  if (verb === 'boil' && browning !== undefined)
    return 'asks for "browning", and nothing browns in water';
  return verb === 'deep_fry' && browning === undefined ? 'needs a "browning" to fry to' : null;
}

/** What is ordered of a liquid is what it makes, and little else can be. */
function againstLiquid({ wanted, portion: { food }, isLast }: Task<Wanted>): string | null {
  if (!food.film) return null;
  const unsuited = [
    'core',
    'basted',
    'rested',
    'even',
    isLadled(food) ? 'through' : 'browning',
  ].find((key) => wanted[key as keyof Wanted]);
  if (unsuited) return `asks for "${unsuited}", which does not suit the ${food.noun} in a pan`;
  return isLast ? null : 'has to be its last heat, as it only sets once';
}

function againstGear(task: Task<Wanted>, recipe: Recipe): string | null {
  const { verb, wanted, portion } = task;
  const source = sourceProfile(recipe.tuning, hobOf(recipe));
  const all = vesselsFor(task, recipe).map((model) => panFor(model, verb, recipe, TUNING));
  const pan = all.find(({ ferrous }) => ferrous || !source.needsFerrous);
  if (!pan) return 'has only vessels with no iron in them, which induction cannot heat';
  const [vessel, medium] = [pan.name.toLowerCase(), pan.medium];
  if (medium.depth > 0 && pan.held === 0)
    return `needs ${medium.name.toLowerCase()}, and a ${vessel} has no sides to hold it`;
  if (wanted.wokHei && !(verb === 'fry' && is(portion.food, 'loose') && pan.breathes))
    return 'asks for "wokHei", which needs a dry wok and food in pieces';
  if (portion.food.film && !holdsAFilm(pan))
    return `needs a flat pan with sides, and not a ${vessel}`;
  const foods = portion.ids
    .slice(0, isLadled(portion.food) ? 1 : undefined)
    .map(() => portion.food);
  if (!rowOfFoods(pan.floor, foods)) return `has no room for ${foods.length} in the ${vessel}`;
  const still = { ...createEnvironment(recipe.place, 0, recipe.tuning.weather), sheltered: true };
  const hottest = source.max * (source.flame ? flameStrength(still) : 1);
  return hottest < (LEAST_LEVELS[wanted.wokHei ? 'wokHei' : verb] ?? 0)
    ? `needs more heat than the ${source.name.toLowerCase()} gives here`
    : null;
}

function againstMiddle(task: Task<Wanted>, recipe: Recipe): string | null {
  const wanted = middleWanted(task, recipe.tuning.judge);
  if (wanted === null || !task.isLast || task.portion.food.film) return null;
  const way = task.wanted.core === undefined ? 'through' : 'core';
  const { full, none } = recipe.tuning.judge[way];
  const slack = lerp(full, none, BEARABLE[way]);
  const medium = mediumFor(task.verb, TUNING);
  const asks = `asks for a middle of ${inCelsius(wanted)}`;
  const boiling = boilingPointAt(recipe.place.altitudeMetres);
  const most = boiling - SHORT_OF_BOIL[medium.depth > 0 ? 'liquid' : 'metal'];
  if ((way === 'through' ? wanted - full : wanted) > most)
    return `${asks}, and where water boils at ${inCelsius(boiling)} it stops at about ${inCelsius(most)}`;

  // The colour sets the least time that it can take, and in oil the most as well.
  const least = middleOnceBrowned(
    task.verb === 'boil' ? TUNING.media.contact : medium,
    task,
    recipe,
  );
  const misses = least > wanted + slack || (task.verb === 'deep_fry' && least < wanted - slack);
  return misses ? `${asks}, and the rest of the order takes it to about ${inCelsius(least)}` : null;
}

export function objection(task: Task<Wanted>, recipe: Recipe): string | null {
  if (task.verb === 'pour') return againstGear({ ...task, verb: 'fry' }, recipe);
  return (
    againstOrder(task) ??
    againstLiquid(task) ??
    againstGear(task, recipe) ??
    againstMiddle(task, recipe)
  );
}
