import type { Workings } from '../../recipe/station.ts';
import { cookingLines, termsIn } from '../../recipe/ticket.ts';
import { UNSEEN } from '../../sim/cues.ts';
import { sourceProfile } from '../../sim/sources/profiles.ts';
import { varied } from '../../sim/variation.ts';
import { SMOKE_ADVICE } from './advice.ts';
import { controls } from './controls.ts';
import { inspect, judge } from './judging.ts';
import { objection } from './objections.ts';
import { RULES } from './rules/grill.ts';
import { burnsCoals, type Grilling, type GrillSetup, type GrillState } from './state.ts';
import { grillOf } from './station.ts';
import type { GrillTuning } from './tuning.ts';

export const WORKINGS: Workings<GrillTuning, GrillSetup, GrillState, Grilling> = {
  rules: RULES,
  verbs: {
    grill: {
      objection,
      ticket: (task) =>
        cookingLines(task, 'grilled', [
          task.portion.ids.length > 1 ? 'Both sides, all alike. No char.' : 'Both sides, no char.',
        ]),
      judge,
    },
  },
  setUp(tasks, recipe, tuning) {
    const source = sourceProfile(recipe.tuning, grillOf(recipe));
    const fuel = burnsCoals({ source }) ? 'coals' : 'gas';
    return {
      tuning,
      source,
      fuel: varied(tuning.fuels[fuel], `grill ${fuel}`, recipe.draw),
      portions: tasks.map(({ portion }) => portion.name),
      greasy: tasks.some(({ wanted }) => wanted.greasy),
    };
  },
  varying: ({ fuel }) => [fuel],
  controls,
  terms: (setup, { place }) =>
    termsIn([
      burnsCoals(setup) && !place.indoors ? 'No flare-ups, soot or ash.' : 'No flare-ups or soot.',
      setup.greasy && 'No water on fat. Save the towel.',
    ]),
  inspect,
  smokeAdvice: SMOKE_ADVICE,
  isAstir: ({ output, dial, chimney }) =>
    output + dial > UNSEEN || Number.isFinite(chimney?.lightTick),
  thermal: ({ bed, output }) => ({
    maps: [{ label: 'Grate', surface: bed, level: output, shape: 'round' }],
    thermometers: [],
  }),
};
