import { temperatureOf } from '../../heat/core.ts';
import { itemHotspot } from '../../recipe/controls.ts';
import { browningKey } from '../../recipe/keys.ts';
import type { Station } from '../../recipe/station.ts';
import { cookingLines } from '../../recipe/ticket.ts';
import type { Doneness } from '../../scoring/cooking.ts';
import { UNSEEN } from '../../sim/cues.ts';
import { itemsIn, PLATE } from '../../sim/items/slot.ts';
import { sourceProfile } from '../../sim/sources/profiles.ts';
import { inspect, judge } from './judging.ts';
import { RULES } from './rules.ts';
import { aim, COMMANDS, STAND, type TorchSetup, type TorchState } from './state.ts';
import { type TorchTuning, TUNING } from './tuning.ts';

export const STATION: Station<TorchTuning, TorchSetup, TorchState, Doneness> = {
  rules: RULES,
  commands: COMMANDS,
  tuning: TUNING,
  ranges: {
    flameRadius: { min: 0.05, max: 0.5 },
    'rim.mass': { min: 0.001, max: 0.02 },
    'base.mass': { min: 0.005, max: 0.1 },
    'rim.h': { min: 0, max: 2 },
    'base.h': { min: 0, max: 2 },
  },
  mishaps: ['bench.crack'],
  lessons: ['torching'],
  look: { label: 'To the torch', key: '/', hotspots: ['torch'] },
  verbs: {
    torch: {
      done: 'torched',
      heatsIn: STAND,
      keys: browningKey(0.35, 0.65),
      defaults: {},
      // The first of them is then laid out under the torch.
      start: PLATE,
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
