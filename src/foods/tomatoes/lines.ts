import type { LineBank } from '../../scoring/finding.ts';

export const LINES: LineBank = {
  'tomatoes.right': [
    'On average, these tomatoes have been through exactly enough.',
    'That is the colour a tomato goes when it has been taken seriously.',
  ],
  'tomatoes.roast.right': ['The oven has boiled them down to the point.'],
  'tomatoes.roast.lopsided': [
    'One row has been roasted. The other has been kept informed.',
    'I can tell which row sat nearer the heat.',
  ],
  'tomatoes.fry.right': ['Fried tomatoes, as a boarding house would have meant them.'],
  'tomatoes.grill.right': ['Mostly water, over a fire, and you got the colour.'],
  'tomatoes.pale': ['These tomatoes are still thinking of the greenhouse.'],
  'tomatoes.dark': ['They were red when they came. I have it in writing.'],
  'tomatoes.raw': ['These are the colour of a salad.'],
  'tomatoes.burnt': ['I am told that these were a vegetable, or a fruit. It is moot.'],
};
