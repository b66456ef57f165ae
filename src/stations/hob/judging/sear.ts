// The outside of anything browned on the hob.
import { GRID_SIZE } from '../../../engine/fields/layout.ts';
import { judgeColour, judgeShare, RAW_BELOW } from '../../../scoring/browning.ts';
import { type Face, faultMap, meanOf } from '../../../scoring/face.ts';
import { type Finding, percent } from '../../../scoring/finding.ts';
import { FULL_MARKS, type Marking } from '../../../scoring/scorecard.ts';
import { tally } from '../../../scoring/tally.ts';

export type SearStandards = Readonly<Record<'colour' | 'sides' | 'char' | 'ends', Marking>>;

export interface SearCase {
  readonly kind: string;
  readonly group: string;
  readonly faces: readonly [Face, Face];
  readonly target: number;
  /** Whether its two ends are compared. */
  readonly even: boolean;
  readonly charFrom: number;
  readonly charAdvice: string;
  readonly standards: SearStandards;
}

const ADVICE = {
  pale: 'Leave it in until it matches the swatch. Nothing browns until the pan is really hot.',
  dark: 'Take it out sooner. To stop the heat at once on any hob, lift the pan.',
};

/** How much browner a face's right half is than its left, as a share of the two's mean. */
function leanOf({ browning }: Face): number {
  const half = (right: boolean): number =>
    meanOf([
      browning.map((shade, texel) => (texel % GRID_SIZE >= GRID_SIZE / 2 === right ? shade : NaN)),
    ]);
  const [left, right] = [half(false), half(true)];
  return left + right === 0 ? 0 : (2 * (right - left)) / (left + right);
}

function ends({ faces, group, standards }: SearCase, raw: boolean): Finding {
  const worst = Math.max(...faces.map((face) => Math.abs(leanOf(face))));
  return tally({
    key: 'sear.ends',
    label: 'End to end',
    group,
    value: raw ? Infinity : worst,
    marking: standards.ends,
    measured: raw ? 'not browned' : `differs ${percent(worst)}`,
    target: `${percent(standards.ends.full)} or less`,
    advice: 'The low side of the pan is the hot one. Turn the pan halfway through each side.',
    fault: raw ? undefined : 'sear.lopsided',
    praise: 'sear.level',
    maps: faces.map((face) => {
      const shade = meanOf([face.browning]);
      const leans = !raw && Math.abs(leanOf(face)) > standards.ends.full;
      return faultMap(face, face.browning, (here) =>
        leans ? (here / shade - 1) / standards.ends.none : 0,
      );
    }),
  });
}

export function judgeSear(sear: SearCase): Finding[] {
  const { kind, group, faces, target, charFrom, standards } = sear;
  const food = {
    dish: 'sear',
    group,
    kind,
    faces,
    target,
    burntFrom: charFrom,
    standards,
    advice: ADVICE,
  };
  const [front, back] = faces.map(({ browning }) => meanOf([browning])) as [number, number];
  const gap = Math.abs(front - back);
  const raw = Math.max(front, back) < RAW_BELOW;
  const colour = judgeColour(food);
  // A right mean is nothing to praise when neither side has it.
  const averaged = colour.criterion.score === FULL_MARKS && gap > standards.sides.full;
  return [
    averaged ? { ...colour, remark: null } : colour,
    tally({
      key: 'sear.sides',
      label: 'Both sides',
      group,
      value: raw ? Infinity : gap,
      marking: standards.sides,
      measured: raw ? 'neither browned' : `${front.toFixed(2)} and ${back.toFixed(2)}`,
      target: `within ${standards.sides.full.toFixed(2)}`,
      advice: 'Turn it over every few seconds, so that neither side waits.',
      fault: raw ? undefined : 'sear.oneSided',
      maps: faces.map((face) =>
        faultMap(face, face.browning, (shade) =>
          gap > standards.sides.full ? (shade - (front + back) / 2) / standards.sides.none : 0,
        ),
      ),
    }),
    judgeShare(food, {
      key: 'char',
      label: 'Char',
      from: charFrom,
      marking: standards.char,
      advice: sear.charAdvice,
    }),
    ...(sear.even ? [ends(sear, raw)] : []),
  ];
}
