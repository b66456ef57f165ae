import { MOST_PIECES } from '../../../../src/engine/fields/layout.ts';
import { AMOUNT_MAX, AMOUNT_ONE, factorOf } from '../../../../src/engine/math/fixed.ts';
import { expectStep, near } from './support/expect-step.ts';
import { SOURCE, TARGET, valueAt } from './support/surfaces.ts';
import { AMOUNT_STEP } from './support/units.ts';

const PACES = Array.from({ length: MOST_PIECES }, (_, number) => number / 32);
const JOB = { surface: TARGET, source: SOURCE, paces: PACES.map(factorOf) };
const numberAt = ({ x, y }) => (x >> 4) + 8 * (y >> 4);

export default {
  'takes the mask of the pieces, and scales the heat inside it by the pace of each': (backend) =>
    expectStep(
      backend,
      'piecewise',
      JOB,
      (texel, before) => {
        const mask = valueAt(before[SOURCE], 'mask', texel.x, texel.y);
        const heat = near(
          texel.heat * PACES[numberAt(texel)],
          AMOUNT_STEP,
          AMOUNT_MAX / AMOUNT_ONE,
        );
        return { mask, heat: mask > 0 ? heat : 0 };
      },
      { [SOURCE]: { damage: (place) => numberAt(place) / AMOUNT_ONE } },
    ),
};
