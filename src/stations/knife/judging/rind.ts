import { TEXELS } from '../../../engine/fields/layout.ts';
import { clarkEvansIndex } from '../../../engine/math/clark-evans.ts';
import { distanceBetween, type Point } from '../../../engine/math/geometry.ts';
import { progress } from '../../../engine/math/scalar.ts';
import { type Face, faultMap } from '../../../scoring/face.ts';
import type { Finding } from '../../../scoring/finding.ts';
import { centreOf, chanceIndex, foodTexels } from '../../../scoring/scatter.ts';
import { tally } from '../../../scoring/tally.ts';
import { ADVICE } from '../advice.ts';
import type { Standards } from '../tuning.ts';
import { BITES, bitesHolding, bitesOf } from './bites.ts';

interface RindCase {
  readonly face: Face;
  readonly bits: readonly Point[];
  readonly standards: Standards['rind'];
}

const GROUP = 'THE RIND';
const CHANCE_TRIALS = 300;
/** On the map, a spot with several bits within this many grid widths is a heap. */
const HEAP_GRIDS = 0.07;
/** Fewer bits than this earn only a part of the marks for how they lie. */
const A_SCATTERING = 6;
/** By the count of bits, where that is too low to have a scatter. */
const TOO_FEW = [
  { measured: 'no rind', topic: 'rind.none' },
  { measured: 'one piece', topic: 'rind.one' },
];

function scatter({ face, bits, standards }: RindCase, texels: readonly number[]): Finding {
  const few = TOO_FEW[bits.length];
  const index = clarkEvansIndex(bits, texels.length / TEXELS);
  const chance = few ? 1 : chanceIndex(texels, bits.length, CHANCE_TRIALS);
  const enough = progress(bits.length, 1, A_SCATTERING);
  const clumped = enough === 1 ? 'rind.clumped' : undefined;
  const facts = { index: index.toFixed(2), chance: chance.toFixed(2), count: String(bits.length) };
  const crowding = face.browning.map((shade, texel) =>
    Number.isNaN(shade)
      ? NaN
      : bits.filter((bit) => distanceBetween(bit, centreOf(texel)) < HEAP_GRIDS).length,
  );
  return tally({
    key: 'rind.scatter',
    role: 'evenness',
    label: 'Scatter',
    group: GROUP,
    value: few ? 0 : enough * Math.min(index / chance, standards.scatter.full),
    marking: standards.scatter,
    measured: few?.measured ?? `R = ${facts.index}`,
    target: few
      ? 'two pieces or more'
      : `${(chance * standards.scatter.full).toFixed(2)} or more (a heap is 0; chance gives ${facts.chance})`,
    advice: enough === 1 ? ADVICE.heaped : ADVICE.rindless,
    fault: few?.topic ?? clumped,
    praise: few?.topic ?? 'rind.scattered',
    facts,
    maps: [faultMap(face, crowding, (count) => Math.max(0, count - 1) / 2)],
  });
}

function bites({ face, bits, standards }: RindCase, texels: readonly number[]): Finding {
  const biteAt = bitesOf(texels);
  const held = bitesHolding(biteAt, bits);
  return tally({
    key: 'rind.bites',
    role: 'presence',
    label: 'Bites with rind',
    group: GROUP,
    value: held.size / BITES,
    marking: standards.bites,
    measured: `${held.size} of ${BITES}`,
    target: `${Math.ceil(standards.bites.full * BITES)} of ${BITES}`,
    advice: ADVICE.rindless,
    fault: TOO_FEW[bits.length] ? undefined : 'rind.missing',
    facts: { held: String(held.size), empty: String(BITES - held.size) },
    maps: [faultMap(face, biteAt, (bite) => Number(held.has(bite)) - 1)],
  });
}

export function judgeRind(rind: RindCase): Finding[] {
  const texels = foodTexels(rind.face.browning);
  return [scatter(rind, texels), bites(rind, texels)];
}
