import { mean, sum } from '../../../src/engine/math/scalar.ts';
import { stackUnder } from '../../../src/sim/items/slot.ts';

const total = ({ pieces }, ...keys) =>
  sum(pieces.flatMap(({ item }) => keys.map((key) => item.history[key] ?? 0)));

/** Of what was asked for: both halves, or one to sprinkle. */
const shareOf = ({ pieces, task }) =>
  mean(
    pieces.map(({ item: { history } }) =>
      Math.min(
        ((task.on ? 2 : 1) * (history['drink.juice'] ?? 0)) / (history['drink.held'] ?? 1),
        1,
      ),
    ),
  );

const pithOf = ({ pieces }) =>
  pieces.map(
    ({ item: { history } }) => (history['drink.pith'] ?? 0) / (history['drink.juice'] ?? 1),
  );

const isOnItsBase = ({ pieces, task, served }) =>
  pieces.every(({ item }) => stackUnder(item, served).some(({ portion }) => portion === task.on));

export const CONDITIONS = {
  'juice.plenty': [
    'three quarters of the whole fruit’s juice is there',
    (plate) => total(plate, 'drink.juice') > 0.75 * total(plate, 'drink.held'),
  ],
  'juice.short': [
    'there is some juice, but a quarter is missing',
    (plate) => shareOf(plate) > 0 && shareOf(plate) < 0.75,
  ],
  'juice.none': ['there is no juice', (plate) => total(plate, 'drink.juice') === 0],
  'juice.clean': [
    'there is juice, with next to no pith',
    (plate) => shareOf(plate) > 0.75 && mean(pithOf(plate)) < 0.07,
  ],
  'juice.bitter': ['there is pith in it', (plate) => total(plate, 'drink.pith') > 0],
  'juice.pips': ['there is a pip in it', (plate) => total(plate, 'drink.pips') > 0],
  'juice.spilt': [
    'some is on the bench',
    (plate) => total(plate, 'juicer.tipped', 'juicer.flooded') > 0,
  ],
  'juice.sprinkled': [
    'there is juice on what it was for',
    (plate) => isOnItsBase(plate) && total(plate, 'drink.juice') > 0,
  ],
  'juice.unsprinkled': ['some is not on what it was for', (plate) => !isOnItsBase(plate)],
  'juice.pouredOut': [
    'it was to be drunk, and is on some food',
    ({ pieces, task }) => !task.on && pieces.some(({ item }) => item.slot.startsWith('on:')),
  ],
};
