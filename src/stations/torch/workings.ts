import { temperatureOf } from '../../heat/core.ts';
import { itemHotspot } from '../../recipe/controls.ts';
import type { Workings } from '../../recipe/station.ts';
import { cookingLines } from '../../recipe/ticket.ts';
import type { Doneness } from '../../scoring/cooking.ts';
import { UNSEEN } from '../../sim/cues.ts';
import { itemsIn } from '../../sim/items/slot.ts';
import { sourceProfile } from '../../sim/sources/profiles.ts';
import { inspect, judge } from './judging.ts';
import { RULES } from './rules.ts';
import { aim, STAND, type TorchSetup, type TorchState } from './state.ts';
import type { TorchTuning } from './tuning.ts';

export const WORKINGS: Workings<TorchTuning, TorchSetup, TorchState, Doneness> = {
  rules: RULES,
  verbs: {
    torch: {
      ticket: (task) =>
        cookingLines(
          task,
          task.portion.food.browned ?? 'torched',
          ['Even, to the edge. No char.'],
          ['The dish in one piece.'],
        ),
      judge,
    },
  },
  setUp: (tasks, recipe, tuning) => ({
    tuning,
    source: sourceProfile(recipe.tuning, 'torch'),
    laidOut: tasks.find(({ isFirst }) => isFirst)?.portion.ids[0],
  }),
  controls({ at }, _, scene) {
    const hotspot = itemHotspot(itemsIn(STAND, scene)[0]?.id ?? '');
    return {
      actions: [],
      tool: {
        name: 'torch',
        at,
        hotspot,
        gridsPerSecond: 0.6,
        liftedStride: 0.04,
        move: aim,
        press: aim,
      },
    };
  },
  inspect,
  isAstir: ({ output }) => output > UNSEEN,
  thermal: ({ dish }) => ({
    maps: [],
    thermometers: [['Glass', Math.max(...dish.parts.map((_, part) => temperatureOf(dish, part)))]],
  }),
};
