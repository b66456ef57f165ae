import { layerOf } from '../../../../src/engine/fields/layout.ts';
import { dome, noise, smoothstep, stray } from './support/curves.ts';
import { expectStep, near } from './support/expect-step.ts';
import { TARGET } from './support/surfaces.ts';
import { amounts, factors } from './support/units.ts';

const SEED = 404;
const BLOTCHES = 9;
const RAGGEDNESS = 0.3;
/** As a share of the amount. */
const BOUND = 6e-4;

function expectSplash(backend, name, masked, disc, { amount, ceiling }) {
  const counts = { surface: TARGET, field: layerOf(name), masked, seed: SEED };
  const job = { ...counts, ...factors(disc), ...amounts({ amount, ceiling }) };
  return expectStep(backend, 'splash', job, (texel) => {
    const { u, v, mask } = texel;
    const strength = smoothstep(dome(u - disc.x, v - disc.y, 1 / disc.steepness), 0, 1 / 2);
    if (strength === 0 || (masked && mask === 0) || texel[name] >= ceiling) return {};
    const ragged = stray(noise(SEED, u * BLOTCHES, v * BLOTCHES), RAGGEDNESS);
    return { [name]: near(texel[name] + amount * strength * ragged, amount * BOUND, ceiling) };
  });
}

export default {
  'raises one field in a ragged disc, as far as the ceiling, and lowers nothing': (backend) =>
    expectSplash(
      backend,
      'spread',
      0,
      { x: 0.3125, y: 0.75, steepness: 2.5 },
      { amount: 1.5, ceiling: 3.25 },
    ),

  'leaves what is off the food alone when it is masked': (backend) =>
    expectSplash(
      backend,
      'damage',
      1,
      { x: 0.875, y: 0.25, steepness: 3 },
      { amount: 0.25, ceiling: 1 },
    ),
};
