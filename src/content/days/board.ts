import type { WrittenDay } from '../../recipe/day.ts';

export const BOARD_DAYS: readonly WrittenDay[] = [
  {
    number: 31,
    title: 'Uncut',
    note: 'The baker’s slicer is broken. A thin slice toasts fast, and a thick one takes its time.',
    items: { toast: 'loaf' },
    steps: [
      { do: 'chop', item: 'toast', millimetres: 14 },
      { do: 'toast', item: 'toast', browning: 0.5, mistake: 'timesItLikeWhite' },
    ],
    weights: { 'chop.squash': 14 },
  },
  {
    number: 32,
    title: 'Tomato on toast',
    note: 'A tomato is mostly water in a tough skin. Saw, and let the knife fall by itself.',
    items: { tomato: 'tomato', toast: 'sourdough' },
    steps: [
      { do: 'chop', item: 'tomato' },
      { do: 'toast', item: 'toast', browning: 0.5, mistake: 'none' },
      { do: 'place', item: 'tomato', on: 'toast' },
    ],
    weights: { 'chop.squash': 20 },
  },
  {
    number: 33,
    title: 'Hash',
    note: 'Small pieces burn while big ones are raw. Cut them all alike.',
    items: { potato: 'potato', onion: 'onion' },
    steps: [
      { do: 'chop', item: 'potato' },
      { do: 'chop', item: 'onion' },
      { do: 'fry', item: ['potato', 'onion'], mistake: 'none' },
      { do: 'place', item: 'onion', on: 'potato' },
    ],
  },
];
