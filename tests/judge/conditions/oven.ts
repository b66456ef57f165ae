import { shadesOf, shareOf } from '../support/measuring.ts';

const sharePast = (plate, stage) =>
  shareOf(shadesOf(plate), (shade) => shade >= plate.pieces[0].food.skin[stage]);

export const CONDITIONS = {
  'roast.blister': [
    'a good part of the skins is still whole',
    (plate) => sharePast(plate, 'blisterFrom') < 0.9,
  ],
  'roast.collapse': [
    'some of the flesh has given way',
    (plate) => sharePast(plate, 'collapseFrom') > 0.05,
  ],
};
