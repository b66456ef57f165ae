import type { LineBank } from '../../scoring/finding.ts';

export const LINES: LineBank = {
  'steak.right': [
    'A proper crust. I tapped it, and it answered.',
    'It is the brown of a good violin.',
  ],
  'steak.fry.right': ['The pan and the steak have said all that they had to say.'],
  'steak.grill.right': ['Beef over fire. The oldest recipe, and you did not skip a step.'],
  'steak.roast.right': ['A very small Sunday joint, and the right colour for one.'],
  'steak.pale': ['This steak has been through something, but not enough of it.'],
  'steak.dark': ['I know a cobbler who would admire that finish.'],
  'steak.raw': ['There is no crust. There is only an outside.'],
  'steak.burnt': ['I have been told which animal. I take it on trust.'],
  'steak.middle.under': ['{measured}. That is rarer than I asked to be surprised.'],
  'steak.middle.over': ['{measured}. This steak is further on in life than I ordered.'],
};
