// The judge's lines are many, so a page downloads this while the food cooks.
import { LINES } from '../content/lines.ts';
import type { SurfaceWords } from '../engine/fields/layout.ts';
import { hashText } from '../engine/math/hash.ts';
import { judge, type Verdict } from '../scoring/judge.ts';
import type { KitchenState } from '../sim/state.ts';
import { findingsOn } from './findings.ts';
import type { DaySetup } from './plan.ts';

export function verdictOn(
  kitchen: KitchenState,
  setup: DaySetup,
  wordsOf: (surface: number) => SurfaceWords,
): Verdict {
  const { title, weights } = setup.recipe.day;
  // A retry has the next seed, so it never hears the same line, and each dish starts somewhere else.
  const turn = setup.seed + hashText(title);
  return judge(findingsOn(kitchen, setup, wordsOf), weights, LINES, turn);
}
