import type { Mood } from '../../sim/service/rail.ts';

export type Expression = Mood | 'pleased' | 'fed' | 'displeased' | 'gone';

/** To follow a name. */
export const EXPRESSION_WORDS: Record<Expression, string> = {
  content: 'is reading',
  expectant: 'has knife and fork ready',
  restless: 'looks at the time',
  cross: 'has folded arms, and a frown',
  leaving: 'is dressed to go',
  pleased: 'is delighted',
  fed: 'is eating',
  displeased: 'is not impressed',
  gone: 'has gone',
};
