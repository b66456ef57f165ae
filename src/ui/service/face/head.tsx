import type { JSX } from 'preact';

import type { Hat, Jaw, Look } from '../../../content/service/looks.ts';
import { BRASS, group, line, oval, pair, placed, shape, tube } from '../pen.tsx';
import { type Countenance, features } from './features.tsx';
import { beard, CUTS } from './hair.tsx';
import { HATS } from './hats.tsx';

const CROWN = 'M-22-4C-22-32 22-32 22-4';
const JAWS: Readonly<Record<Jaw, string>> = {
  round: 'C26 16 14 25 0 25S-26 16-22-4z',
  long: 'C22 16 14 28 0 28S-22 16-22-4z',
  square: 'V10Q22 26 0 26T-22 10z',
  pointed: 'C23 14 11 25 0 25S-23 14-22-4z',
};
const TUNING_FORK = tube('M21 4l7-14M30-25l-5 11a3 3 0 0 0 6 3l5-11', 1.5, '#d5dade');
/** A face that is turned loses this share of its width for each unit of the turn. */
const FORESHORTENING = 0.02;

/** About its own middle. */
export function head(look: Look, countenance: Countenance, hat: Hat | undefined): JSX.Element {
  const { skin, hair, marks } = look;
  const { behind, front, strands, hidesEars } = CUTS[look.haircut];
  const { turn = 0 } = countenance;
  const ear = group(
    shape(oval(23, 4, 4, 5), skin),
    marks.includes('earrings') && shape(oval(25, 11, 2.6), BRASS),
  );
  return group(
    !!behind && shape(behind, hair),
    marks.includes('tuningFork') && TUNING_FORK,
    !hidesEars && pair(ear),
    shape(CROWN + JAWS[look.jaw], skin),
    beard(look.whiskers, hair),
    !!front && shape(front, hair),
    !!strands && line(strands),
    hat && placed(`translate(${turn / 4} 0)`, HATS[hat](look)),
    placed(
      `translate(${turn} 0) scale(${1 - FORESHORTENING * Math.abs(turn)} 1)`,
      features(look, countenance),
    ),
  );
}
