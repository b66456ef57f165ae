import { liesOn } from '../../recipe/laying.ts';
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
      isBegun: ({ portion, on }, _, scene) =>
        itemsOf(portion.name, scene).some(
          (item) => partOf(item, 'juice') > 0 && (on === undefined || liesOn(item, on, scene)),
        ),
      ticket,
      judge,
    },
  },
  setUp: (_tasks, { tasks }, tuning) => ({
    tuning,
    bases: Object.fromEntries(
      tasks.flatMap(({ on, portion }) => (on === undefined ? [] : [[portion.name, on]])),
    ),
  }),
  controls,
  isAstir: ({ flow, stream, rasp }) => flow + stream + rasp > 0,
};
