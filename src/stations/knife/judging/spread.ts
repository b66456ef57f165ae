import { fieldOf, type SurfaceWords } from '../../../engine/fields/layout.ts';
import { AMOUNT_ONE } from '../../../engine/math/fixed.ts';
import { judgeCrumb } from './crumb.ts';
import { type Face, faultMap, meanOf, valuesOf } from '../../../scoring/face.ts';
import { type Finding, percent } from '../../../scoring/finding.ts';
import { FULL_MARKS, mark, type Marking } from '../../../scoring/scorecard.ts';

export interface SpreadStandards {
  /** The share of the face that is covered. */
  readonly coverage: Marking;
  /** By what share of the smaller the thickness and the order differ. */
  readonly thickness: Marking;
  readonly crumb: Marking;
  /** The share of all that was laid which ran onto the plate. */
  readonly spill: Marking;
}

export interface SpreadCase {
  readonly kind: string;
  readonly name: string;
  readonly thickness: number;
  readonly face: Face;
  /** The face that it lies on, where gouges count as well. */
  readonly underside: Face;
  /** What ran off, or null for a spread that cannot run. */
  readonly plate: SurfaceWords | null;
  readonly standards: SpreadStandards;
}

/** A thickness of 1 is this many millimetres. */
const THICKNESS_MILLIMETRES = 8;
/** A texel with less than this share of the order on it is bare. */
const BARE_BELOW = 0.3;
/** Nobody is expected to spread the crust: this far in from the outline, in grid widths. */
const CRUST_WIDTH = 0.035;
const MOSTLY_BARE = 0.5;

const ADVICE = {
  coverage: 'Dip again when the blade runs dry, and stroke all the way out to the crust.',
  thin: 'Lay the blade flatter, but keep it past the first mark, and dip more often.',
  thick: 'Tilt the blade steeper, short of the red mark. It takes the extra back.',
  crumb: 'Spread while the toast is hot, between the two marks, with a wide blunt knife.',
  spill: 'Tilt the blade steeper. A thin coat clings, and a thick one runs.',
};

function millimetres(thickness: number): string {
  return `${(thickness * THICKNESS_MILLIMETRES).toFixed(1)} mm`;
}

function groupOf({ name }: Pick<SpreadCase, 'name'>): string {
  return `THE ${name.toUpperCase()}`;
}

/** On top and melted in together. */
export function thicknessOf(surface: SurfaceWords): Float32Array {
  const soaked = valuesOf(surface, 'soaked');
  return valuesOf(surface, 'spread').map((onTop, texel) => onTop + soaked[texel]!);
}

function topics({ kind }: SpreadCase, situation: string): string[] {
  return [`${kind}.${situation}`, `spread.${situation}`];
}

function coverage(spread: SpreadCase, laid: Float32Array): Finding {
  const { face, standards } = spread;
  const depth = valuesOf(face.words, 'mask');
  const inner = laid.map((value, texel) => (depth[texel]! > CRUST_WIDTH ? value : NaN));
  const isCovered = (value: number): number => Number(value >= BARE_BELOW * spread.thickness);
  const share = meanOf([inner], isCovered);
  const score = mark(share, standards.coverage);
  // A smear over the whole face is a fault of thickness, and is mended as one.
  const smeared =
    meanOf([inner], (value) => Number(value > 0)) >= standards.coverage.full && share < MOSTLY_BARE;
  const bare = share < MOSTLY_BARE ? 'island' : 'patchy';
  const partly = smeared ? 'smear' : bare;
  const facts = { share: percent(share), spread: spread.name.toLowerCase() };
  return {
    criterion: {
      key: 'spread.coverage',
      label: 'Coverage',
      score,
      weight: standards.coverage.weight,
      group: groupOf(spread),
      measured: facts.share,
      target: `${percent(standards.coverage.full)} or more`,
    },
    advice: smeared ? ADVICE.thin : ADVICE.coverage,
    maps: [faultMap(face, inner, (value) => isCovered(value) - 1)],
    remark:
      score === FULL_MARKS
        ? null
        : { topics: topics(spread, meanOf([laid]) === 0 ? 'absent' : partly), facts },
  };
}

/** Where there is any. How much of the face that is belongs to coverage. */
function thickness(spread: SpreadCase, laid: Float32Array, fullyCovered: boolean): Finding {
  const { face, standards, thickness: wanted } = spread;
  const covered = laid.map((value) => (value >= BARE_BELOW * wanted ? value : NaN));
  const mean = meanOf([covered]);
  const missOf = (value: number): number => Math.max(value / wanted, wanted / value) - 1;
  const score = mark(missOf(mean), standards.thickness);
  const allowed = 1 + standards.thickness.full;
  const wrongWay = mean < wanted ? 'thin' : 'thick';
  const silent = mean === 0 || (score === FULL_MARKS && !fullyCovered);
  const facts = { thickness: millimetres(mean), target: millimetres(wanted) };
  return {
    criterion: {
      key: 'spread.thickness',
      label: 'Thickness',
      score,
      weight: standards.thickness.weight,
      group: groupOf(spread),
      measured: facts.thickness,
      target: `${millimetres(wanted / allowed)} to ${millimetres(wanted * allowed)}`,
    },
    advice: mean === 0 ? ADVICE.coverage : ADVICE[wrongWay],
    maps: [
      faultMap(
        face,
        covered,
        (value) =>
          Math.sign(value - wanted) * Math.max(0, missOf(value) - standards.thickness.full),
      ),
    ],
    remark: silent
      ? null
      : { topics: topics(spread, score === FULL_MARKS ? 'right' : wrongWay), facts },
  };
}

function spill(spread: SpreadCase, plate: SurfaceWords, laid: Float32Array): Finding {
  const { spill: marking } = spread.standards;
  const pooled = new Float32Array(fieldOf(plate, 'spread')).map((amount) => amount / AMOUNT_ONE);
  const spilt = pooled.reduce((total, value) => total + value, 0);
  const kept = laid.reduce((total, value) => total + (value || 0), 0);
  const share = spilt === 0 ? 0 : spilt / (spilt + kept);
  const score = mark(share, marking);
  const facts = { share: percent(share) };
  return {
    criterion: {
      key: 'bench.spill',
      label: 'On the plate',
      score,
      weight: marking.weight,
      group: 'THE BENCH',
      measured: facts.share,
      target: `${percent(marking.full)} or less`,
    },
    advice: ADVICE.spill,
    maps: [faultMap(spread.face, pooled, (value) => value / spread.thickness)],
    remark: score === FULL_MARKS ? null : { topics: topics(spread, 'spilt'), facts },
  };
}

export function judgeSpread(spread: SpreadCase): Finding[] {
  const { face, plate, standards } = spread;
  const laid = thicknessOf(face.words);
  const covering = coverage(spread, laid);
  const spilt = plate ? [spill(spread, plate, laid)] : [];
  return [
    covering,
    thickness(spread, laid, covering.criterion.score === FULL_MARKS),
    judgeCrumb({
      dish: 'spread',
      group: groupOf(spread),
      faces: [face, spread.underside],
      marking: standards.crumb,
      advice: ADVICE.crumb,
    }),
    // Like any mishap, it is listed only when it cost something.
    ...spilt.filter(({ remark }) => remark),
  ];
}
