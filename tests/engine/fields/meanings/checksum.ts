import { expect } from 'vitest';

import { BROWNING, fieldOf, layerOf, TEXELS } from '../../../../src/engine/fields/layout.ts';
import { scramble } from '../../../../src/engine/math/hash.ts';
import { randomStream } from '../../../../src/engine/math/random.ts';
import { sum } from '../../../../src/engine/math/scalar.ts';
import { lay, probe, SOURCE, TARGET } from './support/surfaces.ts';

const JOB = { surface: TARGET, field: BROWNING };
const GOLDEN_RATIO = 0x9e3779b9;

/** Recorded checkpoints hold these bits, so the hash itself is part of the meaning. */
function checksumOf(field) {
  const mix = (word, index) =>
    scramble(Math.imul(word, Math.imul(2 * index + 1, GOLDEN_RATIO)) >>> 0);
  const once = Array.from(field, mix);
  return { first: sum(once) % 2 ** 32, second: sum(once.map(mix)) % 2 ** 32 };
}

export default {
  'sums every word of one field, hashed with its place once and twice': async (backend) => {
    const surfaces = lay(backend);
    expect(
      await probe(backend, 'checksum', JOB, { surface: SOURCE, field: layerOf('heat') }),
    ).toEqual([
      checksumOf(fieldOf(surfaces[TARGET], 'browning')),
      checksumOf(fieldOf(surfaces[SOURCE], 'heat')),
    ]);
  },

  'is zero for an empty field, whatever the others hold': async (backend) => {
    lay(backend, { [TARGET]: { browning: 0 } });
    expect(await probe(backend, 'checksum', JOB)).toEqual([{ first: 0, second: 0 }]);
  },

  'notices one unit in any word, and two words changing places': async (backend) => {
    const words = lay(backend, { [TARGET]: { browning: ({ index }) => index / TEXELS } })[TARGET];
    const checksumWith = (changed) => {
      backend.write(TARGET, changed);
      return probe(backend, 'checksum', JOB);
    };
    const original = await checksumWith(words);
    const random = randomStream(1, 'words');
    for (const texel of [
      0,
      TEXELS - 2,
      ...Array.from({ length: 10 }, () => random.whole(0, TEXELS - 2)),
    ]) {
      const at = BROWNING * TEXELS + texel;
      expect(await checksumWith(words.with(at, words[at] + 1))).not.toEqual(original);
      expect(await checksumWith(words.with(at, words[at + 1]).with(at + 1, words[at]))).not.toEqual(
        original,
      );
    }
  },
};
