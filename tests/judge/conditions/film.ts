// What must be so of a plate before the judge may say a line about what was poured.
import { GRID_SIZE } from '../../../src/engine/fields/layout.ts';
import { mean, standardDeviation } from '../../../src/engine/math/scalar.ts';
import { ZERO_CELSIUS } from '../../../src/heat/core.ts';
import { valuesOf } from '../../../src/scoring/face.ts';
import { onFood, shareOf, sideShadesOf } from '../support/measuring.ts';

const some = (isSo) => (plate) => plate.pieces.some((piece) => isSo(piece, plate));
const every = (isSo) => (plate) => plate.pieces.every((piece) => isSo(piece, plate));

/** All over the pan. It is nought where nothing has been poured. */
function inPan(field, { item }, { served }) {
  const film = item.extras?.poured;
  return film === undefined ? [0] : onFood(valuesOf(served.wordsOf(film), field));
}

const ratioOf = (part, whole, ...piece) =>
  mean(inPan(part, ...piece)) / mean(inPan(whole, ...piece)) || 0;
/** As it is now. It sets a little further on the plate. */
const setOf = (...piece) => ratioOf('firm', 'depth', ...piece);
const firmYolkOf = (piece) => shareOf(piece.peaks(), (kelvin) => kelvin - ZERO_CELSIUS > 68);
const darkestOf = (piece) => Math.max(...sideShadesOf({ pieces: [piece] }));
const unevennessOf = (...piece) =>
  standardDeviation(inPan('depth', ...piece)) / mean(inPan('depth', ...piece));
const RUNNY = ['much of it has not set', some((...piece) => setOf(...piece) < 0.9)];

/** The share of the smallest circle about its middle that it fills. */
function filledOf({ faces: [{ browning }] }) {
  const texels = [...browning.keys()].filter((texel) => !Number.isNaN(browning[texel]));
  const points = texels.map((texel) => [texel % GRID_SIZE, Math.floor(texel / GRID_SIZE)]);
  const [x, y] = [0, 1].map((axis) => mean(points.map((point) => point[axis])));
  const radius = Math.max(0, ...points.map((point) => Math.hypot(point[0] - x, point[1] - y)));
  return points.length / (Math.PI * radius ** 2) || 0;
}

export const CONDITIONS = {
  '*.runny': RUNNY,
  'film.splat': [
    'it was flipped when much of it was wet',
    some(({ item }) => item.history['liquid.runnyAtFlip'] > 0.15),
  ],
  'yolk.fry.middle.right': [
    'its white has set and its yolk, which is whole, mostly has not',
    every(
      (piece, plate) =>
        setOf(piece, plate) > 0.8 &&
        firmYolkOf(piece) < 0.5 &&
        !piece.item.history['liquid.yolkTick'],
    ),
  ],
  'yolk.hard': ['much of its yolk has set', some((piece) => firmYolkOf(piece) > 0.35)],
  'yolk.burst': [
    'it was flipped, and its yolk is broken',
    some(({ item: { history } }) => history.flips > 0 && history['liquid.yolkTick'] > 0),
  ],
  'yolk.unlaced': ['it has hardly browned', some((piece) => darkestOf(piece) < 0.1)],
  'yolk.caught': ['a side is dark', some((piece) => darkestOf(piece) > 0.58)],
  'curds.fry.middle.right': [
    'it is in curds, and not quite set',
    every(
      (...piece) =>
        setOf(...piece) > 0.4 && setOf(...piece) < 0.9 && ratioOf('curd', 'firm', ...piece) > 0.5,
    ),
  ],
  'curds.dry': ['nearly all of it has set', some((...piece) => setOf(...piece) > 0.7)],
  'curds.sheet': [
    'most of what has set was never stirred',
    some((...piece) => ratioOf('curd', 'firm', ...piece) < 0.5),
  ],
  'curds.tanned': ['it has browned', some((piece) => darkestOf(piece) > 0.1)],
  'pour.mean': [
    'there is less in the pan than a ladle holds',
    some((piece, plate) => {
      const depths = inPan('depth', piece, plate);
      return mean(depths) * depths.length < 0.85 * (piece.food.film?.volume ?? Infinity);
    }),
  ],
  'pour.misshapen': ['it is not round', some((piece) => filledOf(piece) < 0.85)],
  'pour.pooled': [
    'it is deep in places, and thin or missing in others',
    some((...piece) => unevennessOf(...piece) > 0.55),
  ],
  'pour.thin': [
    'it is about one depth all over the pan',
    every((...piece) => unevennessOf(...piece) < 0.51),
  ],
};
