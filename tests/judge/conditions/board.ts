// Sizes are counted here from the texels of the field that numbers the pieces.
import { fieldOf, GRID_SIZE } from '../../../src/engine/fields/layout.ts';
import { amountOf } from '../../../src/engine/math/fixed.ts';
import { mean, standardDeviation } from '../../../src/engine/math/scalar.ts';
import { WHOLE_FLESH } from '../../../src/stations/board/rules/spill.ts';

const anyItem = (isSo) => (plate) => plate.pieces.some((piece) => isSo(piece, plate));
const fieldIn = ({ item }, { served }, field) => fieldOf(served.wordsOf(item.extras.pieces), field);

/** The texels of each piece. */
function texelsOf(piece, plate) {
  const [numbers, flesh] = [fieldIn(piece, plate, 'piece'), fieldIn(piece, plate, 'flesh')];
  const onFood = [...numbers.keys()].filter((texel) => flesh[texel] > 0);
  const pieces = new Set(onFood.map((texel) => numbers[texel]));
  return [...pieces].map((number) => onFood.filter((texel) => numbers[texel] === number));
}

/** In texels: a piece's extent along whichever of eighteen ways is narrowest, and whichever is longest. */
function spanOf(texels) {
  const spans = Array.from({ length: 18 }, (_, way) => {
    const [across, up] = [Math.cos((way * Math.PI) / 18), Math.sin((way * Math.PI) / 18)];
    const places = texels.map(
      (texel) => across * (texel % GRID_SIZE) + up * Math.floor(texel / GRID_SIZE),
    );
    return Math.max(...places) - Math.min(...places) + 1;
  });
  return { least: Math.min(...spans), most: Math.max(...spans) };
}

/** For each texel, the millimetres of the piece that it is in. */
function sizesOf(piece, plate) {
  const millimetres = (piece.food.width * 110) / GRID_SIZE;
  return texelsOf(piece, plate).flatMap((texels) => {
    const size = plate.task.wanted.diced ? Math.sqrt(texels.length) : spanOf(texels).least;
    return texels.map(() => size * millimetres);
  });
}

function overOrder(piece, plate) {
  const { pieces, millimetres } = plate.task.wanted;
  return pieces
    ? pieces / texelsOf(piece, plate).length
    : mean(sizesOf(piece, plate)) / millimetres;
}

const variationOf = (values) => standardDeviation(values) / mean(values);
const sliceOverOrder = ({ food }, { task }) =>
  (1000 * food.thicknessMetres) / task.wanted.millimetres;
const keptOf = (piece, plate) =>
  mean([...fieldIn(piece, plate, 'flesh')].filter(Boolean)) / amountOf(WHOLE_FLESH);

function shadesByPiece(piece, plate) {
  return texelsOf(piece, plate).flatMap((texels) => {
    const shades = piece.faces.flatMap(({ browning }) => texels.map((texel) => browning[texel]));
    const shade = mean(shades.filter((each) => !Number.isNaN(each)));
    return texels.map(() => shade);
  });
}

export const CONDITIONS = {
  'cut.uncut': ['it is still whole', anyItem(({ food }) => !food.prepared)],
  'cut.coarse': ['the pieces are too big', anyItem((...both) => overOrder(...both) > 1.25)],
  'cut.fine': ['the pieces are too small', anyItem((...both) => overOrder(...both) < 0.85)],
  'cut.strips': [
    'some are twice as long as they are wide',
    anyItem((...both) =>
      texelsOf(...both)
        .map(spanOf)
        .some(({ least, most }) => most > 2 * least),
    ),
  ],
  'cut.ragged': [
    'the pieces differ plainly',
    anyItem((...both) => variationOf(sizesOf(...both)) > 0.18),
  ],
  'cut.alike': [
    'there are several, much of a size',
    anyItem((...both) => texelsOf(...both).length > 3 && variationOf(sizesOf(...both)) < 0.24),
  ],
  'cut.sliced': [
    'the slice is as ordered',
    anyItem((...both) => Math.abs(sliceOverOrder(...both) - 1) < 0.22),
  ],
  'cut.thick': ['the slice is too thick', anyItem((...both) => sliceOverOrder(...both) > 1.3)],
  'cut.thin': ['the slice is too thin', anyItem((...both) => sliceOverOrder(...both) < 0.77)],
  'cut.wedge': ['one end is far thicker', anyItem(({ item }) => item.history['chop.wedge'] > 0.4)],
  'cut.unequal': [
    'one half is far smaller',
    anyItem(({ item }) => item.history['chop.lesser'] < 0.4),
  ],
  'cut.crushed': [
    'it was pushed harder than it bears',
    anyItem(({ item }) => item.history['chop.squashed'] > 0.2),
  ],
  'cut.bled': ['a twentieth of it has run out', anyItem((...both) => keptOf(...both) < 0.95)],
  'cut.plump': ['nearly all of it is still there', anyItem((...both) => keptOf(...both) > 0.96)],
  'pieces.uneven': [
    'some pieces are far browner',
    anyItem((...both) => variationOf(shadesByPiece(...both)) > 0.22),
  ],
};
