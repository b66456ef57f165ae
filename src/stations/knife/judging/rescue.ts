// Burnt toast, marked against what scraping can do: it can take off char, and cannot make it even.
import { progress } from '../../../engine/math/scalar.ts';
import { pastLine } from '../../../scoring/browning.ts';
import { type Face, faultMap, meanOf } from '../../../scoring/face.ts';
import { type Finding, percent } from '../../../scoring/finding.ts';
import { FULL_MARKS } from '../../../scoring/scorecard.ts';
import { asShare, tally } from '../../../scoring/tally.ts';
import { countOf, type Item } from '../../../sim/items/item.ts';
import { ADVICE } from '../advice.ts';
import { SCRAPED } from '../rules/causes.ts';
import type { KnifeSetup } from '../state.ts';
import { adviceOnDamage } from './causes.ts';
import { judgeCrumb } from './crumb.ts';

const GROUP = 'THE RESCUE';
const MOSTLY_BLACK = 0.5;
/** About enough to have been over all of a slice once. */
const DABS_IN_A_PASS = 300;

export function judgeRescue(
  slice: Item,
  face: Face,
  charFrom: number,
  { burnt, jars, tuning }: KnifeSetup,
): Finding[] {
  const standards = tuning.standards.rescue;
  const charred = (browning: number): number => pastLine(browning, charFrom);
  const share = meanOf([face.browning], charred);
  const wasScraped = countOf(slice, SCRAPED) > 0;
  const crumb = judgeCrumb({
    dish: 'rescue',
    group: GROUP,
    role: 'presence',
    faces: [face],
    marking: standards.crumb,
    risk: progress(countOf(slice, SCRAPED), 0, DABS_IN_A_PASS),
    advice: adviceOnDamage(slice, jars),
  });
  // A slice that was never burnt has had no rescue to praise.
  const isRescued = burnt.includes(slice.id) && crumb.criterion.score === FULL_MARKS;
  const char = tally({
    key: 'rescue.char',
    role: 'presence',
    label: 'Char left',
    group: GROUP,
    ...asShare(share, standards.char),
    advice: wasScraped ? ADVICE.unfinished : ADVICE.unscraped,
    fault: share > MOSTLY_BLACK ? ['rescue.black', 'rescue.char'] : 'rescue.char',
    praise: isRescued ? 'rescue.right' : undefined,
    facts: { share: percent(share) },
    maps: [faultMap(face, face.browning, charred)],
  });
  return [char, crumb];
}
