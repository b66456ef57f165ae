// What holds across kernels. What each one means is in meanings/.
import { describe, expect, test } from 'vitest';

import { FIELD_NAMES, fieldOf, FIELDS } from '../../../src/engine/fields/layout.ts';
import { isReduction, KERNEL_NAMES } from '../../../src/engine/fields/ops.ts';
import { INPUT_MODES, inputsFor } from '../../../src/engine/fields/parity/inputs.ts';
import { parityOp } from '../../../src/engine/fields/parity/parity.ts';
import { mirror } from '../../support/backends.ts';
import { cookBy, load, planFor, toastFor } from '../../support/cooking.ts';
import { countDiffering } from './meanings/support/surfaces.ts';

function filled(mode) {
  const backend = mirror(3);
  const inputs = inputsFor(3, mode);
  for (let surface = 0; surface < backend.capacity; surface++)
    backend.write(surface, inputs.surface());
  return { backend, inputs };
}

const surfaceOf = async (backend, surface = 0) => (await backend.read([surface]))[0];

describe.each(INPUT_MODES)('on %s inputs', (mode) => {
  test.each(KERNEL_NAMES)(
    '%s keeps every field in range and other surfaces untouched',
    async (kernel) => {
      const { backend, inputs } = filled(mode);
      const bystander = await surfaceOf(backend, 2);
      const op = parityOp(kernel, inputs, [0], 1);
      if (isReduction(op)) backend.probe(op.kernel, op.jobs);
      else backend.run(op);
      const words = await surfaceOf(backend);
      for (const name of FIELD_NAMES)
        expect(Math.max(...fieldOf(words, name)), name).toBeLessThanOrEqual(FIELDS[name].max);
      expect(countDiffering(await surfaceOf(backend, 2), bystander)).toBe(0);
    },
  );
});

test('toasting leaves nothing outside the mask, and browns all that is inside', async () => {
  const { cook, kitchen } = await cookBy(planFor(1), [load('white'), toastFor(30)]);
  for (const words of await cook.backend.read(kitchen.items[0].faces)) {
    const mask = fieldOf(words, 'mask');
    for (const name of FIELD_NAMES)
      expect(
        fieldOf(words, name).some((word, texel) => word > 0 && mask[texel] === 0),
        name,
      ).toBe(false);
    expect(fieldOf(words, 'browning').every((word, texel) => word > 0 || mask[texel] === 0)).toBe(
      true,
    );
  }
});
