// The criteria of a pour: how much, and in what shape.
import type { Task } from '../../../../recipe/recipe.ts';
import { faultMap, meanOf } from '../../../../scoring/face.ts';
import { type Finding, percent } from '../../../../scoring/finding.ts';
import { piecesOf, type Served } from '../../../../scoring/served.ts';
import { asShare, tally } from '../../../../scoring/tally.ts';
import { ADVICE } from '../../advice.ts';
import { shareInCup, tooRunnyBy } from '../../rules/film/film.ts';
import type { HobSetup, HobState, Wanted } from '../../rules/state.ts';
import { type Films, filmsOf, judgeSet, SIGNS, whyLeftOver, worst } from './films.ts';
import { roundnessOf, unevennessOf } from './measuring.ts';

/** No pan is more uneven than this, which is a small pool in it. */
const MOST_UNEVEN = 4;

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
      advice: isPoured ? whyUnround : (whyLeftOver(films) ?? ADVICE.unladled),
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
      advice: whyLeftOver(films) ?? ADVICE.unladled,
      fault: 'pour.mean',
    }),
    judgeShape(films),
    ...(isFried ? [] : [judgeSet(films, 'The middle', 'it is dull all over')]),
  ];
}
