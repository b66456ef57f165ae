import type { LineBank } from '../scoring/judge.ts';
import { CRUST_LINES } from '../stations/torch/lines.ts';
import { GRILL_LINES } from '../stations/grill/lines.ts';
import { HOB_LINES } from '../stations/hob/lines.ts';
import { ROAST_LINES } from '../stations/oven/lines.ts';
import { SPREAD_LINES } from '../stations/knife/lines.ts';
import { TOAST_LINES } from '../stations/toaster/lines.ts';

const SIGN_OFFS: LineBank = {
  'grade.S': [
    'I am going to eat this. Please look elsewhere.',
    'No further questions.',
    'I felt something. It has passed. Well done.',
  ],
  'grade.A': [
    'I would order it again, with a note.',
    'Good. I use the word in its technical sense.',
    'Most of my objections are small.',
  ],
  'grade.B': [
    'It is a meal. That much is established.',
    'I have had worse, and recorded it.',
    'I shall finish it, without comment.',
  ],
  'grade.C': [
    'It meets the definition.',
    'A pass. I have underlined it, to make it look like more.',
    'We will both remember this differently.',
  ],
  'grade.D': [
    'I will have the tea.',
    'The plate did its part.',
    'There is more in the kitchen. I say this with hope.',
  ],
  'grade.F': [
    'Let us call that the rehearsal.',
    'I am keeping it, for training purposes.',
    'Thank you. I was not very hungry.',
  ],
};

const BENCH_LINES: LineBank = {
  'bench.alarm': [
    'The smoke alarm has already given its review.',
    'I heard the dish announced from the next room.',
    'You have a timer after all. It is on the wall, and it runs late.',
  ],
  'bench.gull': [
    'The gull has had {measured}. It did not fill in a card.',
    'I do not usually share a table, or go second.',
    'It circled, and it called ahead. Few diners are so considerate.',
  ],
};

const TIMING_LINES: LineBank = {
  'plate.together': [
    'Everything is hot at once. I have seen hotels fail at this.',
    'It has all arrived together, like a family that still speaks.',
    'I touched each thing, hoping. They are all hot.',
    'You were in several places, and it does not show.',
  ],
  'plate.cool': [
    'One entry in my notes reads: {measured}. I have had warmer handshakes.',
    'This is several breakfasts, in order of age.',
    'Part of this is cool, and has had time to reflect.',
    'Coolest on the plate: {measured}. It is not a compliment here.',
  ],
};

export const LINES: LineBank = {
  ...TOAST_LINES,
  ...SPREAD_LINES,
  ...ROAST_LINES,
  ...HOB_LINES,
  ...GRILL_LINES,
  ...CRUST_LINES,
  ...TIMING_LINES,
  ...BENCH_LINES,
  ...SIGN_OFFS,
};
