import type { Recipe, Task } from '../../recipe/recipe.ts';
import type { Workings } from '../../recipe/station.ts';
import { cookingLines, type OrderLine } from '../../recipe/ticket.ts';
import { UNSEEN } from '../../sim/cues.ts';
import { hasBecome, type Item, itemsOf } from '../../sim/items/item.ts';
import { POURED } from '../../sim/items/liquid.ts';
import { extraOn } from '../../sim/items/making.ts';
import type { TickContext } from '../../sim/state.ts';
import { SMOKE_ADVICE } from './advice.ts';
import { controls } from './controls.ts';
import { judgePour } from './recipe/film/pouring.ts';
import { filmTicket, pourTicket } from './recipe/film/ticket.ts';
import { judge } from './recipe/judging.ts';
import { inspect, terms } from './recipe/mishaps.ts';
import { objection } from './recipe/objection.ts';
import { setUp } from './recipe/setup.ts';
import { burnersOf, inUse } from './rules/burners.ts';
import { workIn } from './rules/film/hand.ts';
import { RULES } from './rules/hob.ts';
import { sandOf } from './rules/percept.ts';
import { type Cooktop, type HobSetup, panOf, type Wanted } from './rules/state.ts';
import { mediumKelvin } from './rules/vessel.ts';
import { STATION } from './station.ts';
import type { HobTuning } from './tuning.ts';

function ticket(task: Task<Wanted>, _: Recipe, { tuning }: HobSetup): OrderLine[] {
  const { verb, wanted, portion, isLast } = task;
  if (portion.food.film) return filmTicket(task);
  const { done } = STATION.verbs[verb]!;
  const { helpings = 1 } = wanted;
  const { browned, verbs } = portion.food;
  // A food's word for its colour goes with the verb that it is best known by.
  const how = (isLast && wanted.browning && verb === Object.keys(verbs)[0] && browned) || done;
  return cookingLines(
    task,
    how,
    [verb === 'fry' ? 'Both sides, no char.' : 'All alike, no char.'],
    [
      wanted.even && isLast && 'Even, end to end.',
      wanted.basted && 'Basted, not bitter.',
      wanted.wokHei && `${tuning.standards.breaths.full} tosses at the flicker.`,
      helpings > 1 && `${helpings} handfuls.`,
      wanted.salted && 'Salted.',
      wanted.rested && isLast && 'Rested.',
      verb === 'deep_fry' && 'Not greasy.',
    ],
  );
}

/** A liquid comes out of the pan as a film, which can be stacked. */
function rehearse({ portion }: Task, item: Item, trial: TickContext): void {
  if (portion.food.film) extraOn(item, POURED, 'film', trial);
}

const VERB = { objection, ticket, judge };

export const WORKINGS: Workings<HobTuning, HobSetup, Cooktop, Wanted> = {
  rules: RULES,
  verbs: {
    fry: { ...VERB, rehearse },
    boil: VERB,
    deep_fry: VERB,
    pour: {
      objection,
      rehearse,
      isBegun: ({ portion }, _, scene) =>
        portion.ids.every((id) =>
          itemsOf(portion.name, scene).some((item) => item.id === id && hasBecome(item, 'pour')),
        ),
      ticket: pourTicket,
      judge: judgePour,
    },
  },
  setUp,
  varying: ({ knob }, tasks) =>
    tasks.every(({ wanted }) => !wanted.basted) && tasks.length > 0 ? [] : [knob],
  controls,
  terms,
  inspect,
  smokeAdvice: SMOKE_ADVICE,
  // Water and oil ripple even when cold, and sand runs.
  isAstir: (cooktop, setup, scene) =>
    burnersOf(cooktop).some(
      (hob) =>
        hob.output + hob.dial + hob.level + panOf(hob, setup).held > UNSEEN ||
        sandOf(hob, scene) === 'running' ||
        workIn(hob, scene) !== null,
    ),
  thermal(cooktop, setup) {
    const hob = inUse(cooktop);
    return {
      maps: [{ label: 'Pan', surface: hob.element, level: hob.level, shape: 'round' }],
      thermometers: [[panOf(hob, setup).medium.name, mediumKelvin(hob, setup)]],
    };
  },
};
