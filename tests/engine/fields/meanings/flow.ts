import { expect } from 'vitest';

import { fieldOf, GRID_SIZE } from '../../../../src/engine/fields/layout.ts';
import { flowOps } from '../../../../src/sim/items/film.ts';
import { expectStep, near } from './support/expect-step.ts';
import { lay, TARGET, totalOf, valueAt } from './support/surfaces.ts';
import { amounts, FACTOR_STEP, factors, LARGEST_AMOUNT } from './support/units.ts';

const [MOBILITY, DROP, STRIDE, FASTEST] = [0.25, 0.125, 3, 1 / 3];
const JOB = {
  surface: TARGET,
  stride: STRIDE,
  ...factors({ mobility: MOBILITY }),
  ...amounts({ drop: DROP }),
};
const STEPS = 8;

function poolAt(words, field, x, y) {
  const isOpen = Math.min(x, y) >= 0 && Math.max(x, y) < GRID_SIZE;
  if (!isOpen || valueAt(words, 'mask', x, y) === 0) return null;
  const depth = valueAt(words, field, x, y);
  return { depth, runny: Math.max(0, depth - valueAt(words, 'firm', x, y)) };
}

/** No more than half of what can run, or of the room that there is for it. */
function downhill(from, to, drop) {
  const head = Math.max(0, from.depth - to.depth + drop);
  const pace = Math.min(MOBILITY * from.runny ** 3, FASTEST);
  return Math.min(pace * head, from.runny / 2, (LARGEST_AMOUNT - to.depth) / 2);
}

const forward = (first, second) =>
  first && second ? downhill(first, second, DROP) - downhill(second, first, -DROP) : 0;

function expectHalf(backend, back, alongY) {
  const [from, to] = back ? ['soaked', 'spread'] : ['spread', 'soaked'];
  return expectStep(backend, 'flow', { ...JOB, back, alongY }, (texel, before) => {
    const [behind, own, ahead] = [-STRIDE, 0, STRIDE].map((shift) =>
      poolAt(before[TARGET], from, texel.x + (1 - alongY) * shift, texel.y + alongY * shift),
    );
    const depth = texel[from] + forward(behind, own) - forward(own, ahead);
    return { [to]: near(depth, 32 * FACTOR_STEP) };
  });
}

async function flowed(backend, start) {
  const before = lay(backend, { [TARGET]: start })[TARGET];
  for (let step = 0; step < STEPS; step++)
    for (const op of flowOps(TARGET, { mobility: 1024, tilt: { x: 0.2, y: -0.1 } }, step))
      backend.run(op);
  const [after] = await backend.read([TARGET]);
  return { before, after };
}

export default {
  'runs downhill along rows with the cube of the runny depth, and not past the rim': (backend) =>
    expectHalf(backend, 0, 0),

  'does the same along columns, and writes the depth back': (backend) => expectHalf(backend, 1, 1),

  'makes and loses no mass, however fast and steep': async (backend) => {
    const { before, after } = await flowed(backend, {});
    expect(fieldOf(after, 'depth')).not.toEqual(fieldOf(before, 'depth'));
    expect(totalOf(after, 'depth')).toBe(totalOf(before, 'depth'));
  },

  'moves nothing that has set': async (backend) => {
    const depth = ({ u, v }) => u * v;
    const { before, after } = await flowed(backend, { depth, firm: depth });
    expect(fieldOf(after, 'depth')).toEqual(fieldOf(before, 'depth'));
  },
};
