import { type Day, DAY_FORMAT, DAY_VERSION } from './day.ts';

const HEADER = { format: DAY_FORMAT, version: DAY_VERSION } as const;

export const DAYS: readonly Day[] = [
  {
    ...HEADER,
    number: 1,
    title: 'Golden toast',
    note: 'It will not pop by itself. Watch it.',
    toaster: {
      gear: 'glass_toaster',
      breads: ['white', 'wholemeal', 'rye'],
      order: { bread: 'white', browning: 0.5 },
      mistake: 'walksAway',
    },
  },
  {
    ...HEADER,
    number: 2,
    title: 'Sourdough stalls',
    note: 'It is wet. Nothing happens until the steam thins. Then it all does.',
    toaster: {
      gear: 'glass_toaster',
      breads: ['white', 'sourdough', 'frozen'],
      order: { bread: 'sourdough', browning: 0.6 },
      mistake: 'timesItLikeWhite',
    },
  },
  {
    ...HEADER,
    number: 3,
    title: 'Brioche burns',
    note: 'It is full of sugar. The dial also turns down.',
    toaster: {
      gear: 'glass_toaster',
      breads: ['fruit', 'wholemeal', 'brioche'],
      order: { bread: 'brioche', browning: 0.42 },
      mistake: 'timesItLikeWhite',
    },
  },
];
