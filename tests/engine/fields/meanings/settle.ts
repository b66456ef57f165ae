import { expectChanges } from './support/expect-step.ts';
import { lay, OTHER, run, SOURCE, TARGET, valueAt } from './support/surfaces.ts';

export default {
  'gives the slice the levelled spread inside the mask, and the plate the rest': async (
    backend,
  ) => {
    const before = lay(backend);
    const slice = { surface: TARGET, source: SOURCE, onFood: 1 };
    const plate = { surface: OTHER, source: SOURCE, onFood: 0 };
    const after = await run(backend, 'settle', slice, plate);
    const scratch = (name, { x, y }) => valueAt(before[SOURCE], name, x, y);
    expectChanges(before, after, {
      [TARGET]: (texel) => ({ spread: scratch('mask', texel) > 0 ? scratch('spread', texel) : 0 }),
      [OTHER]: (texel) => ({ spread: scratch('mask', texel) > 0 ? 0 : scratch('spread', texel) }),
    });
  },
};
