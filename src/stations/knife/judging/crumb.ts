import { type Face, faultMap, meanOf, valuesOf } from '../../../scoring/face.ts';
import { type Finding, percent, type Role } from '../../../scoring/finding.ts';
import type { Marking } from '../../../scoring/scorecard.ts';
import { asShare, tally } from '../../../scoring/tally.ts';

interface CrumbCase {
  readonly dish: string;
  readonly group: string;
  readonly faces: readonly Face[];
  readonly marking: Marking;
  readonly role: Role;
  /** How much of the face the blade has been over. */
  readonly risk: number;
  readonly advice: string;
}

/** What the blade has torn or gouged, on the worst of the faces. */
export function judgeCrumb({ dish, faces, marking, ...said }: CrumbCase): Finding {
  const { face, damage, mean } = faces
    .map((each) => ({ face: each, damage: valuesOf(each.words, 'damage') }))
    .map((each) => ({ ...each, mean: meanOf([each.damage]) }))
    .reduce((worst, each) => (each.mean > worst.mean ? each : worst));
  return tally({
    key: `${dish}.crumb`,
    label: 'Damage',
    ...said,
    ...asShare(mean, marking),
    fault: `${dish}.damaged`,
    facts: { share: percent(mean) },
    maps: [faultMap(face, damage, (value) => Math.max(0, value - marking.full) / marking.none)],
  });
}
