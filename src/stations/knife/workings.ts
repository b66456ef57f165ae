import type { Workings } from '../../recipe/station.ts';
import { itemsOf } from '../../sim/items/item.ts';
import { coatOf } from '../../sim/items/making.ts';
import { controls } from './controls.ts';
import { CUTLERY } from './cutlery.ts';
import { judgeScraping, judgeSpreading } from './judging/judge.ts';
import { jarFor, scrapeLine, spreadLine, whyNotScrape, whyNotSpread } from './orders.ts';
import { RULES } from './rules/rules.ts';
import type { Spreading } from './spreads.ts';
import type { KnifeSetup, KnifeState } from './state.ts';
import { hasDrawer, knifeOf } from './station.ts';
import { type KnifeTuning, TUNING } from './tuning.ts';
import { burnInThisTry, jarsInThisTry } from './varying.ts';

export const WORKINGS: Workings<KnifeTuning, KnifeSetup, KnifeState, Spreading> = {
  rules: RULES,
  verbs: {
    spread: {
      noun: (task) => jarFor(task, TUNING).name.toLowerCase(),
      objection: (task, recipe) => whyNotSpread(task, recipe, CUTLERY[knifeOf(recipe)]),
      rehearse(task, item, trial) {
        const { id, kind } = jarFor(task, TUNING);
        coatOf(item, { of: id, kind, side: 0, soak: 0 }, trial);
      },
      ticket: (task, recipe, setup) => [spreadLine(task, recipe, setup)],
      isBegun: ({ portion, wanted }, _, scene) =>
        itemsOf(portion.name, scene).some(({ coats }) =>
          coats.some(({ of }) => of === wanted.with),
        ),
      judge: judgeSpreading,
    },
    scrape: {
      objection: whyNotScrape,
      ticket: (task, recipe) => [scrapeLine(task, recipe)],
      isBegun: (_, { strokes }) => strokes > 0,
      judge: judgeScraping,
    },
  },
  setUp: (tasks, recipe, tuning) => ({
    tuning,
    tasks,
    tool: hasDrawer(recipe) ? null : knifeOf(recipe),
    jars: jarsInThisTry(tasks, recipe, tuning, CUTLERY[knifeOf(recipe)]),
    burnt: tasks
      .filter((task) => task.verb === 'scrape' && task.isFirst)
      .flatMap(({ portion }) => portion.ids),
    burn: burnInThisTry(recipe, tuning),
  }),
  varying: ({ jars, burnt, burn }, tasks) => [
    ...jars.filter(({ id }) => tasks.some(({ wanted }) => wanted.with === id)),
    ...(burnt.length > 0 ? [burn] : []),
  ],
  controls,
  isAstir: ({ down }) => down,
};
