import { ZERO_CELSIUS } from '../../../heat/core.ts';
import { mean } from '../../../engine/math/scalar.ts';
import { judgeColour, judgeShare, RAW_BELOW } from '../../../scoring/browning.ts';
import { type Face, faultMap, meanOf, valuesOf } from '../../../scoring/face.ts';
import { type FaultMap, type Finding, percent } from '../../../scoring/finding.ts';
import { FULL_MARKS, type Marking } from '../../../scoring/scorecard.ts';
import { sectionOf } from '../../../scoring/section.ts';
import { tally } from '../../../scoring/tally.ts';

/** `core` marks the distance from the middle of the range, which starts at cooked through. */
export type GrillStandards = Readonly<
  Record<'colour' | 'alike' | 'char' | 'flares' | 'core' | 'ash', Marking>
>;

export interface GrilledPiece {
  readonly faces: readonly [Face, Face];
  /** In kelvin, from the front face to the back. */
  readonly peaks: readonly number[];
}

export interface GrillCase {
  readonly kind: string;
  readonly browning: number;
  readonly throughKelvin: number;
  readonly pieces: readonly GrilledPiece[];
  readonly flares: number;
  readonly charFrom: number;
  readonly standards: GrillStandards;
}

const GROUP = 'THE GRILL';
const CHAR_GROUP = 'THE CHAR';
/** A card has no room for twelve sides. */
const MOST_MAPS = 2;

const ADVICE = {
  pale: 'Sear them longer over the fierce side, until both sides match the swatch.',
  dark: 'Move them to the cool side as soon as they match the swatch.',
  alike: 'Turn them every few seconds, and move each one away as it is ready.',
  char: 'Do not finish them over the fire. Sear, then move them to the cool side.',
  flares: 'Fat spits before it catches. Move that piece to the cool side when it does.',
  under: 'Leave them on the cool side, under the lid, until the juice turns golden.',
  over: 'Lift the lid more often, and take them off when the juice has just turned golden.',
  ash: 'Put the windbreak up, or the lid on, before a gust arrives.',
};

function withWorstMaps(finding: Finding): Finding {
  const size = ({ fault }: FaultMap): number =>
    fault.reduce((total, each) => total + Math.abs(each), 0);
  const maps = finding.maps.toSorted((first, second) => size(second) - size(first));
  return { ...finding, maps: maps.slice(0, MOST_MAPS) };
}

function alike(faces: readonly Face[], marking: Marking): Finding {
  const shades = faces.map(({ browning }) => meanOf([browning]));
  const [palest, darkest] = [Math.min(...shades), Math.max(...shades)];
  const raw = darkest < RAW_BELOW;
  const apart = darkest - palest > marking.full;
  return tally({
    key: 'grill.alike',
    label: 'Every side',
    group: GROUP,
    value: raw ? Infinity : darkest - palest,
    marking,
    measured: raw ? 'none browned' : `${palest.toFixed(2)} to ${darkest.toFixed(2)}`,
    target: `within ${marking.full.toFixed(2)}`,
    advice: raw ? ADVICE.pale : ADVICE.alike,
    fault: raw ? undefined : 'grill.unlike',
    maps: faces.map((face, side) =>
      faultMap(face, face.browning, () =>
        apart ? (2 * (shades[side]! - mean(shades))) / marking.none : 0,
      ),
    ),
  });
}

/** Of the piece that is furthest out. */
function middle({ pieces, throughKelvin, standards: { core: marking } }: GrillCase): Finding {
  const wanted = throughKelvin + marking.full;
  const misses = pieces.map(({ peaks }) => Math.min(...peaks) - wanted);
  const distances = misses.map(Math.abs);
  const worst = distances.indexOf(Math.max(...distances));
  const { faces, peaks } = pieces[worst]!;
  const side = misses[worst]! < 0 ? 'under' : 'over';
  const degrees = (kelvin: number): string => (kelvin - ZERO_CELSIUS).toFixed(0);
  return tally({
    key: 'inside.core',
    label: 'The middle',
    group: 'THE INSIDE',
    value: distances[worst]!,
    marking,
    measured: `${degrees(Math.min(...peaks))} °C`,
    target: `${degrees(throughKelvin)} to ${degrees(wanted + marking.full)} °C`,
    advice: ADVICE[side],
    fault: `through.${side}`,
    praise: 'through.right',
    maps: [sectionOf(faces[0], peaks, `Cut ${worst + 1}`)],
  });
}

function flareUps({ flares, standards }: GrillCase): Finding[] {
  if (flares <= standards.flares.full) return [];
  const finding = tally({
    key: 'bench.flares',
    label: 'Flare-ups',
    group: 'THE BENCH',
    value: flares,
    marking: standards.flares,
    measured: String(flares),
    target: 'none',
    advice: ADVICE.flares,
    fault: 'grill.flared',
  });
  return [finding];
}

function ash(faces: readonly Face[], marking: Marking): Finding[] {
  const images = faces.map(({ words }) => valuesOf(words, 'damage'));
  const share = meanOf(images, (flakes) => Math.min(flakes, 1));
  if (share <= marking.full) return [];
  const finding = tally({
    key: 'bench.ash',
    label: 'Ash',
    group: 'THE BENCH',
    value: share,
    marking,
    measured: percent(share),
    target: 'none',
    advice: ADVICE.ash,
    fault: 'grill.ash',
    maps: faces.map((face, side) => faultMap(face, images[side]!, Number)),
  });
  return [finding];
}

export function judgeGrill(grill: GrillCase): Finding[] {
  const { kind, browning: target, pieces, charFrom, standards } = grill;
  const faces = pieces.flatMap((piece) => piece.faces);
  const food = {
    dish: 'grill',
    group: GROUP,
    kind,
    faces,
    target,
    burntFrom: charFrom,
    standards,
    advice: ADVICE,
  };
  const ofAll = judgeColour(food);
  const colour = { ...ofAll, criterion: { ...ofAll.criterion, label: 'Mean colour' } };
  const sides = alike(faces, standards.alike);
  // A right mean is nothing to praise when the sides are far from it.
  const averaged = colour.criterion.score === FULL_MARKS && sides.criterion.score < FULL_MARKS;
  return [
    averaged ? { ...colour, remark: null } : colour,
    sides,
    judgeShare(
      { ...food, group: CHAR_GROUP },
      { key: 'char', label: 'Char', from: charFrom, marking: standards.char, advice: ADVICE.char },
    ),
    middle(grill),
    ...flareUps(grill),
    ...ash(faces, standards.ash),
  ].map(withWorstMaps);
}
