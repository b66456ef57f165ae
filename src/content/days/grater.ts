import type { WrittenDay } from '../../recipe/day.ts';

export const GRATER_DAYS: readonly WrittenDay[] = [
  {
    number: 34,
    title: 'Cheese on toast',
    note: 'Cheese shields what it covers. Whatever it leaves bare goes on toasting.',
    items: { toast: 'white', cheese: 'cheddar' },
    steps: [
      { do: 'toast', item: 'toast', browning: 0.42, mistake: 'none' },
      { do: 'grate', item: 'cheese', on: 'toast', mistake: 'heapsIt' },
      { do: 'roast', item: 'toast', mistake: 'none' },
    ],
  },
];
