import { type Day, DAY_FORMAT, DAY_VERSION } from './day.ts';

const HEADER = { format: DAY_FORMAT, version: DAY_VERSION, place: 'kitchen', weights: {} } as const;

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
  {
    ...HEADER,
    number: 11,
    title: 'The cheap toaster',
    note: 'It is hot at one end and you cannot see in. Go by smell. Pop it, look, turn it.',
    toaster: {
      gear: 'cheap_toaster',
      breads: ['wholemeal', 'white', 'fruit'],
      order: { bread: 'white', browning: 0.5 },
      mistake: 'neverTurns',
    },
    weights: { 'toast.evenness': 10 },
  },
  {
    ...HEADER,
    number: 13,
    title: 'The fan oven',
    note: 'It is slow to warm, and an open door lets the heat out.',
    oven: { gear: 'oven_fan', order: { food: 'tomatoes', browning: 0.68 }, mistake: 'walksAway' },
  },
  {
    ...HEADER,
    number: 14,
    title: 'Bruschetta',
    note: 'The gas oven is hot at the back. Roast first, and the toast will be warm.',
    oven: { gear: 'oven_gas', order: { food: 'tomatoes', browning: 0.66 }, mistake: 'neverTurns' },
    toaster: {
      gear: 'glass_toaster',
      breads: ['rye', 'sourdough', 'white'],
      order: { bread: 'sourdough', browning: 0.55 },
      mistake: 'none',
    },
    weights: {
      'roast.colour': 4,
      'roast.evenness': 7,
      'roast.collapse': 4,
      'toast.colour': 4,
      'toast.evenness': 1,
      'toast.char': 1,
    },
  },
];
