// Burnt toast, marked against what scraping can do: it can take off char, and cannot make it even.
import { judgeShare } from '../../../scoring/browning.ts';
import { judgeCrumb } from './crumb.ts';
import type { Face } from '../../../scoring/face.ts';
import type { Finding } from '../../../scoring/finding.ts';
import { FULL_MARKS, type Marking } from '../../../scoring/scorecard.ts';

export interface RescueStandards {
  readonly char: Marking;
  readonly crumb: Marking;
}

export interface RescueCase {
  readonly face: Face;
  readonly charFrom: number;
  readonly standards: RescueStandards;
}

const DISH = { dish: 'rescue', kind: 'rescue', group: 'THE RESCUE' };

export function judgeRescue({ face, charFrom, standards }: RescueCase): Finding[] {
  const char = judgeShare(
    { ...DISH, faces: [face] },
    {
      key: 'char',
      label: 'Char left',
      from: charFrom,
      marking: standards.char,
      advice:
        'Tilt the blade well past the red mark, and go over the black again and again until it is brown.',
    },
  );
  const crumb = judgeCrumb({
    ...DISH,
    faces: [face],
    marking: standards.crumb,
    advice: 'Stay just past the red mark, and leave alone what is already brown.',
  });
  const rescued = char.criterion.score === FULL_MARKS && crumb.criterion.score === FULL_MARKS;
  return [rescued ? { ...char, remark: { topics: ['rescue.right'], facts: {} } } : char, crumb];
}
