import * as v from 'valibot';

import { idsOf } from '../../engine/ids.ts';
import { numberFrom } from '../../recipe/keys.ts';
import { type Recipe, tasksAt } from '../../recipe/recipe.ts';
import type { GearKind, Station } from '../../recipe/station.ts';
import { itemsOf } from '../../sim/items/item.ts';
import { coatOf } from '../../sim/items/making.ts';
import { PLATE } from '../../sim/items/slot.ts';
import { controls, jarHotspot } from './controls.ts';
import { CUTLERY } from './cutlery.ts';
import { judgeScraping, judgeSpreading } from './judging/judge.ts';
import { jarFor, scrapeLine, spreadLine, whyNotScrape, whyNotSpread } from './orders.ts';
import { RULES } from './rules/rules.ts';
import { SPREADS, type Spreading, USUAL_SPREAD } from './spreads.ts';
import { COMMANDS, type KnifeSetup, type KnifeState, MOST_COATS } from './state.ts';
import { type KnifeTuning, RANGES, TUNING } from './tuning.ts';
import { burnInThisTry, jarsInThisTry } from './varying.ts';

/** Those that are laid out ready. With the drawer, the cook must find a piece. */
const KNIVES = ['butter_knife', 'table_knife', 'palette_knife', 'fish_knife'] as const;
const DRAWER = 'drawer';
const JAR_HOTSPOTS = Array.from({ length: MOST_COATS }, (_, index) => jarHotspot(index));

const hasDrawer = ({ day }: Recipe): boolean => day.gear['knife'] === DRAWER;

/** From the drawer, a careful cook takes the first. */
function knifeOf({ day }: Recipe): (typeof KNIVES)[number] {
  return KNIVES.find((id) => id === day.gear['knife']) ?? KNIVES[0];
}

const GEAR: GearKind = {
  id: 'knife',
  label: 'Knife',
  names: {
    ...Object.fromEntries(KNIVES.map((id) => [id, CUTLERY[id].name])),
    [DRAWER]: 'The drawer',
  },
  used: (recipe) => (hasDrawer(recipe) ? DRAWER : knifeOf(recipe)),
  options(recipe) {
    const tasks = tasksAt<Spreading>(RULES.id, recipe);
    const canDo = (id: (typeof KNIVES)[number]): boolean =>
      tasks.every((task) => task.verb !== 'spread' || !whyNotSpread(task, recipe, CUTLERY[id]));
    return tasks.length > 0 ? KNIVES.filter(canDo) : [];
  },
};

export const STATION: Station<KnifeTuning, KnifeSetup, KnifeState, Spreading> = {
  rules: RULES,
  commands: COMMANDS,
  tuning: TUNING,
  ranges: RANGES,
  mishaps: ['bench.spill'],
  lessons: ['spreading', 'scraping', 'rummaging'],
  mistakes: ['dabs', 'dawdles', 'laysItThick', 'gouges', 'takesAnything', 'none'],
  look: { label: 'To the knife', key: 'k', hotspots: ['knife', 'drawer', ...JAR_HOTSPOTS] },
  gear: [GEAR],
  verbs: {
    spread: {
      done: 'spread',
      noun: (task) => jarFor(task, TUNING).name.toLowerCase(),
      heatsIn: null,
      keys: {
        with: v.optional(v.picklist(idsOf(SPREADS))),
        thickness: v.optional(numberFrom(0.04, 0.3)),
      },
      defaults: { with: USUAL_SPREAD },
      start: PLATE,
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
      done: 'scraped',
      heatsIn: null,
      keys: {},
      defaults: {},
      start: PLATE,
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
  varying: ({ jars, burnt, burn }) => [...jars, ...(burnt.length > 0 ? [burn] : [])],
  controls,
  isAstir: ({ down }) => down,
};
