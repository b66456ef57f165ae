// The knife work, from the pieces themselves and what the board noted on the item.
import { fieldOf, MOST_PIECES, TEXELS } from '../../../engine/fields/layout.ts';
import { amountOf } from '../../../engine/math/fixed.ts';
import { areaOf, gaugeOf } from '../../../engine/math/polygon.ts';
import { sum } from '../../../engine/math/scalar.ts';
import type { Task } from '../../../recipe/recipe.ts';
import { faultMap } from '../../../scoring/face.ts';
import { type FaultMap, type Finding, percent } from '../../../scoring/finding.ts';
import { spreadOf } from '../../../scoring/pieces/judging.ts';
import { FULL_MARKS } from '../../../scoring/scorecard.ts';
import { type Piece, piecesOf, type Served } from '../../../scoring/served.ts';
import { asShare, type Tally, tally } from '../../../scoring/tally.ts';
import { PIECES, SLICE_METRES } from '../../../sim/items/chopped.ts';
import type { Food } from '../../../sim/items/food.ts';
import { countOf, hasBecome } from '../../../sim/items/item.ts';
import { ADVICE } from '../advice.ts';
import type { Chopping } from '../commands.ts';
import { wantsSawing } from '../rules/force.ts';
import { perCut, RECORD } from '../rules/record.ts';
import { isJuicy, WHOLE_FLESH } from '../rules/spill.ts';
import type { BoardSetup } from '../rules/state.ts';
import { wholeOf, type Yield, yieldOf } from '../rules/work.ts';
import type { BoardTuning } from '../tuning.ts';
import { cutWords } from './ticket.ts';

type Marked = Omit<Tally, 'group'>;

/** One item, with all that it is judged by. */
interface Exhibit extends Piece {
  readonly whole: Food;
  readonly wanted: Chopping;
  readonly standards: BoardTuning['standards'];
  readonly served: Served;
}

const SIZE = { key: 'chop.size', role: 'presence', label: 'The cut' } as const;
const EVEN = { key: 'chop.even', role: 'evenness' } as const;
/** Dice that are this many times longer than they are wide are strips. */
const STRIPS_FROM = 2.2;

/** The share that the larger is over the smaller. */
function missOf(size: number, ordered: number): number {
  return Math.max(size / ordered, ordered / size) - 1;
}

/** A picture of its top, with a fault for each texel of its pieces' surface. */
function mapOf(
  { item, faces, served }: Exhibit,
  field: 'piece' | 'flesh',
  faultAt: (word: number) => number,
): FaultMap[] {
  const surface = item.extras?.[PIECES];
  if (surface === undefined) return [];
  const words = fieldOf(served.wordsOf(surface), field);
  const faults = faces[0]!.browning.map((shade, texel) =>
    Number.isNaN(shade) ? NaN : faultAt(words[texel]!),
  );
  return [faultMap(faces[0]!, faults, Number)];
}

function judgePieces(exhibit: Exhibit): Marked[] {
  const { item, whole, wanted, standards } = exhibit;
  const pieces = item.chopped?.pieces ?? [];
  const millimetres = whole.width * SLICE_METRES * 1000;
  const areas = pieces.map(({ outline }) => areaOf(outline));
  const gauges = pieces.map(({ outline }) => gaugeOf(outline));
  const isDiced = wanted.diced && wanted.pieces === undefined;
  const sizes = gauges.map(
    ({ width }, at) => (isDiced ? Math.sqrt(areas[at]!) : width) * millimetres,
  );
  const { mean: size, stdev } = spreadOf(sizes, areas);
  const slimness = spreadOf(
    gauges.map(({ width, length }) => length / width),
    areas,
  ).mean;
  const isCoarse = wanted.pieces ? pieces.length < wanted.pieces : size > wanted.millimetres;
  const isStrips = isDiced && isCoarse && slimness > STRIPS_FROM;
  const way = isCoarse ? 'coarse' : 'fine';
  const offSize = (usual: number, leeway: number) => (number: number) => {
    const own = sizes[number % MOST_PIECES] ?? usual;
    return Math.sign(own - usual) * Math.max(0, missOf(own, usual) - leeway);
  };
  return [
    {
      ...SIZE,
      value: wanted.pieces
        ? missOf(pieces.length, wanted.pieces)
        : missOf(size, wanted.millimetres),
      marking: standards.size,
      measured: wanted.pieces ? `${pieces.length} pieces` : `${size.toFixed(0)} mm`,
      target: wanted.pieces ? `${wanted.pieces} pieces` : `${wanted.millimetres} mm`,
      advice: ADVICE[isStrips ? 'undiced' : way],
      fault: isStrips ? 'cut.strips' : `cut.${way}`,
      maps: wanted.pieces
        ? []
        : mapOf(exhibit, 'piece', offSize(wanted.millimetres, standards.size.full)),
    },
    {
      ...EVEN,
      ...asShare(stdev / size, standards.even),
      label: 'All of a size',
      measured: `varies ${percent(stdev / size)}`,
      advice: ADVICE.ragged,
      fault: 'cut.ragged',
      praise: pieces.length > 3 ? 'cut.alike' : undefined,
      facts: { count: String(pieces.length), variation: percent(stdev / size) },
      maps: mapOf(exhibit, 'piece', offSize(size, standards.even.full)),
    },
  ];
}

function judgeSlice({ item, food, wanted, standards }: Exhibit): Marked[] {
  const millimetres = food.thicknessMetres * 1000;
  const way = millimetres > wanted.millimetres ? 'thick' : 'thin';
  const wedge = countOf(item, RECORD.wedge);
  return [
    {
      ...SIZE,
      value: missOf(millimetres, wanted.millimetres),
      marking: standards.size,
      measured: `${millimetres.toFixed(0)} mm`,
      target: `${wanted.millimetres} mm`,
      // A slice that is crushed thin was cut in the right place.
      advice:
        way === 'thin' && perCut(item, 'squashed') > standards.squash.full
          ? sawingAdvice(item)
          : ADVICE[way],
      fault: `cut.${way}`,
      praise: 'cut.sliced',
    },
    {
      ...EVEN,
      ...asShare(wedge, standards.wedge),
      label: 'Square',
      measured: `tapers ${percent(wedge)}`,
      advice: ADVICE.wedge,
      fault: 'cut.wedge',
      facts: { taper: percent(wedge) },
    },
  ];
}

function judgeHalves({ item, standards }: Exhibit): Marked[] {
  const lesser = countOf(item, RECORD.lesser);
  return [
    {
      ...EVEN,
      label: 'Halved',
      value: 0.5 - lesser,
      marking: standards.halves,
      measured: `${percent(lesser)} and ${percent(1 - lesser)}`,
      target: `${percent(0.5 - standards.halves.full)} or more each`,
      advice: ADVICE.lopsided,
      fault: 'cut.unequal',
    },
  ];
}

function sawingAdvice(item: Piece['item']): string {
  return ADVICE[perCut(item, 'sawn') < 1 / 2 ? 'pressed' : 'hurried'];
}

/** The share of its mass that has left it. */
export function juiceLost(flesh: Uint32Array): number {
  let [left, texels] = [0, 0];
  for (let texel = 0; texel < TEXELS; texel++) {
    left += flesh[texel]!;
    texels += Number(flesh[texel]! > 0);
  }
  return texels === 0 ? 0 : 1 - left / (texels * amountOf(WHOLE_FLESH));
}

function judgeSawing(exhibit: Exhibit): Marked {
  const { item, whole, standards, served } = exhibit;
  const sawing = { key: 'chop.squash', role: 'texture', advice: sawingAdvice(item) } as const;
  const surface = item.extras?.[PIECES];
  if (surface === undefined || !isJuicy(whole)) {
    const squashed = asShare(perCut(item, 'squashed'), standards.squash);
    return { ...sawing, ...squashed, label: 'Squashed', fault: 'cut.crushed' };
  }
  return {
    ...sawing,
    ...asShare(juiceLost(fieldOf(served.wordsOf(surface), 'flesh')), standards.juice),
    label: 'Juice lost',
    fault: 'cut.bled',
    praise: perCut(item, 'squashed') < standards.squash.full ? 'cut.plump' : undefined,
    maps: mapOf(
      exhibit,
      'flesh',
      (left) => (left / amountOf(WHOLE_FLESH) - 1) / standards.juice.none / 2,
    ),
  };
}

const JUDGES = { pieces: judgePieces, slice: judgeSlice, halves: judgeHalves };

function judgeItem(exhibit: Exhibit, yields: Yield | null, tuning: BoardTuning): Marked[] {
  const { item, whole, wanted, standards } = exhibit;
  if (!hasBecome(item, 'chop')) {
    const target = cutWords(wanted, yields);
    const marking = standards.size;
    const said = { advice: ADVICE.uncut, fault: 'cut.uncut', facts: { noun: whole.noun } };
    return [{ ...SIZE, ...said, value: marking.none, marking, measured: 'whole', target }];
  }
  const sawing = wantsSawing(whole, tuning) ? [judgeSawing(exhibit)] : [];
  return [...sawing, ...JUDGES[yields ?? 'pieces'](exhibit)];
}

/** Of several items, the worst speaks for them all. */
export function judge(task: Task<Chopping>, served: Served, { tuning }: BoardSetup): Finding[] {
  const cards = piecesOf(task.portion, served).map((piece) => {
    const whole = wholeOf(piece.item, served);
    const exhibit = { ...piece, whole, wanted: task.wanted, standards: tuning.standards, served };
    const marked = judgeItem(exhibit, yieldOf(whole, served.setup.foods), tuning);
    return marked.map((each) => tally({ ...each, group: 'THE KNIFE WORK' }));
  });
  const lost = (card: readonly Finding[]): number =>
    sum(card.map(({ criterion }) => (FULL_MARKS - criterion.score) * criterion.weight));
  return cards.toSorted((first, second) => lost(second) - lost(first))[0] ?? [];
}
