import { BITTEN, countOf } from '../../../src/sim/items/item.ts';

export const CONDITIONS = {
  'bench.gull': [
    'something has been bitten',
    ({ served }) => served.kitchen.items.some((item) => countOf(item, BITTEN) > 0),
  ],
};
