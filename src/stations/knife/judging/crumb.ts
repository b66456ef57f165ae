import { type Face, faultMap, meanOf, valuesOf } from '../../../scoring/face.ts';
import { type Finding, percent } from '../../../scoring/finding.ts';
import { FULL_MARKS, mark, type Marking } from '../../../scoring/scorecard.ts';

export interface CrumbCase {
  readonly dish: string;
  readonly group: string;
  readonly faces: readonly Face[];
  readonly marking: Marking;
  readonly advice: string;
}

/** What the blade has torn or gouged, on the worst of the faces. */
export function judgeCrumb({ dish, group, faces, marking, advice }: CrumbCase): Finding {
  const damage = faces.map(({ words }) => valuesOf(words, 'damage'));
  const means = damage.map((image) => meanOf([image]));
  const mean = Math.max(...means);
  const worst = means.indexOf(mean);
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
    maps: [
      faultMap(
        faces[worst]!,
        damage[worst]!,
        (value) => Math.max(0, value - marking.full) / marking.none,
      ),
    ],
    remark: score === FULL_MARKS ? null : { topics: [`${dish}.damaged`], facts },
  };
}
