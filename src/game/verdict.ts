// The judge's lines are many, so a page downloads this while the food cooks.
import { LINES, UNORDERED_LINES } from '../content/lines.ts';

import { hashText } from '../engine/math/hash.ts';
import { judge, lineFor, type Verdict } from '../scoring/judge.ts';
import { itemsToServe } from '../sim/items/portions.ts';
import type { KitchenState } from '../sim/state.ts';
import { findingsOn, type WordsOf } from './findings.ts';
import { dishNameOf, titleFor } from './naming.ts';
import { type Idea, orderFrom } from './ordering.ts';
import { type DaySetup, type Plan, setupFor } from './plan.ts';
import { recognise } from './recognising.ts';

export { verdictOnMorning, verdictOnPlate } from './service/judging.ts';

export interface DayVerdict extends Verdict {
  readonly idea?: Idea;
}

/** A retry has the next seed, so it never hears the same line, and each dish starts somewhere else. */
const turnFor = (seed: number, title: string): number => seed + hashText(title);

function verdictOnOrder(kitchen: KitchenState, setup: DaySetup, wordsOf: WordsOf): Verdict {
  const { title, weights } = setup.recipe.day;
  return judge(findingsOn(kitchen, setup, wordsOf), weights, LINES, turnFor(setup.seed, title));
}

/** He works out what was made, and then judges it as if he had ordered that. */
function verdictOnIdea(kitchen: KitchenState, open: DaySetup, wordsOf: WordsOf): DayVerdict {
  const scene = { kitchen, setup: open };
  const day = recognise(scene);
  const { seed, recipe } = open;
  const setup = setupFor({ day, seed, tuning: recipe.tuning as Plan['tuning'] });
  const dish = setup.portions.length > 0 ? dishNameOf(setup.recipe) : 'an empty plate';
  const turn = turnFor(seed, dish);
  const findings = findingsOn({ ...kitchen, items: itemsToServe(scene) }, setup, wordsOf);
  const { scorecard, maps } = judge(findings, {}, UNORDERED_LINES, turn);
  const naming = lineFor({ topics: ['idea.named'], facts: { dish } }, LINES, turn);
  const [first, ...rest] = scorecard.lines;
  return {
    scorecard: { ...scorecard, lines: [`${naming} ${first}`, ...rest] },
    maps,
    idea: { title: titleFor(dish), ...orderFrom(day) },
  };
}

export function verdictOn(kitchen: KitchenState, setup: DaySetup, wordsOf: WordsOf): DayVerdict {
  return (setup.isOpen ? verdictOnIdea : verdictOnOrder)(kitchen, setup, wordsOf);
}
