// What a step at the knife asks for: its lines on the ticket, and whether any cook could do it.
import { idsOf } from '../../engine/ids.ts';
import { rampColour, type Rgb } from '../../engine/math/ramp.ts';
import { celsius } from '../../heat/core.ts';
import { spreadColour } from '../../recipe/coat-looks.ts';
import { type Recipe, type Task, tasksBefore } from '../../recipe/recipe.ts';
import { dishOf, type OrderLine, termsIn } from '../../recipe/ticket.ts';
import { nameAt, type Names } from '../../recipe/words.ts';
import type { Doneness } from '../../scoring/cooking.ts';
import type { Cutlery } from './cutlery.ts';
import { thickestAt, yieldAngleOf } from './rules/blade.ts';
import { orderOf, type Spreading } from './spreads.ts';
import { type Jar, type KnifeSetup, MOST_COATS } from './state.ts';
import { type KnifeTuning, TUNING } from './tuning.ts';

const THICKNESSES: Names = [
  [0, 'a scrape'],
  [0.09, 'thin'],
  [0.13, 'medium'],
  [0.21, 'generous'],
];
const NEIGHBOUR_THICKNESSES = [0.3, 1, 2.5];
const SCRAPED_BROWNINGS = [0.3, 0.72, 1.15];
/** How hot a slice that has just been cooked can still be, by the count of steps at the knife since. */
const STILL_WARM_KELVIN = [celsius(70), celsius(50), celsius(35)];

export function jarFor({ wanted }: Pick<Task<Spreading>, 'wanted'>, { spreads }: KnifeTuning): Jar {
  const { with: id, thickness } = orderOf(wanted);
  return { ...spreads[id], id, thickness };
}

export function everyJar(tuning: KnifeTuning): Jar[] {
  return idsOf(tuning.spreads).map((id) => jarFor({ wanted: { with: id } }, tuning));
}

const isSpread = ({ verb }: Task): boolean => verb === 'spread';
const isKnifeWork = (task: Task): boolean => isSpread(task) || task.verb === 'scrape';
const isHeating = ({ heats }: Task): boolean => heats;

export function jarsFor(tasks: readonly Task<Spreading>[], tuning: KnifeTuning): Jar[] {
  const jars = tasks.filter(isSpread).map((task) => jarFor(task, tuning));
  return jars.filter((jar) => jars.find(({ id }) => id === jar.id) === jar);
}

/** The spread that this one goes over, and whether it is the first that a blade does to the slice. */
export function stepsBeside(
  { step, portion }: Task,
  tasks: readonly Task<Spreading>[],
): { under: Task<Spreading> | undefined; isFirst: boolean } {
  const before = tasks.filter((task) => task.step < step && task.portion === portion);
  return { under: before.findLast(isSpread), isFirst: before.length === 0 };
}

/** The slice as the steps before this one leave it. */
function colourUnder(task: Task, recipe: Recipe, tuning: KnifeTuning): Rgb {
  const before: Task<Doneness & Spreading>[] = tasksBefore(task, recipe);
  const bare = before[0]?.verb === 'scrape' ? SCRAPED_BROWNINGS[1]! : 0;
  const browning = before.findLast(isHeating)?.wanted.browning ?? bare;
  return before
    .filter(isSpread)
    .map((each) => jarFor(each, tuning))
    .reduce(
      (under, { kind, thickness }) => spreadColour(kind, thickness, under),
      rampColour(task.portion.food.ramp, browning),
    );
}

export function spreadLine(task: Task<Spreading>, recipe: Recipe, setup: KnifeSetup): OrderLine {
  const { name, kind, thickness, rind, runniness } = jarFor(task, setup.tuning);
  const { under, isFirst } = stepsBeside(task, setup.tasks);
  const bread = task.portion.food.name.toLowerCase();
  // No other line may have said which bread, or there may be more than one.
  const isUnclear = task.isFirst || setup.tasks.some(({ portion }) => portion !== task.portion);
  const colour = colourUnder(task, recipe, setup.tuning);
  return {
    dish: isUnclear ? `${name} on ${bread}` : name,
    wanted: nameAt(THICKNESSES, thickness),
    terms: termsIn([
      isFirst ? 'All over, no tears.' : 'All over.',
      task.wanted.edge && 'Out to the very edge.',
      under && `On top of the ${jarFor(under, setup.tuning).name.toLowerCase()}.`,
      rind > 0 && 'Rind scattered, and in every bite.',
      runniness > 0 && 'No drips.',
    ]),
    chips: NEIGHBOUR_THICKNESSES.map((times) => spreadColour(kind, times * thickness, colour)),
  };
}

export function scrapeLine(task: Task, { portions }: Recipe): OrderLine {
  const isAlone = portions.length === 1 && task.portion.ids.length === 1;
  return {
    dish: isAlone ? 'This toast' : dishOf(task),
    wanted: 'scraped',
    terms: ['Top side. No char, no gouges.'],
    chips: SCRAPED_BROWNINGS.map((browning) => rampColour(task.portion.food.ramp, browning)),
  };
}

function whyCovered({ step, portion }: Task, { tasks }: Recipe): string | null {
  const placing = tasks.find((task) => task.step < step && task.on === portion.name);
  return placing
    ? `must come before step ${placing.step + 1}, which puts the ${placing.portion.food.noun} in the way`
    : null;
}

/** A blade must be steep to make a stiff spread flow, and a steep blade leaves it thin. */
export function whyTooStiff(
  task: Task<Spreading>,
  recipe: Recipe,
  tool: Cutlery,
  jar = jarFor(task, TUNING),
): string | null {
  const before = tasksBefore(task, recipe);
  const cooked = before.findLastIndex(isHeating);
  const warm =
    cooked < 0 ? undefined : STILL_WARM_KELVIN[before.slice(cooked).filter(isKnifeWork).length];
  const kelvin = { spread: jar.startKelvin, toast: warm ?? recipe.place.ambientKelvin };
  const angle = yieldAngleOf(jar, kelvin, tool, TUNING.handling);
  const thickest = thickestAt(angle, TUNING);
  if (jar.thickness <= thickest) return null;
  const name = jar.name.toLowerCase();
  return warm === undefined
    ? `needs hot toast, since ${name} is too stiff to go on cold bread that thick`
    : `needs a "thickness" of ${Math.floor(100 * thickest) / 100} or less, since ${name} is too stiff to go on thicker`;
}

export function whyNotSpread(task: Task<Spreading>, recipe: Recipe, tool: Cutlery): string | null {
  const jar = jarFor(task, TUNING);
  const name = jar.name.toLowerCase();
  if (jarsFor(tasksBefore(task, recipe), TUNING).some(({ id }) => id === jar.id))
    return `spreads ${name} on it a second time`;
  if (jarsFor(recipe.tasks, TUNING).findIndex(({ id }) => id === jar.id) >= MOST_COATS)
    return `is one spread too many: a recipe can have ${MOST_COATS}`;
  if (jar.runniness > 0 && jar.thickness > jar.film)
    return `needs a "thickness" of ${jar.film} or less, since any more ${name} runs off`;
  return whyCovered(task, recipe) ?? whyTooStiff(task, recipe, tool);
}

export function whyNotScrape(task: Task, recipe: Recipe): string | null {
  const before = tasksBefore(task, recipe);
  if (before.some(isSpread)) return 'would take off what has been spread';
  if (before.some(isKnifeWork)) return 'scrapes it a second time';
  if (task.isFirst && !task.isLast) return 'starts with a burnt slice, which is past cooking again';
  return whyCovered(task, recipe);
}
