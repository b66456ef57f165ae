// The criteria of a liquid that has been fried, by what it makes.
import { judgeOutside } from '../../../../scoring/cooking.ts';
import { type Finding, percent } from '../../../../scoring/finding.ts';
import { tally } from '../../../../scoring/tally.ts';
import { hasNote, noted } from '../../../../sim/items/liquid.ts';
import { ADVICE } from '../../advice.ts';
import { tooRunnyBy } from '../../rules/film/film.ts';
import { adviceOnCooking, type Cooked } from '../causes.ts';
import { judgeCurds, judgeEgg } from './eggs.ts';
import { type Films, filmsOf, judgeSet, signFor, whyLeftOver, worst } from './films.ts';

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

export function judgeFilm(cooked: Cooked, group: string): Finding[] {
  const { task, setup, served } = cooked;
  const films = filmsOf(cooked, group);
  const { makes } = task.portion.food.film!;
  if (makes === 'egg') return judgeEgg(films);
  if (makes === 'curds') return judgeCurds(films);
  const [advice, leftOver] = [adviceOnCooking(cooked), whyLeftOver(films)];
  const manner = {
    dish: 'griddle',
    group,
    standards: setup.tuning.standards,
    advice: leftOver ? { ...advice, pale: leftOver, uneven: leftOver } : advice,
  };
  return [
    judgeFlip(films),
    ...judgeOutside(task, manner, served),
    judgeSet(films, 'The middle', 'both sides are golden'),
  ];
}
