// What must be so of a slice before the judge may say a line about what was spread on it or scraped off it.
import { fieldOf, GRID_SIZE } from '../../../src/engine/fields/layout.ts';
import { distanceBetween } from '../../../src/engine/math/geometry.ts';
import { mean, sum } from '../../../src/engine/math/scalar.ts';
import { valuesOf } from '../../../src/scoring/face.ts';
import { orderOf, SPREADS } from '../../../src/stations/knife/spreads.ts';
import { onFood, shareOf } from '../support/measuring.ts';

const topOf = ({ item }) => Number(item.flipped);
const orderedOf = ({ task }) => orderOf(task.wanted);

/** A slice that is cooked afterwards may lie either way up. */
const sideOf = (plate, piece) =>
  (plate.task.isLast
    ? undefined
    : piece.item.coats.find(({ of }) => of === orderedOf(plate).with)?.side) ?? topOf(piece);

/** For each texel of the face, how thick each coat is there, lowest first. */
function layersOn(plate, piece) {
  const side = sideOf(plate, piece);
  const coats = piece.item.coats
    .filter((coat) => coat.side === side)
    .map(({ of, surface }) => {
      const [lying, soaked] = ['spread', 'soaked'].map((field) =>
        onFood(valuesOf(plate.served.wordsOf(surface), field)),
      );
      return { of, amounts: lying.map((amount, texel) => amount + soaked[texel]) };
    });
  return onFood(piece.faces[side].browning).map((_, texel) =>
    coats.map(({ of, amounts }) => ({ of, amount: amounts[texel] })),
  );
}

/** For each texel, as a share of what was ordered. */
function laidOn(plate, piece) {
  const { with: spread, thickness } = orderedOf(plate);
  return layersOn(plate, piece).map(
    (layers) =>
      sum(layers.filter(({ of }) => of === spread).map(({ amount }) => amount)) / thickness,
  );
}

const covers = (laid) => laid >= 0.3;
const depthOf = (laid) => mean(laid.filter(covers));
/** The worst of several slices is the one that is spoken of. */
const ofSome = (isSo) => (plate) => plate.pieces.some((piece) => isSo(plate, piece));
const ofLaid = (isSo) => ofSome((plate, piece) => isSo(laidOn(plate, piece)));

/** Of where this spread and another both lie, the share of the face in which each is uppermost. */
function stackingOn(plate, piece) {
  const own = orderedOf(plate).with;
  const leastOf = (id) => 0.15 * plate.setup.jars.find((jar) => jar.id === id).thickness;
  const tops = layersOn(plate, piece)
    .map((layers) => layers.filter(({ of, amount }) => amount > leastOf(of)).map(({ of }) => of))
    .map((ids) => (ids.includes(own) && new Set(ids).size > 1 ? ids.at(-1) : null));
  return {
    over: shareOf(tops, (top) => top === own),
    under: shareOf(tops, (top) => top !== null && top !== own),
  };
}

const ofStacking = (isSo) => ofSome((plate, piece) => isSo(stackingOn(plate, piece)));
const damageOf = (face) => mean(onFood(valuesOf(face.words, 'damage')));
const charOf = (piece) =>
  shareOf(onFood(piece.faces[topOf(piece)].browning), (shade) => shade >= 0.9);
const rindOn = (plate, piece) =>
  piece.item.bits.filter(({ side }) => side === sideOf(plate, piece));
const ofRind = (isSo) => ofSome((plate, piece) => isSo(rindOn(plate, piece), piece));

/** The mean gap to the nearest piece, over what chance gives on an endless slice. */
function spacingOf(rind, { faces }) {
  const area = onFood(faces[0].browning).length / GRID_SIZE ** 2;
  const gaps = rind.map((bit) =>
    Math.min(...rind.filter((other) => other !== bit).map((other) => distanceBetween(bit, other))),
  );
  return mean(gaps) / (0.5 * Math.sqrt(area / rind.length));
}

/** Whether one of sixteen equal bites is empty: a quarter of the slice by rows, and a quarter of that by columns. */
function hasEmptyBite(rind, { faces: [{ browning }] }) {
  const quarters = (texels) =>
    [0, 1, 2, 3].map((part) =>
      texels.slice(
        Math.round((part * texels.length) / 4),
        Math.round(((part + 1) * texels.length) / 4),
      ),
    );
  const held = new Set(
    rind.map(({ x, y }) => Math.floor(y * GRID_SIZE) * GRID_SIZE + Math.floor(x * GRID_SIZE)),
  );
  return quarters([...browning.keys()].filter((texel) => !Number.isNaN(browning[texel])))
    .flatMap((strip) =>
      quarters(strip.toSorted((one, other) => (one % GRID_SIZE) - (other % GRID_SIZE))),
    )
    .some((bite) => !bite.some((texel) => held.has(texel)));
}

const SPREAD = {
  right: [
    'nearly all of it is covered, about as thickly as was ordered',
    ofLaid((laid) => shareOf(laid, covers) > 0.8 && depthOf(laid) > 0.72 && depthOf(laid) < 1.38),
  ],
  absent: ['there is none on top', ofLaid((laid) => sum(laid) === 0)],
  island: [
    'there is some, and most of the slice is bare',
    ofLaid((laid) => sum(laid) > 0 && shareOf(laid, covers) < 0.55),
  ],
  patchy: [
    'much is covered, and some is bare',
    ofLaid((laid) => shareOf(laid, Boolean) > 0.4 && shareOf(laid, covers) < 0.88),
  ],
  smear: [
    'there is some nearly everywhere, and very little',
    ofLaid((laid) => shareOf(laid, Boolean) > 0.8 && mean(laid) < 0.55),
  ],
  thin: ['it is far too thin', ofLaid((laid) => sum(laid) > 0 && mean(laid.filter(Boolean)) < 0.7)],
  thick: ['it is far too thick', ofLaid((laid) => depthOf(laid) > 1.6)],
  spilt: [
    'some has run onto the plate',
    ({ served, state }) =>
      state.spills.some(({ surface }) => fieldOf(served.wordsOf(surface), 'spread').some(Boolean)),
  ],
};

/** The situations in which each kind of spread has lines of its own. */
const KINDS = {
  butter: ['right', 'island', 'thick'],
  jam: ['right', 'thin'],
  marmalade: ['right'],
  honey: ['right', 'spilt'],
  peanut: ['right', 'thick'],
  yeast: ['right', 'thick'],
};

function ofKind(kind, situation) {
  const [claim, isSo] = SPREAD[situation];
  const isKind = (plate) => SPREADS[orderedOf(plate).with].kind === kind;
  return [`it is ${kind}, and ${claim}`, (plate) => isKind(plate) && isSo(plate)];
}

export const CONDITIONS = {
  ...Object.fromEntries([
    ...Object.entries(SPREAD).map(([situation, condition]) => [`spread.${situation}`, condition]),
    ...Object.entries(KINDS).flatMap(([kind, situations]) =>
      situations.map((situation) => [`${kind}.${situation}`, ofKind(kind, situation)]),
    ),
  ]),
  'spread.damaged': [
    'the crumb is plainly torn',
    ofSome((_, { faces }) => faces.some((face) => damageOf(face) > 0.005)),
  ],
  'spread.layered': [
    'it lies on the other over much of the slice, and nowhere under it',
    ofStacking(({ over, under }) => over > 0.45 && under === 0),
  ],
  'spread.edgeless': [
    'a good part of the crust has next to none',
    ({ pieces, task }) =>
      pieces.some((piece) => {
        const { words } = piece.faces[topOf(piece)];
        const [depth, onTop, soaked] = ['mask', 'spread', 'soaked'].map((field) =>
          valuesOf(words, field),
        );
        const crust = [...depth.keys()].filter((texel) => depth[texel] <= 0.035);
        return (
          shareOf(
            crust,
            (texel) => onTop[texel] + soaked[texel] < 0.3 * orderOf(task.wanted).thickness,
          ) > 0.15
        );
      }),
  ],
  'spread.inverted': [
    'it is mostly under the other',
    ofStacking(({ over, under }) => under > over),
  ],
  'spread.muddled': [
    'it is under the other in places, and over it in others',
    ofStacking(({ over, under }) => under > 0.05 && over > 0.05),
  ],

  'rind.scattered': [
    'it is at least as spaced out as by chance',
    ofRind((rind, piece) => rind.length > 2 && spacingOf(rind, piece) >= 1),
  ],
  'rind.clumped': [
    'it is closer together than chance would put it on a slice',
    ofRind((rind, piece) => rind.length > 2 && spacingOf(rind, piece) < 1.1),
  ],
  'rind.missing': ['some bite has none', ofRind(hasEmptyBite)],
  'rind.none': ['there is none', ofRind((rind) => rind.length === 0)],
  'rind.one': ['there is one piece', ofRind((rind) => rind.length === 1)],

  'rescue.right': [
    'it started burnt, and its top is now neither black nor gouged',
    ofSome(
      ({ task }, piece) =>
        task.isFirst && charOf(piece) < 0.06 && damageOf(piece.faces[topOf(piece)]) < 0.03,
    ),
  ],
  'rescue.char': ['some of its top is black', ofSome((_, piece) => charOf(piece) > 0.1)],
  'rescue.black': ['most of its top is black', ofSome((_, piece) => charOf(piece) > 0.5)],
  'rescue.damaged': [
    'its top is plainly gouged',
    ofSome((_, piece) => damageOf(piece.faces[topOf(piece)]) > 0.04),
  ],
};
