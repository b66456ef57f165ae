import type { WrittenDay } from '../../recipe/day.ts';

export const BOWL_DAYS: readonly WrittenDay[] = [
  {
    number: 36,
    title: 'A fried egg',
    note: 'Tap until the crack runs round. The white sets from the edge in, and the yolk is next.',
    items: { egg: 'egg' },
    steps: [
      { do: 'crack', item: 'egg', mistake: 'none' },
      { do: 'fry', item: 'egg', mistake: 'leavesItAlone' },
    ],
  },
  {
    number: 37,
    title: 'Scrambled eggs',
    note: 'A low flame, and keep stirring. Stop early: they go on setting on the plate.',
    items: { eggs: { food: 'egg', count: 2 } },
    steps: [
      { do: 'crack', item: 'eggs', mistake: 'none' },
      { do: 'whisk', item: 'eggs', mistake: 'none' },
      { do: 'fry', item: 'eggs', mistake: 'leavesItAlone' },
    ],
  },
  {
    number: 38,
    title: 'Pancakes',
    note: 'Bubbles rise and close. When they stay open, it will bear flipping.',
    items: { batter: 'flour', egg: 'egg', milk: 'milk' },
    steps: [
      { do: 'crack', item: 'egg', mistake: 'none' },
      { do: 'whisk', item: ['batter', 'egg', 'milk'], mistake: 'none' },
      { do: 'pour', item: 'batter' },
      { do: 'fry', item: 'batter', mistake: 'flipsTooSoon' },
    ],
  },
  {
    number: 39,
    title: 'Crêpe au citron',
    note: 'It sets in moments. Pour, and at once tilt the pan and circle it.',
    items: { crepe: 'thin_batter', zest: 'lemon', lemon: 'lemon' },
    steps: [
      { do: 'pour', item: 'crepe' },
      { do: 'fry', item: 'crepe', mistake: 'leavesItAlone' },
      { do: 'grate', item: 'zest', on: 'crepe', mistake: 'none' },
      { do: 'juice', item: 'lemon', on: 'crepe', mistake: 'none' },
    ],
  },
];
