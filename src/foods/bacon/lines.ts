import type { LineBank } from '../../scoring/finding.ts';

export const LINES: LineBank = {
  'bacon.right': ['That is the bacon that I had in mind. I often have some in mind.'],
  'bacon.fry.right': ['Fried to {browning}. People have got out of bed for less.'],
  'bacon.grill.right': ['Bacon over a fire, and you got it back in time.'],
  'bacon.roast.right': ['Bacon from the oven. It is how hotels do it, on a good day.'],
  'bacon.deep_fry.right': ['You have fried fat in fat. I object, and it is just right.'],
  'bacon.pale': ['The bacon is relaxed. I did not order it relaxed.'],
  'bacon.dark': ['The bacon has noticed that you were elsewhere.'],
  'bacon.raw': ['It is cured. That is not the same as browned.'],
  'bacon.burnt': ['It was streaky. It is now all one streak.'],
};
