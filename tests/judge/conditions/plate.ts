import { stackUnder } from '../../../src/sim/items/slot.ts';

const isPlaced = ({ pieces, task, served }) =>
  pieces.every(({ item }) => stackUnder(item, served).some(({ portion }) => portion === task.on));

export const CONDITIONS = {
  'stack.right': ['all of it lies where it should', isPlaced],
  'stack.raw': [
    'it lies where it should, and some has not been cooked',
    (plate) =>
      isPlaced(plate) && plate.pieces.some(({ item }) => Object.keys(item.cooked).length === 0),
  ],
  'stack.apart': ['some of it lies elsewhere', (plate) => !isPlaced(plate)],
};
