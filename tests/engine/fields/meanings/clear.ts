import { FIELD_NAMES } from '../../../../src/engine/fields/layout.ts';
import { expectChanges } from './support/expect-step.ts';
import { lay, OTHER, run, TARGET } from './support/surfaces.ts';

const EMPTY = Object.fromEntries(FIELD_NAMES.map((name) => [name, 0]));

export default {
  'empties every field of the surfaces that it is given, and of no other': async (backend) => {
    const before = lay(backend);
    const after = await run(backend, 'clear', { surface: TARGET }, { surface: OTHER });
    expectChanges(before, after, { [TARGET]: () => EMPTY, [OTHER]: () => EMPTY });
  },
};
