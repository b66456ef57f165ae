import type { WrittenDay } from '../../recipe/day.ts';

export const BRUNCH_DAYS: readonly WrittenDay[] = [
  {
    number: 40,
    title: 'Brunch',
    note: 'Juice will wait, and an egg will not. Do the cold work first, and finish at the hob.',
    items: { orange: 'orange', toast: 'loaf', cheese: 'cheddar', egg: 'egg' },
    steps: [
      { do: 'chop', item: 'orange', mistake: 'none' },
      { do: 'chop', item: 'toast', millimetres: 14, mistake: 'none' },
      { do: 'juice', item: 'orange' },
      { do: 'crack', item: 'egg', mistake: 'none' },
      { do: 'toast', item: 'toast', browning: 0.42, mistake: 'none' },
      { do: 'grate', item: 'cheese', on: 'toast', mistake: 'none' },
      { do: 'roast', item: 'toast', mistake: 'none' },
      { do: 'fry', item: 'egg', mistake: 'leavesItAlone' },
      { do: 'place', item: 'egg', on: 'cheese' },
    ],
    servedHot: true,
  },
];
