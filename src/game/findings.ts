// The judge's criteria, from the recipe: each task's, each station's, and the plate's own.
import { stationCalled, verbCalled, VERBS } from '../content/catalogue.ts';
import type { SurfaceWords } from '../engine/fields/layout.ts';
import { type Recipe, shareItem, type Task } from '../recipe/recipe.ts';
import { judgeAlarm } from '../scoring/alarm/judging.ts';
import type { Finding } from '../scoring/finding.ts';
import { judgeMethod, judgePresence, judgeWarmth } from '../scoring/plate.ts';
import type { Served } from '../scoring/served.ts';
import { withCriterion } from '../scoring/weighing.ts';
import { itemsOf } from '../sim/items/item.ts';
import type { KitchenState, Portion } from '../sim/state.ts';
import { stationIn, stationsIn } from '../sim/station.ts';
import type { DaySetup } from './plan.ts';

export type WordsOf = (surface: number) => SurfaceWords;

const DONE = Object.fromEntries(Object.entries(VERBS).map(([name, { done }]) => [name, done]));

function judgeTask(task: Task, recipe: Recipe, served: Served): Finding[] {
  const items = itemsOf(task.portion.name, served);
  if (items.length === 0) return [];
  const { setup, state } = stationIn(task.station, served);
  const verb = verbCalled(task.verb);
  const { noun, name } = task.portion.food;
  // Where there is more than one thing to look at, the judge and the card say which is meant.
  const hasCompany = recipe.tasks.some((other) => !shareItem(other, task) || !other.heats);
  const isShared = recipe.tasks.some(
    (other) => other.heats === task.heats && other.on === undefined && !shareItem(other, task),
  );
  return verb.judge(task, served, setup, state).map((finding) => {
    const { group } = finding.criterion;
    const isNamed = !isShared || task.on !== undefined || group.includes(noun.toUpperCase());
    const blamed = stationsIn(served).flatMap(
      ({ rules }) => stationCalled(rules.id).blame?.(finding, task, served) ?? [],
    );
    return {
      ...withCriterion(finding, { group: isNamed ? group : `${group}: ${name.toUpperCase()}` }),
      advice: blamed[0] ?? finding.advice,
      ...(task.heats && hasCompany && { about: noun }),
    };
  });
}

function judgePortion(portion: Portion, { tasks }: Recipe, served: Served): Finding[] {
  const orders = tasks.filter((task) => shareItem(task, { portion }) && task.heats);
  return [...judgePresence(portion, served), ...judgeMethod(portion, orders, DONE, served)];
}

export function findingsOn(
  kitchen: KitchenState,
  setup: DaySetup,
  wordsOf: WordsOf,
  standards = setup.recipe.tuning.judge,
): Finding[] {
  const { recipe } = setup;
  const served: Served = { kitchen, setup, wordsOf, standards };
  const isHeated = ({ name }: Portion): boolean =>
    recipe.tasks.some(({ portion, verb }) => portion.name === name && verbCalled(verb).heatsIn);
  return [
    ...(recipe.day.servedHot ? judgeWarmth(recipe.portions, served, isHeated) : []),
    ...recipe.portions.flatMap((portion) => judgePortion(portion, recipe, served)),
    // The last thing done is on top, and so is looked at first.
    ...recipe.tasks.toReversed().flatMap((task) => judgeTask(task, recipe, served)),
    ...stationsIn(served).flatMap(
      (each) => stationCalled(each.rules.id).inspect?.(served, each.setup, each.state) ?? [],
    ),
    ...judgeAlarm(
      served,
      stationsIn(served).map(({ rules }) => stationCalled(rules.id).smokeAdvice),
    ),
  ];
}
