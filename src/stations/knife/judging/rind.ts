import { GRID_SIZE, TEXELS } from '../../../engine/fields/layout.ts';
import { clarkEvansIndex } from '../../../engine/math/clark-evans.ts';
import { distanceBetween, type Point } from '../../../engine/math/geometry.ts';
import { randomStream } from '../../../engine/math/random.ts';
import { mean } from '../../../engine/math/scalar.ts';
import { BITES, bitesHolding, bitesOf, foodTexels } from './bites.ts';
import { type Face, faultMap } from '../../../scoring/face.ts';
import type { Finding } from '../../../scoring/finding.ts';
import { FULL_MARKS, mark, type Marking } from '../../../scoring/scorecard.ts';

export interface RindStandards {
  /** R ÷ the R of chance. */
  readonly scatter: Marking;
  /** The share of bites with a piece. */
  readonly bites: Marking;
}

export interface RindCase {
  readonly face: Face;
  readonly bits: readonly Point[];
  readonly standards: RindStandards;
}

const GROUP = 'THE RIND';
const CHANCE_TRIALS = 300;
/** On the map, a spot with several bits within this many grid widths is a heap. */
const HEAP_GRIDS = 0.07;

function centreOf(texel: number): Point {
  return {
    x: ((texel % GRID_SIZE) + 0.5) / GRID_SIZE,
    y: (Math.floor(texel / GRID_SIZE) + 0.5) / GRID_SIZE,
  };
}

/** What so few bits read when thrown at this very slice. Its edges put that above 1. */
function chanceIndex(texels: readonly number[], count: number): number {
  const random = randomStream(count, 'chance');
  const thrown = (): Point[] => Array.from({ length: count }, () => centreOf(random.pick(texels)));
  return mean(
    Array.from({ length: CHANCE_TRIALS }, () => clarkEvansIndex(thrown(), texels.length / TEXELS)),
  );
}

function scatter({ face, bits, standards }: RindCase, texels: readonly number[]): Finding {
  const tooFew = bits.length < 2;
  const index = clarkEvansIndex(bits, texels.length / TEXELS);
  const chance = tooFew ? 1 : chanceIndex(texels, bits.length);
  const score = mark(index / chance, standards.scatter);
  const facts = { index: index.toFixed(2), chance: chance.toFixed(2), count: String(bits.length) };
  const crowding = face.browning.map((shade, texel) =>
    Number.isNaN(shade)
      ? NaN
      : bits.filter((bit) => distanceBetween(bit, centreOf(texel)) < HEAP_GRIDS).length,
  );
  const scattered = score === FULL_MARKS ? 'rind.scattered' : 'rind.clumped';
  return {
    criterion: {
      key: 'rind.scatter',
      label: 'Scatter',
      score,
      weight: standards.scatter.weight,
      group: GROUP,
      measured: tooFew ? ['no rind', 'one piece'][bits.length]! : `R = ${facts.index}`,
      target: tooFew
        ? 'two pieces or more'
        : `${(chance * standards.scatter.full).toFixed(2)} or more (a heap is 0; chance gives ${facts.chance})`,
    },
    advice: 'Use long strokes, and start each dip in a new place. Dabbing makes a heap.',
    maps: [faultMap(face, crowding, (count) => Math.max(0, count - 1) / 2)],
    remark: { topics: [tooFew ? ['rind.none', 'rind.one'][bits.length]! : scattered], facts },
  };
}

function bites({ face, bits, standards }: RindCase, texels: readonly number[]): Finding {
  const biteAt = bitesOf(texels);
  const held = bitesHolding(biteAt, bits);
  const score = mark(held.size / BITES, standards.bites);
  const facts = { held: String(held.size), empty: String(BITES - held.size) };
  return {
    criterion: {
      key: 'rind.bites',
      label: 'Bites with rind',
      score,
      weight: standards.bites.weight,
      group: GROUP,
      measured: `${held.size} of ${BITES}`,
      target: `${Math.ceil(standards.bites.full * BITES)} of ${BITES}`,
    },
    advice: 'Dip again and tap wherever there is none. Each tap leaves one piece.',
    maps: [faultMap(face, biteAt, (bite) => Number(held.has(bite)) - 1)],
    remark: score === FULL_MARKS || bits.length < 2 ? null : { topics: ['rind.missing'], facts },
  };
}

export function judgeRind(rind: RindCase): Finding[] {
  const texels = foodTexels(rind.face.browning);
  return [scatter(rind, texels), bites(rind, texels)];
}
