// One spread on one face, marked on its own whatever is over it or under it.
import { fieldOf, type SurfaceWords } from '../../../engine/fields/layout.ts';
import { AMOUNT_ONE } from '../../../engine/math/fixed.ts';
import { lerp, progress } from '../../../engine/math/scalar.ts';
import { blankOf, type Face, faultMap, meanOf, valuesOf } from '../../../scoring/face.ts';
import { type Finding, percent } from '../../../scoring/finding.ts';
import { asShare, mishap, tally } from '../../../scoring/tally.ts';
import { ADVICE } from '../advice.ts';
import type { Jar } from '../state.ts';
import type { Standards } from '../tuning.ts';
import { adviceOn, adviceOnLack, type Lack } from './causes.ts';

/** A coat as it was served: on top and melted in together, and NaN off the food. */
export interface Layer {
  readonly of: string;
  readonly kind: string;
  readonly thickness: Float32Array;
}

/** Its jar has the thickness that this step orders. */
export interface SpreadCase extends Lack {
  readonly face: Face;
  /** Every coat on the face, lowest first. */
  readonly layers: readonly Layer[];
  readonly standards: Standards['spread'];
}

/** A thickness of 1 is this many millimetres. */
const THICKNESS_MILLIMETRES = 8;
const MOSTLY_BARE = 0.5;
/** Of `bareBelow`, the share from which a spread is plainly there, to be over or under another. */
const PLAINLY_THERE = 0.5;
/** Where it lies at less than this share of the order, that is why some of the face counts as bare. */
const SMEAR_SHARE = 0.55;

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

function texelsIn(image: Float32Array): number {
  return image.filter((each) => !Number.isNaN(each)).length;
}

function topics({ kind }: Jar, situation: string): string[] {
  return [`${kind}.${situation}`, `spread.${situation}`];
}

/** With NaN on the crust. */
function insideCrust({ face, standards }: SpreadCase, laid: Float32Array): Float32Array {
  const depth = valuesOf(face.words, 'mask');
  return laid.map((value, texel) => (depth[texel]! > standards.crustWidth ? value : NaN));
}

/** How far a thickness counts as covering, 0..1. It fades in, or an even coat would all count at once. */
function coverIn({ jar, standards }: SpreadCase): (thickness: number) => number {
  return (value) => progress(value, 0, standards.bareBelow * jar.thickness);
}

/** Where there is any, and 0 with none. How much of the face that is belongs to coverage. */
function depthOf(spread: SpreadCase, laid: Float32Array): number {
  const cover = coverIn(spread);
  const covered = meanOf([laid], cover);
  return covered && meanOf([laid], (value) => value * cover(value)) / covered;
}

export function shareCoveredIn(spread: SpreadCase, laid = laidOf(spread, spread.jar)): number {
  return meanOf([insideCrust(spread, laid)], coverIn(spread));
}

function coverage(spread: SpreadCase, laid: Float32Array, share: number): Finding {
  const { jar, face, standards } = spread;
  const [inner, cover] = [insideCrust(spread, laid), coverIn(spread)];
  const isEverywhere = meanOf([inner], (value) => Number(value > 0)) >= standards.coverage.full;
  const isThin = depthOf(spread, laid) < SMEAR_SHARE * jar.thickness;
  const inPart = share < MOSTLY_BARE ? 'island' : 'patchy';
  const partly = isEverywhere && isThin ? 'smear' : inPart;
  return tally({
    key: 'spread.coverage',
    role: 'presence',
    label: 'Coverage',
    group: groupOf(jar),
    ...asShare(share, standards.coverage),
    advice: adviceOnLack(spread, isThin),
    fault: topics(jar, meanOf([laid]) === 0 ? 'absent' : partly),
    facts: { share: percent(share), spread: jar.name.toLowerCase() },
    maps: [faultMap(face, inner, (value) => cover(value) - 1)],
  });
}

function thickness(spread: SpreadCase, laid: Float32Array, share: number): Finding {
  const { jar, face, standards } = spread;
  const { full, none } = standards.thickness;
  const [wanted, mean, cover] = [jar.thickness, depthOf(spread, laid), coverIn(spread)];
  const allowed = 1 + full;
  // A thin coat loses its marks evenly, all the way down to bareness.
  const missOf = (value: number): number =>
    value > wanted
      ? value / wanted - 1
      : lerp(full, none, progress(value / wanted, 1 / allowed, standards.bareBelow));
  const faultAt = (value: number): number =>
    Math.sign(value - wanted) * Math.max(0, missOf(value) - full) * cover(value);
  const wrongWay = mean < wanted ? 'thin' : 'thick';
  return tally({
    key: 'spread.thickness',
    role: 'presence',
    label: 'Thickness',
    group: groupOf(jar),
    value: missOf(mean),
    risk: share,
    marking: standards.thickness,
    measured: millimetres(mean),
    target: `${millimetres(wanted / allowed)} to ${millimetres(wanted * allowed)}`,
    advice: mean < wanted ? adviceOnLack(spread, true) : adviceOn(jar, 'thick'),
    fault: mean === 0 ? undefined : topics(jar, wrongWay),
    praise: share >= standards.coverage.full ? topics(jar, 'right') : undefined,
    facts: { thickness: millimetres(mean), target: millimetres(wanted) },
    maps: [faultMap(face, laid, faultAt)],
  });
}

/** The band round the outline, which coverage leaves out. */
export function judgeEdge(spread: SpreadCase): Finding {
  const { jar, face, standards } = spread;
  const laid = laidOf(spread, jar);
  const [inner, cover] = [insideCrust(spread, laid), coverIn(spread)];
  const crust = laid.map((value, texel) => (Number.isNaN(inner[texel]) ? value : NaN));
  const share = meanOf([crust], cover);
  return tally({
    key: 'spread.edge',
    role: 'technique',
    label: 'The very edge',
    group: groupOf(jar),
    ...asShare(share, standards.edge),
    advice: ADVICE.edgeless,
    fault: 'spread.edgeless',
    facts: { share: percent(1 - share) },
    maps: [faultMap(face, crust, (value) => cover(value) - 1)],
  });
}

export function judgeSpread(spread: SpreadCase): Finding[] {
  const laid = laidOf(spread, spread.jar);
  const share = shareCoveredIn(spread, laid);
  return [coverage(spread, laid, share), thickness(spread, laid, share)];
}

/** It is listed only when it cost something. */
export function judgeSpill(spread: SpreadCase, plate: SurfaceWords): Finding[] {
  const { jar, face, standards } = spread;
  const pooled = new Float32Array(fieldOf(plate, 'spread')).map((amount) => amount / AMOUNT_ONE);
  const spilt = pooled.reduce((total, value) => total + value, 0);
  const kept = laidOf(spread, jar).reduce((total, value) => total + (value || 0), 0);
  const share = spilt === 0 ? 0 : spilt / (spilt + kept);
  // A drip from next to nothing is no great mess, whatever share of it that is.
  const helping = MOSTLY_BARE * jar.thickness * texelsIn(face.browning);
  return mishap({
    key: 'bench.spill',
    label: 'On the plate',
    ...asShare(share, standards.spill),
    value: spilt / Math.max(spilt + kept, helping),
    advice: ADVICE.spilt,
    fault: topics(jar, 'spilt'),
    facts: { share: percent(share) },
    maps: [faultMap(face, pooled, (value) => value / jar.thickness)],
  });
}

/** Whether it lies over the spread that was to go on before it. It counts as far as they meet. */
export function judgeOrder({ jar, face, layers, standards }: SpreadCase, lower: Jar): Finding[] {
  const topmost = ({ id, thickness: wanted }: Jar, texel: number): number =>
    layers.findLastIndex(
      (each) =>
        each.of === id && each.thickness[texel]! > PLAINLY_THERE * standards.bareBelow * wanted,
    );
  const inverted = face.browning.map((_, texel) => {
    const [above, below] = [topmost(jar, texel), topmost(lower, texel)];
    return above < 0 || below < 0 ? NaN : Number(below > above);
  });
  const share = meanOf([inverted]);
  const met = Math.min(1, texelsIn(inverted) / (MOSTLY_BARE * texelsIn(face.browning)));
  const facts = { upper: jar.name.toLowerCase(), lower: lower.name.toLowerCase() };
  const finding = tally({
    key: 'spread.order',
    role: 'presence',
    label: 'The layers',
    group: groupOf(jar),
    value: share * met,
    risk: met,
    marking: standards.order,
    measured: share === 0 ? 'on top' : `${percent(share)} underneath`,
    target: `over the ${facts.lower}`,
    advice: ADVICE.inverted,
    fault: share > MOSTLY_BARE ? 'spread.inverted' : 'spread.muddled',
    praise: share === 0 && met === 1 ? 'spread.layered' : undefined,
    facts,
    maps: [faultMap(face, inverted, Number)],
  });
  return [finding];
}
