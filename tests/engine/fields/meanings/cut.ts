import { expect } from 'vitest';

import { GRID_SIZE } from '../../../../src/engine/fields/layout.ts';
import { AMOUNT_ONE } from '../../../../src/engine/math/fixed.ts';
import { expectChanges, near } from './support/expect-step.ts';
import { lay, OTHER, run, TARGET, totalOf, valueAt } from './support/surfaces.ts';
import { AMOUNT_STEP, factors, READING_STEP } from './support/units.ts';

const [PIECE, PARTED] = [3, 9];
const LINE = { normalX: 0.6015625, normalY: -0.796875, offset: -11.25 };
const [SHED, SQUEEZED, REACH_TEXELS] = [0.75, 0.375, 16];
const JOB = {
  surface: TARGET,
  beneath: OTHER,
  piece: PIECE,
  parted: PARTED,
  ...factors({ ...LINE, shed: SHED, squeezed: SQUEEZED, steepness: 1 / REACH_TEXELS }),
  mirrorX: 1,
  mirrorY: 0,
};
/** The piece is the left three quarters. */
const PIECES = { damage: ({ x }) => (x < 96 ? PIECE : PIECE + 1) / AMOUNT_ONE };

const aheadOf = ({ x, y }) => x * LINE.normalX + y * LINE.normalY - LINE.offset;
const clearOf = (place) => Math.max(0, Math.abs(aheadOf(place)) - 0.5);
function lostAt({ x, y }, words) {
  const clear = clearOf({ x, y });
  const share = clear === 0 ? SHED : SQUEEZED * Math.max(0, 1 - clear / REACH_TEXELS);
  return x < 96 ? share * valueAt(words, 'dryness', x, y) : 0;
}

export default {
  async 'numbers and parts one piece along the line, and spills what it sheds and squeezes'(
    backend,
  ) {
    const before = lay(backend, { [TARGET]: PIECES, [OTHER]: { spread: 0.5 } });
    const bound = 3 * READING_STEP;
    expectChanges(before, await run(backend, 'cut', JOB), {
      [TARGET]: (texel) =>
        texel.x >= 96
          ? {}
          : {
              damage: (aheadOf(texel) > 0 ? PARTED : PIECE) / AMOUNT_ONE,
              mask: near(Math.min(texel.mask, clearOf(texel) / GRID_SIZE), AMOUNT_STEP),
              dryness: near(texel.dryness - lostAt(texel, before[TARGET]), bound),
            },
      [OTHER]: ({ x, y }) => ({
        spread: near(0.5 + lostAt({ x: GRID_SIZE - 1 - x, y }, before[TARGET]), bound),
      }),
    });
  },

  async 'makes and loses no mass, even where the spill is full'(backend) {
    const massOf = (words) => totalOf(words[TARGET], 'flesh') + totalOf(words[OTHER], 'spill');
    const before = lay(backend, { [TARGET]: PIECES });
    const after = await run(backend, 'cut', JOB);
    expect(totalOf(after[OTHER], 'spill')).toBeGreaterThan(totalOf(before[OTHER], 'spill'));
    expect(massOf(after)).toBe(massOf(before));
  },
};
