// What a recipe's steps put out at the hob.
import { isFitted, type Recipe, sourceFor, type Task } from '../../../recipe/recipe.ts';
import { is } from '../../../sim/items/food.ts';
import { varied } from '../../../sim/variation.ts';
import {
  type HobSetup,
  type HobTask,
  type Pan,
  SECOND_BURNER,
  type Wanted,
} from '../rules/state.ts';
import type { HobTuning } from '../tuning.ts';
import type { Medium } from '../vessels.ts';
import { secondsToBoil } from './forecast.ts';

export const USUAL_PAN = 'carbon_steel';
/** The most of a vessel's grid that a food's takes. Foods that may share it are heaped closer. */
const HEAPED = { alone: 0.74, together: 0.52 };

/** What an open kitchen has out beside the cook's own frying pan, and what is done in each. */
const EVERY_VESSEL = [
  ['cast_iron', 'fry'],
  ['wok', 'fry'],
  ['saucepan', 'boil'],
  ['saucepan', 'deep_fry'],
] as const;

const GOLDEN = { browning: 0.5 };

export const hobOf = ({ day }: Recipe): string => day.gear['hob'] ?? 'gas';

/** Whether the cook's own frying pan is what it is done in. */
export function takesAnyPan({ verb, portion }: Task): boolean {
  return (verb === 'fry' || verb === 'pour') && !is(portion.food, 'loose');
}

export function vesselsFor(task: Task<Wanted>, { day }: Recipe): readonly string[] {
  const own = takesAnyPan(task) ? day.gear['pan'] : undefined;
  if (own) return [own];
  const forFrying = task.wanted.wokHei ? 'wok' : USUAL_PAN;
  return (
    task.wanted.vessels ?? [task.verb === 'fry' || task.verb === 'pour' ? forFrying : 'saucepan']
  );
}

/** Batter is poured as the start of frying it, and is fried whether or not a step says so. */
export function heatingsOf<Each extends Pick<Task<Wanted>, 'verb' | 'wanted'>>(
  tasks: readonly Each[],
  nameOf: (task: Each) => string | undefined,
): Each[] {
  return tasks.flatMap((task) => {
    if (task.verb !== 'pour') return task;
    const isFried = tasks.some((other) => other.verb === 'fry' && nameOf(other) === nameOf(task));
    return isFried ? [] : { ...task, verb: 'fry', wanted: GOLDEN };
  });
}

export function mediumFor(verb: string, { media }: HobTuning): Medium {
  return [media.water, media.oil].find((medium) => medium.verb === verb) ?? media.contact;
}

export function panFor(
  model: string,
  verb: string,
  { tasks, place, day }: Recipe,
  tuning: HobTuning,
): Pan {
  const [vessel, medium] = [tuning.vessels[model]!, mediumFor(verb, tuning)];
  const sharing = new Set(tasks.filter((task) => task.verb === verb).map(({ portion }) => portion));
  return {
    ...vessel,
    model,
    medium,
    tilt: vessel.tilt + (place.site?.tilt ?? 0),
    held: medium.depth > 0 ? Math.min(vessel.wall / medium.depth, 1) : 0,
    floor: {
      width: vessel.width,
      most: HEAPED[day.open || sharing.size > 1 ? 'together' : 'alone'],
      round: true,
    },
  };
}

export function setUp(
  ordered: readonly Task<Wanted>[],
  recipe: Recipe,
  tuning: HobTuning,
): HobSetup {
  const pans: Record<string, Pan> = {};
  const putOut = (model: string, verb: string): string => {
    const id = (pans[model]?.medium.verb ?? verb) === verb ? model : `${model}.${verb}`;
    pans[id] ??= panFor(model, verb, recipe, tuning);
    return id;
  };
  const { open = false, gear, tickets } = recipe.day;
  if (open) {
    putOut(gear['pan'] ?? USUAL_PAN, 'fry');
    for (const [model, verb] of EVERY_VESSEL) putOut(model, verb);
  }
  const tasks = heatingsOf(ordered, ({ portion }) => portion.name).map((task): HobTask => ({
    ...task,
    pans: vesselsFor(task, recipe).map((model) => putOut(model, task.verb)),
    glassSeconds:
      task.wanted.glassSeconds || (task.verb === 'boil' ? secondsToBoil(task, recipe, tuning) : 0),
  }));
  if (tasks.length === 0) putOut(gear['pan'] ?? USUAL_PAN, 'fry');
  return {
    tuning,
    source: sourceFor(hobOf(recipe), recipe),
    pans,
    tasks,
    hasButter:
      open ||
      tickets !== undefined ||
      tasks.length === 0 ||
      tasks.some(({ wanted }) => wanted.basted),
    knob: varied(tuning.butter.knob, 'knob', recipe.draw),
    hasSalt: open || tasks.some(({ wanted }) => wanted.salted),
    hasGlass: tasks.some(({ glassSeconds }) => glassSeconds > 0),
    hasCloth: tickets !== undefined,
    hasSecondBurner: isFitted(SECOND_BURNER, recipe),
  };
}
