import { AMOUNT_MAX } from '../../../../src/engine/math/fixed.ts';
import { expectStep } from './support/expect-step.ts';
import { bladeWith, ledgerAt, WASTE_CARRY } from './support/ledger.ts';
import { TARGET } from './support/surfaces.ts';

function expectDip(backend, ledger, mass, waste) {
  const meaning = (texel) => ({
    ...ledgerAt({ load: mass, waste }, texel),
    mask: texel.x === 0 && texel.y === 0 ? 1 : 0,
  });
  return expectStep(backend, 'dip', { surface: TARGET, mass }, meaning, {
    [TARGET]: bladeWith(ledger),
  });
}

export default {
  'wastes what was on the blade, loads it afresh, and masks only the load': async (backend) => {
    await expectDip(backend, { load: 0, waste: 0 }, AMOUNT_MAX, 0);
    await expectDip(backend, { load: 1_234_567, waste: 7_660_002 }, 4321, 8_894_569);
  },

  'stops counting waste at the most that the ledger holds': (backend) => {
    const most = AMOUNT_MAX * WASTE_CARRY;
    return expectDip(backend, { load: 3 * WASTE_CARRY, waste: most - WASTE_CARRY }, 0, most);
  },
};
