import type { Workings } from '../../recipe/station.ts';
import { partOf } from '../../sim/items/drink.ts';
import { itemsOf } from '../../sim/items/item.ts';
import { controls } from './controls.ts';
import { judge } from './judging.ts';
import { ticket } from './orders.ts';
import { RULES } from './rules/rules.ts';
import type { JuicerSetup, JuicerState } from './state.ts';
import type { JuicerTuning } from './tuning.ts';

export const WORKINGS: Workings<JuicerTuning, JuicerSetup, JuicerState> = {
  rules: RULES,
  verbs: {
    juice: {
      isBegun: ({ portion }, _, scene) =>
        itemsOf(portion.name, scene).some((item) => partOf(item, 'juice') > 0),
      ticket,
      judge,
    },
  },
  setUp: (_tasks, { tasks }, tuning) => ({
    tuning,
    laid: tasks.flatMap(({ on, portion }) => (on === undefined ? [] : portion.name)),
  }),
  controls,
  isAstir: ({ flow, stream, rasp }) => flow + stream + rasp > 0,
};
