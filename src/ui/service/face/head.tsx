import type { JSX } from 'preact';

import type { Hat, Jaw, Look } from '../../../content/service/looks.ts';
import { STEEL } from '../../menu/ware-drawings.tsx';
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
const TUNING_FORK = placed(
  'translate(23 2) rotate(16)',
  tube('M0 0v-12M-3.5-30v14a3.5 3.5 0 0 0 7 0v-14', 1.6, STEEL),
);
/** A face that is turned loses this share of its width for each unit of the turn. */
const FORESHORTENING = 0.02;
const FAR_EAR_HIDDEN_FROM = 5;

/** About its own middle. */
export function head(look: Look, countenance: Countenance, hat: Hat | undefined): JSX.Element {
  const { skin, hair, marks } = look;
  const cut = CUTS[look.haircut];
  const { behind, front, strands, hidesEars } = (hat && cut.flattened) ?? cut;
  const { turn = 0 } = countenance;
  const ear = group(
    shape(oval(23, 4, 4, 5), skin),
    marks.includes('earrings') && shape(oval(25, 11, 2.6), BRASS),
  );
  return group(
    !!behind && shape(behind, hair),
    marks.includes('tuningFork') && TUNING_FORK,
    !hidesEars && (turn > FAR_EAR_HIDDEN_FROM ? placed('scale(-1 1)', ear) : pair(ear)),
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
