import { type Face, faultMap, meanOf, valuesOf } from '../../../scoring/face.ts';
import { type Finding, percent } from '../../../scoring/finding.ts';
import type { Marking } from '../../../scoring/scorecard.ts';
import { asShare, tally } from '../../../scoring/tally.ts';

interface CrumbCase {
  readonly dish: string;
  readonly group: string;
  readonly faces: readonly Face[];
  readonly marking: Marking;
  readonly advice: string;
}

/** What the blade has torn or gouged, on the worst of the faces. */
export function judgeCrumb({ dish, group, faces, marking, advice }: CrumbCase): Finding {
  const { face, damage, mean } = faces
    .map((each) => ({ face: each, damage: valuesOf(each.words, 'damage') }))
    .map((each) => ({ ...each, mean: meanOf([each.damage]) }))
    .reduce((worst, each) => (each.mean > worst.mean ? each : worst));
  return tally({
    key: `${dish}.crumb`,
    role: 'texture',
    label: 'Damage',
    group,
    ...asShare(mean, marking),
    advice,
    fault: `${dish}.damaged`,
    facts: { share: percent(mean) },
    maps: [faultMap(face, damage, (value) => Math.max(0, value - marking.full) / marking.none)],
  });
}
