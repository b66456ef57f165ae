import { valuesOf } from '../../../src/scoring/face.ts';
import { onFood, shadesOf, shareOf } from '../support/measuring.ts';

const sharePast = (plate, stage) =>
  shareOf(shadesOf(plate), (shade) => shade >= plate.pieces[0].food.skin[stage]);

export const CONDITIONS = {
  'melt.unmelted': [
    'some of it still has its shape',
    ({ pieces }) => pieces.some(({ item }) => (item.history.melted ?? 0) < 0.85),
  ],
  'melt.flat': [
    'little of it has blistered',
    ({ pieces }) => {
      const lifts = pieces.flatMap(({ item, faces }) =>
        onFood(valuesOf(faces[Number(item.flipped)].words, 'blister')),
      );
      return lifts.length === 0 || shareOf(lifts, (lift) => lift > 0.5) < 0.12;
    },
  ],
  'roast.blister': [
    'a good part of the skins is still whole',
    (plate) => sharePast(plate, 'blisterFrom') < 0.9,
  ],
  'roast.collapse': [
    'some of the flesh has given way',
    (plate) => sharePast(plate, 'collapseFrom') > 0.05,
  ],
};
