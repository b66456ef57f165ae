// What must be so of a plate before the judge may say one of the hob's lines.
import { GRID_SIZE } from '../../../src/engine/fields/layout.ts';
import { mean } from '../../../src/engine/math/scalar.ts';
import { onFood, shadesOf } from '../support/measuring.ts';

const someItem =
  (isSo) =>
  ({ pieces }) =>
    pieces.some(({ item }) => isSo(item));
const everyItem =
  (isSo) =>
  ({ pieces }) =>
    pieces.every(({ item }) => isSo(item));

/** The most by which a face's darker end is darker than its other, as a ratio. */
function leanOf({ pieces }) {
  const ratios = pieces.flatMap(({ faces }) =>
    faces.map(({ browning }) => {
      const ends = [false, true].map((isRight) =>
        mean(onFood(browning.filter((_, texel) => texel % GRID_SIZE >= GRID_SIZE / 2 === isRight))),
      );
      // A face that has hardly begun to brown has no darker end.
      return Math.max(...ends) - Math.min(...ends) < 0.025
        ? 1
        : Math.max(...ends) / Math.min(...ends);
    }),
  );
  return Math.max(...ratios);
}

export const CONDITIONS = {
  'sear.lopsided': ['one end is plainly darker', (plate) => leanOf(plate) > 1.2],
  'sear.unturned': [
    'one end is darker, on a slope, and the pan was not turned with it in',
    (plate) =>
      leanOf(plate) > 1.2 &&
      plate.served.setup.place.site.tilt > 0 &&
      someItem(({ history }) => !history.panTurns)(plate),
  ],
  'sear.level': [
    'it is browned, and alike at both ends',
    (plate) => leanOf(plate) < 1.17 && mean(shadesOf(plate)) > 0.2,
  ],
  'sear.shell': [
    'it has a shell, and was to be fried',
    ({ pieces, task }) => pieces[0].food.traits.includes('shell') && task.verb !== 'boil',
  ],
  'baste.missed': [
    'it is short of brown butter',
    someItem(({ history }) => (history.brownButter ?? 0) < 0.85),
  ],
  'baste.unspooned': [
    'the butter browned beside it, and none was spooned over',
    someItem(
      ({ history }) => history['pan.noisette'] > 0 && !history.bastes && !history.burntBastes,
    ),
  ],
  'baste.bitter': [
    'it is bitter, from burnt butter',
    ({ pieces }) =>
      pieces.some(
        (piece) =>
          piece.item.history.burntBastes > 0 &&
          piece.stains('bitterness').some(({ amounts }) => mean(onFood(amounts)) > 0.05),
      ),
  ],
  'core.unrested': ['juice still stands on it', someItem(({ beads }) => beads > 0.2)],
  'hob.unsalted': ['none of it has salt on it', everyItem(({ history }) => !history.salt)],
  'hob.breathed': [
    'it has the smoke of five flickers',
    everyItem(({ history }) => history.smokiness > 4.95),
  ],
  'hob.breathless': [
    'it has less smoke than that',
    someItem(({ history }) => (history.smokiness ?? 0) < 5),
  ],
  'hob.mean': [
    'there is less than was ordered',
    ({ pieces, task }) => pieces.some(({ item }) => item.helpings < task.wanted.helpings),
  ],
  'hob.greasy': ['it has soaked up oil', someItem(({ grease }) => grease > 0.15)],
  'hob.burntButter': [
    'something lay for some seconds in butter that had burnt',
    ({ served }) => served.kitchen.items.some(({ history }) => history['pan.burnt'] > 2),
  ],
  'hob.boiledOver': [
    'water has gone over',
    ({ served }) => served.kitchen.stations.hob.spilt > 0.02,
  ],
};
