import { type Face, faultMap, meanOf, valuesOf } from './face.ts';
import { type Finding, percent } from './finding.ts';
import { FULL_MARKS, mark, type Marking } from './scorecard.ts';

export interface CrumbCase {
  readonly dish: string;
  readonly group: string;
  readonly face: Face;
  readonly marking: Marking;
  readonly advice: string;
}

/** What the blade has torn or gouged. */
export function judgeCrumb({ dish, group, face, marking, advice }: CrumbCase): Finding {
  const damage = valuesOf(face.words, 'damage');
  const mean = meanOf([damage]);
  const score = mark(mean, marking);
  const facts = { share: percent(mean) };
  return {
    criterion: {
      key: `${dish}.crumb`,
      label: 'Damage',
      score,
      weight: marking.weight,
      group,
      measured: facts.share,
      target: `${percent(marking.full)} or less`,
    },
    advice,
    maps: [faultMap(face, damage, (value) => Math.max(0, value - marking.full) / marking.none)],
    remark: score === FULL_MARKS ? null : { topics: [`${dish}.damaged`], facts },
  };
}
