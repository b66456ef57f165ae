// What every liquid in the pan is judged from, and on: how far it has set.
import { greatestBy } from '../../../../engine/math/scalar.ts';
import { faultMap } from '../../../../scoring/face.ts';
import { type Finding, percent } from '../../../../scoring/finding.ts';
import type { Piece } from '../../../../scoring/served.ts';
import { asShare, tally } from '../../../../scoring/tally.ts';
import type { Film } from '../../../../sim/items/food.ts';
import { ADVICE } from '../../advice.ts';
import { type Cooked, whyUnheated } from '../causes.ts';
import { type FilmMeasures, measureFilm } from './measuring.ts';

type Measured = Piece & FilmMeasures;

/** One step's pieces, each with its film. */
export interface Films extends Cooked {
  readonly pieces: readonly Measured[];
  readonly group: string;
}

/** When each is ready to come out, or to be turned over. */
export const SIGNS: Readonly<Record<Film['makes'], string>> = {
  egg: 'the white is white all over',
  curds: 'it holds together',
  cake: 'the bubbles stay open',
  sheet: 'it is dull all over',
};
/** A runny depth that a map shows at full strength. */
const PLAINLY_RUNNY = 0.1;

export function filmsOf(cooked: Cooked, group: string): Films {
  const { pieces, served, setup } = cooked;
  const measured = pieces.map((piece) => ({
    ...piece,
    ...measureFilm(piece, served, setup.tuning),
  }));
  return { ...cooked, pieces: measured, group };
}

/** The piece that has most of some fault, and how much. */
export function worst({ pieces }: Films, faultOf: (piece: Measured) => number): [Measured, number] {
  const piece = greatestBy(pieces, faultOf);
  return [piece, faultOf(piece)];
}

export const signFor = ({ task }: Films): string => SIGNS[task.portion.food.film!.makes];

/** Undefined unless some were poured and others never were. */
export function whyLeftOver({ pieces }: Films): string | undefined {
  const poured = pieces.filter(({ depths }) => depths.length > 0).length;
  return poured > 0 && poured < pieces.length ? ADVICE.leftOver : undefined;
}

export function whyUnset(films: Films, piece: Measured): string {
  return whyLeftOver(films) ?? whyUnheated({ ...films, ...piece }) ?? ADVICE.unset;
}

export function judgeSet(films: Films, label: string, sign = signFor(films)): Finding {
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
    fault: [`${piece.food.kind}.runny`, 'film.runny'],
    maps:
      piece.runny.length > 0
        ? [faultMap(piece.faces[0]!, piece.runny, (depth) => -depth / PLAINLY_RUNNY)]
        : [],
  });
}
