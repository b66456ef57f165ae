import type { LineBank } from '../../scoring/finding.ts';

export const LINES: LineBank = {
  'pancake.fry.right': [
    'Golden on both sides. I checked the second out of habit, and not from doubt.',
    'They say that the first one is always wrong. They have not been here.',
  ],
  'pancake.pale': ['It is the colour of the batter, with ambitions.'],
  'pancake.dark': ['{browning}. I could have it resoled.'],
  'pancake.burnt': ['I have a record at home that looks like this. It plays better.'],
  'pancake.raw': ['This is batter. I know it by sight.'],
  'crepe.fry.right': [
    'Freckled, and golden. I have said something in French.',
    '{browning}. I shall fold it in four, and think about my life.',
  ],
  'crepe.pale': ['It could pass for the napkin. I have used it as one.'],
  'crepe.dark': ['{browning}. There was so little of it to burn, and you found it all.'],
  'crepe.burnt': ['It looks like a page that has been saved from a fire.'],
};
