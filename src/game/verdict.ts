// The judge's criteria, from the recipe: each task's, each station's, and the plate's own.
import { stationCalled, VERBS } from '../content/catalogue.ts';
import { LINES } from '../content/lines.ts';
import type { SurfaceWords } from '../engine/fields/layout.ts';
import type { Recipe, Task } from '../recipe/recipe.ts';
import type { Finding } from '../scoring/finding.ts';
import { judge, type Verdict } from '../scoring/judge.ts';
import { judgeAlarm, judgeMethod, judgePresence, judgeWarmth } from '../scoring/plate.ts';
import type { Served } from '../scoring/served.ts';
import { itemsOf } from '../sim/items/item.ts';
import { itemsIn, topOf } from '../sim/items/slot.ts';
import type { KitchenState, Portion } from '../sim/state.ts';
import { stationIn, stationsIn } from '../sim/station.ts';
import type { DaySetup } from './plan.ts';

const DONE = Object.fromEntries(Object.entries(VERBS).map(([name, { done }]) => [name, done]));

function judgeTask(task: Task, recipe: Recipe, served: Served): Finding[] {
  const items = itemsOf(task.portion.name, served);
  if (items.length === 0) return [];
  const { setup, state } = stationIn(task.station, served)!;
  const verb = VERBS[task.verb]!;
  const { noun, name } = task.portion.food;
  const isCovered = items.some(
    (item) => item.coats.length + itemsIn(topOf(item), served).length > 0,
  );
  const isShared = recipe.tasks.some(
    (other) => other.verb === task.verb && other.portion !== task.portion,
  );
  return verb.judge(task, served, setup, state).map((finding) => ({
    ...finding,
    // Where there is more than one thing to look at, the card and the judge say which is meant.
    ...(task.heats && (isCovered || isShared) && { aside: `Now, the ${noun}. ` }),
    ...(isShared && {
      criterion: {
        ...finding.criterion,
        group: `${finding.criterion.group}: ${name.toUpperCase()}`,
      },
    }),
  }));
}

function judgePortion(portion: Portion, { tasks }: Recipe, served: Served): Finding[] {
  const ordered = tasks
    .filter((task) => task.portion === portion && task.heats)
    .map(({ verb }) => verb);
  return [...judgePresence(portion, served), ...judgeMethod(portion, ordered, DONE, served)];
}

export function findingsOn(
  kitchen: KitchenState,
  setup: DaySetup,
  wordsOf: (surface: number) => SurfaceWords,
): Finding[] {
  const { recipe } = setup;
  const served: Served = { kitchen, setup, wordsOf, standards: recipe.tuning.judge };
  return [
    ...(recipe.day.servedHot ? judgeWarmth(recipe.portions, served) : []),
    ...recipe.portions.flatMap((portion) => judgePortion(portion, recipe, served)),
    // The last thing done is on top, and so is looked at first.
    ...recipe.tasks.toReversed().flatMap((task) => judgeTask(task, recipe, served)),
    ...stationsIn(served).flatMap(
      (each) => stationCalled(each.rules.id).inspect?.(served, each.setup, each.state) ?? [],
    ),
    ...judgeAlarm(served),
  ];
}

export function verdictOn(
  kitchen: KitchenState,
  setup: DaySetup,
  wordsOf: (surface: number) => SurfaceWords,
): Verdict {
  return judge(findingsOn(kitchen, setup, wordsOf), setup.recipe.day.weights, LINES, setup.seed);
}
