// The criteria of a liquid in the pan: how it was poured, and how it set.
import { greatestBy } from '../../../engine/math/scalar.ts';
import type { Task } from '../../../recipe/recipe.ts';
import { judgeOutside } from '../../../scoring/cooking.ts';
import { faultMap, meanOf } from '../../../scoring/face.ts';
import { type Finding, percent } from '../../../scoring/finding.ts';
import { type Piece, piecesOf, type Served } from '../../../scoring/served.ts';
import { asShare, tally } from '../../../scoring/tally.ts';
import type { Film } from '../../../sim/items/food.ts';
import { brokeAsItOpened, hasNote, noted, yolkSet } from '../../../sim/items/liquid.ts';
import { ADVICE } from '../advice.ts';
import { shareInCup, tooRunnyBy } from '../rules/film/film.ts';
import type { HobSetup, HobState, Wanted } from '../rules/state.ts';
import { adviceOnCooking, type Cooked, whyUnheated } from './causes.ts';
import { type FilmMeasures, measureFilm, roundnessOf, unevennessOf } from './film-measuring.ts';

type Measured = Piece & FilmMeasures;

/** One step's pieces, each with its film. */
interface Films extends Cooked {
  readonly pieces: readonly Measured[];
  readonly group: string;
}

/** When each is ready to come out, or to be turned over. */
const SIGNS: Readonly<Record<Film['makes'], string>> = {
  egg: 'the white is white all over',
  curds: 'it holds together',
  cake: 'the bubbles stay open',
  sheet: 'it is dull all over',
};
/** A runny depth that a map shows at full strength. */
const PLAINLY_RUNNY = 0.1;
/** No pan is more uneven than this, which is a small pool in it. */
const MOST_UNEVEN = 4;

function filmsOf(cooked: Cooked, group: string): Films {
  const { pieces, served, setup } = cooked;
  const measured = pieces.map((piece) => ({
    ...piece,
    ...measureFilm(piece, served, setup.tuning),
  }));
  return { ...cooked, pieces: measured, group };
}

/** The piece that has most of some fault, and how much. */
function worst({ pieces }: Films, faultOf: (piece: Measured) => number): [Measured, number] {
  const piece = greatestBy(pieces, faultOf);
  return [piece, faultOf(piece)];
}

const signFor = ({ task }: Films): string => SIGNS[task.portion.food.film!.makes];
const darkestOf = ({ faces }: Piece): number =>
  Math.max(...faces.map(({ browning }) => meanOf([browning])));

function whyUnset(films: Films, piece: Measured): string {
  return whyUnheated({ ...films, ...piece }) ?? ADVICE.unset;
}

function judgeSet(films: Films, label: string, sign = signFor(films)): Finding {
  const [piece] = worst(films, ({ set }) => -set);
  return tally({
    ...asShare(piece.set, films.setup.tuning.standards.set),
    key: 'film.set',
    role: 'core',
    label,
    group: films.group,
    measured: `${percent(piece.set)} set`,
    advice: whyUnset(films, piece),
    facts: { sign },
    fault: [`${films.task.portion.food.kind}.runny`, 'film.runny'],
    maps:
      piece.runny.length > 0
        ? [faultMap(piece.faces[0]!, piece.runny, (depth) => -depth / PLAINLY_RUNNY)]
        : [],
  });
}

function judgeFlip(films: Films): Finding {
  const { setup, served, group } = films;
  const [{ item }, excess] = worst(films, (piece) => tooRunnyBy(piece.item, setup, served));
  return tally({
    key: 'film.flip',
    role: 'presence',
    label: 'The flip',
    group,
    value: excess,
    marking: setup.tuning.standards.flip,
    measured: excess > 0 ? `${percent(noted(item, 'runnyAtFlip'))} wet` : 'clean',
    target: 'clean',
    risk: Number(hasNote(item, 'runnyAtFlip')),
    advice: ADVICE.flippedSoon,
    facts: { sign: signFor(films) },
    fault: 'film.splat',
  });
}

function judgeEgg(films: Films): Finding[] {
  const { group, setup, pieces } = films;
  const { standards } = setup.tuning;
  const [{ set }, yolk] = worst(films, (piece) => yolkSet(piece.peaks()));
  const [edge, miss] = worst(films, (piece) => Math.abs(darkestOf(piece) - standards.lace.aim));
  const isPale = darkestOf(edge) < standards.lace.aim;
  const isBurst = ({ item }: Piece): boolean => hasNote(item, 'yolkTick') && !brokeAsItOpened(item);
  const whole = 1 - pieces.filter(isBurst).length / pieces.length;
  const isFried = pieces.every(
    (piece) => piece.set >= standards.set.full && !hasNote(piece.item, 'yolkTick'),
  );
  return [
    tally({
      ...asShare(yolk, standards.yolk),
      key: 'film.yolk',
      role: 'core',
      label: 'The yolk',
      group,
      measured: `${percent(yolk)} set`,
      risk: set,
      advice: ADVICE.hardYolk,
      fault: 'yolk.hard',
      praise: isFried ? 'yolk.fry.middle.right' : undefined,
    }),
    judgeSet(films, 'The white'),
    tally({
      key: 'film.whole',
      role: 'presence',
      label: 'The yolk, in the pan',
      group,
      value: whole,
      marking: standards.wholeYolk,
      measured: whole === 1 ? 'whole' : 'broken',
      target: 'whole',
      risk: set,
      advice: ADVICE.flippedSoon,
      facts: { sign: SIGNS.egg },
      fault: 'yolk.burst',
    }),
    tally({
      key: 'film.lace',
      role: 'texture',
      label: 'The edge',
      group,
      value: miss,
      marking: standards.lace,
      measured: darkestOf(edge).toFixed(2),
      target: `${standards.lace.aim.toFixed(2)} ± ${standards.lace.full.toFixed(2)}`,
      advice: isPale ? (whyUnheated({ ...films, ...edge }) ?? ADVICE.coolPan) : ADVICE.fierceForEgg,
      fault: isPale ? 'yolk.unlaced' : 'yolk.caught',
    }),
  ];
}

function judgeCurds(films: Films): Finding[] {
  const { group, setup } = films;
  const { creamy, curds, tan } = setup.tuning.standards;
  const [piece, miss] = worst(films, ({ set }) => Math.abs(set - creamy.aim));
  const [, shade] = worst(films, darkestOf);
  const whyDry = shade > tan.full ? ADVICE.tanned : ADVICE.dryCurds;
  const isWet = piece.set < creamy.aim;
  return [
    tally({
      key: 'film.creamy',
      role: 'core',
      label: 'Softness',
      group,
      value: miss,
      marking: creamy,
      measured: `${percent(piece.set)} set`,
      target: `${percent(creamy.aim - creamy.full)} to ${percent(creamy.aim + creamy.full)}`,
      advice: isWet ? whyUnset(films, piece) : whyDry,
      facts: { sign: SIGNS.curds },
      fault: isWet ? ['curds.runny', 'film.runny'] : 'curds.dry',
      praise: piece.curds >= curds.full ? 'curds.fry.middle.right' : undefined,
    }),
    tally({
      ...asShare(piece.curds, curds),
      key: 'film.curds',
      role: 'presence',
      label: 'Curds',
      group,
      advice: piece.set < creamy.aim - creamy.none ? whyUnset(films, piece) : ADVICE.unstirred,
      facts: { sign: SIGNS.curds },
      fault: piece.set < creamy.aim - creamy.none ? undefined : 'curds.sheet',
    }),
    tally({
      key: 'film.tan',
      role: 'texture',
      label: 'Browning',
      group,
      value: shade,
      marking: tan,
      measured: shade.toFixed(2),
      target: `${tan.full.toFixed(2)} or less`,
      risk: piece.set,
      advice: ADVICE.tanned,
      fault: 'curds.tanned',
    }),
  ];
}

export function judgeFilm(cooked: Cooked, group: string): Finding[] {
  const { task, setup, served } = cooked;
  const films = filmsOf(cooked, group);
  const { makes } = task.portion.food.film!;
  if (makes === 'egg') return judgeEgg(films);
  if (makes === 'curds') return judgeCurds(films);
  const manner = {
    dish: 'griddle',
    group,
    standards: setup.tuning.standards,
    advice: adviceOnCooking(cooked),
  };
  return [
    judgeFlip(films),
    ...judgeOutside(task, manner, served),
    judgeSet(films, 'The middle', 'both sides are golden'),
  ];
}

function judgeShape(films: Films): Finding {
  const { group, setup, task } = films;
  const { thin, round } = setup.tuning.standards;
  const shape = { key: 'pour.shape', role: 'presence', group } as const;
  if (task.portion.food.film?.makes !== 'sheet') {
    const [piece, unround] = worst(films, (each) => -roundnessOf(each));
    const isPoured = piece.depths.length > 0;
    const isThrown = tooRunnyBy(piece.item, setup, films.served) > 0;
    const whyUnround = isThrown ? ADVICE.flippedSoon : ADVICE.wandered;
    return tally({
      ...shape,
      ...asShare(isPoured ? -unround : 0, round),
      role: 'technique',
      label: 'Roundness',
      advice: isPoured ? whyUnround : ADVICE.unladled,
      facts: { sign: SIGNS.cake },
      fault: isPoured ? 'pour.misshapen' : undefined,
    });
  }
  const [piece, uneven] = worst(films, (each) => Math.min(unevennessOf(each), MOST_UNEVEN));
  const [isPoured, usual] = [piece.depths.length > 0, meanOf([piece.depths])];
  return tally({
    ...shape,
    ...asShare(uneven, thin),
    label: 'Thinness',
    measured: isPoured ? `varies ${percent(uneven)}` : 'not poured',
    advice: isPoured ? ADVICE.untilted : ADVICE.unladled,
    fault: isPoured ? 'pour.pooled' : undefined,
    praise: 'pour.thin',
    maps: usual > 0 ? [faultMap(piece.faces[0]!, piece.depths, (depth) => depth / usual - 1)] : [],
  });
}

export function judgePour(
  task: Task<Wanted>,
  served: Served,
  setup: HobSetup,
  hob: HobState,
): Finding[] {
  const films = filmsOf(
    { task, pieces: piecesOf(task.portion, served), served, setup, hob },
    'THE POUR',
  );
  const [, left] = worst(films, ({ item, food }) => (food.film ? shareInCup(item, food) : 1));
  const isFried = setup.tasks.every(({ step }) => step !== task.step);
  return [
    tally({
      ...asShare(1 - left, setup.tuning.standards.ladleful),
      key: 'pour.amount',
      role: 'presence',
      label: 'Poured',
      group: films.group,
      advice: ADVICE.unladled,
      fault: 'pour.mean',
    }),
    judgeShape(films),
    ...(isFried ? [] : [judgeSet(films, 'The middle', 'it is dull all over')]),
  ];
}
