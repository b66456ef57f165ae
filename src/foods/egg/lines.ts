import type { LineBank } from '../../scoring/finding.ts';

export const LINES: LineBank = {
  'egg.middle.right': [
    'The yolk is {measured}. I shall need a spoon, and a moment.',
    'That is an egg. I say so rarely.',
    'I opened it with some dread, and have had to put the dread away.',
  ],
  'egg.boil.middle.right': ['Boiled blind, to {measured}. The shell told you nothing.'],
  'egg.middle.under': [
    '{measured}. That is nearer to the hen than I ordered.',
    'The yolk is looser than I asked for, and I am wearing cuffs.',
  ],
  'egg.boil.middle.under': ['It needed longer. The water had more to say.'],
  'egg.middle.over': [
    '{measured}. The yolk has gone on without me.',
    'The yolk is firmer than I asked for, and so is my opinion.',
    '{measured}. This is an egg for a longer journey than mine.',
  ],
  'egg.raw': [
    'It is in its shell. The shell is the colour that the hen chose.',
    'I asked for {target}. A shell does not brown, and I was not going to eat it.',
  ],
};
