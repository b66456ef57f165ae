// One spread on one face, marked on its own whatever is over it or under it.
import { fieldOf, type SurfaceWords } from '../../../engine/fields/layout.ts';
import { AMOUNT_ONE } from '../../../engine/math/fixed.ts';
import { blankOf, type Face, faultMap, meanOf, valuesOf } from '../../../scoring/face.ts';
import { type Finding, percent } from '../../../scoring/finding.ts';
import { FULL_MARKS } from '../../../scoring/scorecard.ts';
import { asShare, mishap, tally } from '../../../scoring/tally.ts';
import type { Jar } from '../state.ts';
import type { Standards } from '../tuning.ts';

/** A coat as it was served: on top and melted in together, and NaN off the food. */
export interface Layer {
  readonly of: string;
  readonly kind: string;
  readonly thickness: Float32Array;
}

export interface SpreadCase {
  /** With the thickness that this step orders. */
  readonly jar: Jar;
  readonly face: Face;
  /** Every coat on the face, lowest first. */
  readonly layers: readonly Layer[];
  readonly standards: Standards['spread'];
}

/** A thickness of 1 is this many millimetres. */
const THICKNESS_MILLIMETRES = 8;
const MOSTLY_BARE = 0.5;

const ADVICE = {
  coverage: 'Dip again when the blade runs dry, and stroke all the way out to the crust.',
  thin: 'Lay the blade flatter, but keep it past the first mark, and dip more often.',
  thick: 'Tilt the blade steeper, short of the red mark. It takes the extra back.',
  spill: 'Tilt the blade steeper. A thin coat clings, and a thick one runs.',
};

function millimetres(thickness: number): string {
  return `${(thickness * THICKNESS_MILLIMETRES).toFixed(1)} mm`;
}

export function groupOf({ name }: Jar): string {
  return `THE ${name.toUpperCase()}`;
}

export function thicknessOf(surface: SurfaceWords): Float32Array {
  const soaked = valuesOf(surface, 'soaked');
  return valuesOf(surface, 'spread').map((onTop, texel) => onTop + soaked[texel]!);
}

/** Of one spread, in however many coats it lies. */
function laidOf({ face, layers }: SpreadCase, { id }: Jar): Float32Array {
  return layers
    .filter(({ of }) => of === id)
    .reduce(
      (laid, layer) => laid.map((value, texel) => value + layer.thickness[texel]!),
      blankOf(face),
    );
}

function topics({ kind }: Jar, situation: string): string[] {
  return [`${kind}.${situation}`, `spread.${situation}`];
}

function coverage({ jar, face, standards }: SpreadCase, laid: Float32Array): Finding {
  const depth = valuesOf(face.words, 'mask');
  const inner = laid.map((value, texel) => (depth[texel]! > standards.crustWidth ? value : NaN));
  const isCovered = (value: number): number => Number(value >= standards.bareBelow * jar.thickness);
  const share = meanOf([inner], isCovered);
  // A smear over the whole face is a fault of thickness, and is mended as one.
  const smeared =
    meanOf([inner], (value) => Number(value > 0)) >= standards.coverage.full && share < MOSTLY_BARE;
  const bare = share < MOSTLY_BARE ? 'island' : 'patchy';
  const partly = smeared ? 'smear' : bare;
  return tally({
    key: 'spread.coverage',
    role: 'presence',
    label: 'Coverage',
    group: groupOf(jar),
    ...asShare(share, standards.coverage),
    advice: smeared ? ADVICE.thin : ADVICE.coverage,
    fault: topics(jar, meanOf([laid]) === 0 ? 'absent' : partly),
    facts: { share: percent(share), spread: jar.name.toLowerCase() },
    maps: [faultMap(face, inner, (value) => isCovered(value) - 1)],
  });
}

/** Where there is any. How much of the face that is belongs to coverage. */
function thickness(spread: SpreadCase, laid: Float32Array, fullyCovered: boolean): Finding {
  const { jar, face, standards } = spread;
  const wanted = jar.thickness;
  const covered = laid.map((value) => (value >= standards.bareBelow * wanted ? value : NaN));
  const mean = meanOf([covered]);
  const missOf = (value: number): number => Math.max(value / wanted, wanted / value) - 1;
  const faultAt = (value: number): number =>
    Math.sign(value - wanted) * Math.max(0, missOf(value) - standards.thickness.full);
  const allowed = 1 + standards.thickness.full;
  const wrongWay = mean < wanted ? 'thin' : 'thick';
  return tally({
    key: 'spread.thickness',
    role: 'technique',
    label: 'Thickness',
    group: groupOf(jar),
    value: missOf(mean),
    marking: standards.thickness,
    measured: millimetres(mean),
    target: `${millimetres(wanted / allowed)} to ${millimetres(wanted * allowed)}`,
    advice: mean === 0 ? ADVICE.coverage : ADVICE[wrongWay],
    fault: mean === 0 ? undefined : topics(jar, wrongWay),
    praise: fullyCovered ? topics(jar, 'right') : undefined,
    facts: { thickness: millimetres(mean), target: millimetres(wanted) },
    maps: [faultMap(face, covered, faultAt)],
  });
}

export function judgeSpread(spread: SpreadCase): Finding[] {
  const laid = laidOf(spread, spread.jar);
  const covering = coverage(spread, laid);
  return [covering, thickness(spread, laid, covering.criterion.score === FULL_MARKS)];
}

/** It is listed only when it cost something. */
export function judgeSpill(spread: SpreadCase, plate: SurfaceWords): Finding[] {
  const { jar, face, standards } = spread;
  const pooled = new Float32Array(fieldOf(plate, 'spread')).map((amount) => amount / AMOUNT_ONE);
  const spilt = pooled.reduce((total, value) => total + value, 0);
  const kept = laidOf(spread, jar).reduce((total, value) => total + (value || 0), 0);
  const share = spilt === 0 ? 0 : spilt / (spilt + kept);
  return mishap({
    key: 'bench.spill',
    label: 'On the plate',
    ...asShare(share, standards.spill),
    advice: ADVICE.spill,
    fault: topics(jar, 'spilt'),
    facts: { share: percent(share) },
    maps: [faultMap(face, pooled, (value) => value / jar.thickness)],
  }).filter(({ remark }) => remark);
}

/** Whether it lies over the spread that was to go on before it. With nowhere that they meet, it is not listed. */
export function judgeOrder({ jar, face, layers, standards }: SpreadCase, lower: Jar): Finding[] {
  const topmost = ({ id, thickness: wanted }: Jar, texel: number): number =>
    layers.findLastIndex(
      (each) => each.of === id && each.thickness[texel]! >= standards.bareBelow * wanted,
    );
  const inverted = face.browning.map((_, texel) => {
    const [above, below] = [topmost(jar, texel), topmost(lower, texel)];
    return above < 0 || below < 0 ? NaN : Number(below > above);
  });
  if (inverted.every(Number.isNaN)) return [];
  const share = meanOf([inverted]);
  const facts = { upper: jar.name.toLowerCase(), lower: lower.name.toLowerCase() };
  const finding = tally({
    key: 'spread.order',
    role: 'presence',
    label: 'The layers',
    group: groupOf(jar),
    value: share,
    marking: standards.order,
    measured: share === 0 ? 'on top' : `${percent(share)} underneath`,
    target: `over the ${facts.lower}`,
    advice: `Finish the ${facts.lower} before you dip in the ${facts.upper}.`,
    fault: 'spread.inverted',
    praise: share === 0 ? 'spread.layered' : undefined,
    facts,
    maps: [faultMap(face, inverted, Number)],
  });
  return [finding];
}
