import { depthInside, distanceBetween } from '../../../src/engine/math/geometry.ts';
import { mean, sum } from '../../../src/engine/math/scalar.ts';
import { valuesOf } from '../../../src/scoring/face.ts';
import { outlinesUnder } from '../../../src/sim/items/shreds.ts';
import { stackUnder } from '../../../src/sim/items/slot.ts';

const LATTICE = Array.from({ length: 400 }, (_, at) => ({
  x: ((at % 20) + 0.5) / 20,
  y: (Math.floor(at / 20) + 0.5) / 20,
}));

/** For each place on what it lies on, the shreds within reach against the number that would do. */
function densitiesOf({ item, food }, served) {
  const ground = outlinesUnder(item, served);
  const places = LATTICE.filter((at) => ground.some((outline) => depthInside(outline, at) > 0));
  const near = (points, at) => points.filter((point) => distanceBetween(point, at) < 0.11).length;
  return places.map((at) => near(item.bits, at) / ((near(places, at) / 400) * food.shreds.enough));
}

const coverOf = (piece, served) =>
  mean(densitiesOf(piece, served).map((each) => Math.min(each, 1)));
const some = (isSo) => (plate) => plate.pieces.some((piece) => isSo(piece, plate));
const isGrated = ({ food }) => food.shreds !== undefined;

function shareAstray({ served }, what) {
  const total = (count) => sum(served.kitchen.items.map(count));
  const counted = (key) => total(({ history }) => history[`grate.${key}`] ?? 0);
  const landed = total((item) => (item.extras?.film === undefined ? 0 : item.bits.length));
  return counted(what) / (landed + counted('spilt') + counted('smeared'));
}

const COVERED = [
  'nearly all of the food under it has enough',
  some((piece, { served }) => isGrated(piece) && coverOf(piece, served) > 0.82),
];

export const CONDITIONS = {
  'shreds.covered': COVERED,
  'zest.covered': [...COVERED],
  'shreds.bare': [
    'a good part of the food under it has too little',
    some((piece, { served }) => isGrated(piece) && coverOf(piece, served) < 0.85),
  ],
  'shreds.heaped': [
    'one part has far more than another',
    some((piece, { served }) => {
      const densities = densitiesOf(piece, served);
      return Math.max(...densities) > 3 * Math.min(...densities);
    }),
  ],
  'shreds.heap': [
    'there are plenty of shreds',
    some(({ item, food }) => item.bits.length >= 0.35 * food.shreds?.enough),
  ],
  'shreds.few': [
    'there are few shreds',
    some(({ item, food }) => item.bits.length < 0.31 * food.shreds?.enough),
  ],
  'shreds.none': ['it has not been grated', some((piece) => !isGrated(piece))],
  'shreds.elsewhere': [
    'it is grated, and not on what was ordered',
    some(
      (piece, { served, task }) =>
        isGrated(piece) &&
        stackUnder(piece.item, served).every(({ portion }) => portion !== task.on),
    ),
  ],
  'shreds.spilt': ['over a third missed', (plate) => shareAstray(plate, 'spilt') > 1 / 3],
  'shreds.smeared': [
    'a sixth stuck to the grater',
    (plate) => shareAstray(plate, 'smeared') > 1 / 6,
  ],
  'zest.pith': [
    'the skin is worn through somewhere',
    some(({ item }, { served }) =>
      valuesOf(served.wordsOf(item.extras.peel), 'wear').some((wear) => wear > 0.52),
    ),
  ],
};
