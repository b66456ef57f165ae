import type { WrittenDay } from '../../recipe/day.ts';

export const JUICER_DAYS: readonly WrittenDay[] = [
  {
    number: 35,
    title: 'Orange juice',
    note: 'Press firmly and go round. When it squeaks, that is pith.',
    items: { orange: 'orange' },
    steps: [{ do: 'juice', item: 'orange' }],
  },
];
