import { expect, test } from 'vitest';

import { STATIONS } from '../../src/stations/index.ts';
import { WORKINGS } from '../../src/stations/workings.ts';

test.each(STATIONS)('the $id has workings for just the verbs that it lists', (listing) => {
  const workings = WORKINGS[`./${listing.id}/workings.ts`] ?? listing;
  expect(workings.rules.id).toBe(listing.id);
  expect(Object.keys(workings.verbs).toSorted()).toEqual(Object.keys(listing.verbs).toSorted());
});
