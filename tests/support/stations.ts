import { dayNumbered } from '../../src/game/days.ts';

const EVERY_STATION = {
  ...dayNumbered(29),
  items: {
    ...dayNumbered(29).items,
    tomatoes: 'tomatoes',
    links: 'sausages',
    egg: 'egg',
    pudding: 'brulee',
  },
  stations: ['oven', 'grill', 'torch'],
  gear: { grill: 'gas_grill' },
};

const ZESTING = {
  ...dayNumbered(34),
  items: { fruit: 'lemon' },
  steps: [{ do: 'grate', item: 'fruit' }],
};

const JUICING = {
  ...dayNumbered(35),
  items: { fruit: { food: 'orange', count: 2 } },
  steps: [{ do: 'juice', item: 'fruit' }],
};

/** For each station, days that between them bring out all its gear. */
export const STATION_DAYS = {
  toaster: [1, 11, 12].map(dayNumbered),
  knife: [5, 6, 7, 8, 10, 30].map(dayNumbered),
  oven: [13, 14].map(dayNumbered),
  hob: [16, 18, 19, 20, 21, 22, 39].map(dayNumbered),
  grill: [15, 24, 27].map(dayNumbered),
  torch: [dayNumbered(23)],
  board: [31, 32, 33].map(dayNumbered),
  grater: [dayNumbered(34), ZESTING],
  juicer: [JUICING],
  bowl: [37, 38].map(dayNumbered),
  outdoors: [24, 25, 26].map(dayNumbered),
  plate: [dayNumbered(14), EVERY_STATION],
};
