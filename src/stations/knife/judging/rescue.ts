// Burnt toast, marked against what scraping can do: it can take off char, and cannot make it even.
import { judgeShare } from '../../../scoring/browning.ts';
import type { Face } from '../../../scoring/face.ts';
import type { Finding } from '../../../scoring/finding.ts';
import { FULL_MARKS } from '../../../scoring/scorecard.ts';
import type { Standards } from '../tuning.ts';
import { judgeCrumb } from './crumb.ts';

/** `wasBurnt` is whether the slice started so, without which there is no rescue to praise. */
export function judgeRescue(
  face: Face,
  wasBurnt: boolean,
  charFrom: number,
  standards: Standards['rescue'],
): Finding[] {
  const dish = { dish: 'rescue', group: 'THE RESCUE', faces: [face] };
  const char = judgeShare(
    { ...dish, subjects: [], charFrom, target: charFrom },
    {
      key: 'char',
      role: 'presence',
      label: 'Char left',
      from: charFrom,
      marking: standards.char,
      advice:
        'Tilt the blade well past the red mark, and go over the black again and again until it is brown.',
    },
  );
  const crumb = judgeCrumb({
    ...dish,
    marking: standards.crumb,
    advice: 'Stay just past the red mark, and leave alone what is already brown.',
  });
  const rescued =
    wasBurnt && [char, crumb].every(({ criterion }) => criterion.score === FULL_MARKS);
  return [rescued ? { ...char, remark: { topics: ['rescue.right'], facts: {} } } : char, crumb];
}
