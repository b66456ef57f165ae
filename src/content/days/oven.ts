import type { Day } from '../day.ts';
import { HEADER, PLAIN } from './defaults.ts';

export const OVEN_DAYS: readonly Day[] = [
  {
    ...HEADER,
    number: 13,
    teaches: 'roasting',
    supplies: ['oven'],
    title: 'The fan oven',
    note: 'It is slow to warm, and an open door lets the heat out.',
    oven: { gear: 'oven_fan', order: { food: 'tomatoes', browning: 0.68 }, mistake: 'walksAway' },
  },
  {
    ...HEADER,
    number: 14,
    teaches: 'topping',
    supplies: ['oven'],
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

  {
    ...HEADER,
    number: 23,
    teaches: 'torching',
    title: 'Crème brûlée',
    note: 'Sugar melts, then browns, then burns. Keep moving, and let go if the glass ticks.',
    torch: { order: { browning: 0.5 } },
  },
  {
    ...HEADER,
    number: 28,
    teaches: 'juggling',
    title: 'Full breakfast',
    note: 'Tomatoes are slowest, then bacon, then toast. Nothing waits while you look away.',
    oven: { gear: 'oven_fan', order: { food: 'tomatoes', browning: 0.66 }, mistake: 'walksAway' },
    toaster: {
      gear: 'glass_toaster',
      breads: ['wholemeal', 'white', 'sourdough'],
      order: { bread: 'white', browning: 0.5 },
      mistake: 'none',
    },
    hob: {
      gear: 'gas',
      vessels: ['carbon_steel'],
      medium: 'contact',
      glassSeconds: 0,
      order: { ...PLAIN, food: 'bacon', browning: 0.55 },
      mistake: 'fullBlast',
    },
  },
];
