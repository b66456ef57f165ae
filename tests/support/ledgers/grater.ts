import { sum } from '../../../src/engine/math/scalar.ts';
import { unitsLostBy } from '../../../src/stations/grater/measures/ledger.ts';

/** A film and a peel belong to their item. */
export const surfacesHeld = () => [];

export async function massError(cook) {
  const errors = [];
  for (const item of cook.kitchen.items) errors.push(await unitsLostBy(item, cook));
  return sum(errors);
}
