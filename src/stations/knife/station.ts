import * as v from 'valibot';

import { idsOf } from '../../engine/ids.ts';
import { Asked, numberFrom } from '../../recipe/keys.ts';
import { type Recipe, tasksAt } from '../../recipe/recipe.ts';
import type { GearKind, Listing } from '../../recipe/station.ts';
import { PLATE } from '../../sim/items/slot.ts';
import { jarHotspot } from './controls.ts';
import { CUTLERY } from './cutlery.ts';
import { whyNotSpread } from './orders.ts';
import { SPREADS, type Spreading, USUAL_SPREAD } from './spreads.ts';
import { COMMANDS, MOST_COATS } from './state.ts';
import { type KnifeTuning, RANGES, TUNING } from './tuning.ts';

/** Those that are laid out ready. With the drawer, the cook must find a piece. */
const KNIVES = ['butter_knife', 'table_knife', 'palette_knife', 'fish_knife'] as const;
const DRAWER = 'drawer';
const JAR_HOTSPOTS = Array.from({ length: MOST_COATS }, (_, index) => jarHotspot(index));

export const hasDrawer = ({ day }: Recipe): boolean => day.gear['knife'] === DRAWER;

/** From the drawer, a careful cook takes the first. */
export function knifeOf({ day }: Recipe): (typeof KNIVES)[number] {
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
    const tasks = tasksAt<Spreading>('knife', recipe);
    const canDo = (id: (typeof KNIVES)[number]): boolean =>
      tasks.every((task) => task.verb !== 'spread' || !whyNotSpread(task, recipe, CUTLERY[id]));
    return tasks.length > 0 ? KNIVES.filter(canDo) : [];
  },
};

export const STATION: Listing<KnifeTuning, Spreading> = {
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
      inMornings: true,
      heatsIn: null,
      keys: {
        with: v.optional(v.picklist(idsOf(SPREADS))),
        thickness: v.optional(numberFrom(0.04, 0.3)),
        edge: Asked,
      },
      defaults: { with: USUAL_SPREAD },
      start: PLATE,
    },
    scrape: {
      done: 'scraped',
      heatsIn: null,
      keys: {},
      defaults: {},
      start: PLATE,
    },
  },
};
