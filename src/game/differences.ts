import { stationCalled } from '../content/catalogue.ts';
import { tasksAt } from '../recipe/recipe.ts';
import { remarksOn } from '../sim/variation.ts';
import type { DaySetup } from './plan.ts';

/** What the picture shows of this try's ingredients and gear, in words: "The steak is thick". */
export function differencesIn({ recipe, stations }: DaySetup): string[] {
  const { day, portions } = recipe;
  const gear = stations.flatMap(({ rules, setup }) => {
    const tasks = tasksAt(rules.id, recipe);
    const isOthers = day.tickets && tasks.length === 0;
    return isOthers ? [] : (stationCalled(rules.id).varying?.(setup, tasks) ?? []);
  });
  return [
    ...new Set([...portions.flatMap(({ raw, food }) => [raw, food]), ...gear].flatMap(remarksOn)),
  ];
}
