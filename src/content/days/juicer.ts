import type { WrittenDay } from '../../recipe/day.ts';

export const JUICER_DAYS: readonly WrittenDay[] = [
  {
    number: 35,
    title: 'Orange juice',
    note: 'Halve it, then press firmly and go round. When it squeaks, that is pith.',
    items: { orange: 'orange' },
    steps: [
      { do: 'chop', item: 'orange', mistake: 'none' },
      { do: 'juice', item: 'orange' },
    ],
  },
];
