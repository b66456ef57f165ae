import { lerp } from '../../../../src/engine/math/scalar.ts';
import { noise, smoothstep, stray, triangle } from './support/curves.ts';
import { expectStep, near } from './support/expect-step.ts';
import { TARGET } from './support/surfaces.ts';
import { factors, LARGEST_FACTOR } from './support/units.ts';

const COUNTS = { surface: TARGET, seed: 0xfedcba98, bands: 5, blotches: 7 };
const EVEN = { strength: 1.25, bandDepth: 0, blotchDepth: 0, lip: 1, pastLip: 0 };
const FADE_HEIGHT = 1 / 8;
/** As a share of the strength. */
const BOUND = 5e-4;

function expectPattern(backend, pattern) {
  const { seed, bands, blotches } = COUNTS;
  const { strength, bandDepth, blotchDepth, lip, pastLip } = pattern;
  return expectStep(backend, 'emit', { ...COUNTS, ...factors(pattern) }, ({ u, v }) => {
    const heat =
      strength *
      stray(smoothstep(triangle(v * bands)), bandDepth) *
      stray(noise(seed, u * blotches, v * blotches), blotchDepth) *
      lerp(1, pastLip, smoothstep(v, lip, lip + FADE_HEIGHT));
    return { heat: near(heat, strength * BOUND, LARGEST_FACTOR) };
  });
}

export default {
  'gives just its strength everywhere when it has no pattern': (backend) =>
    expectStep(backend, 'emit', { ...COUNTS, ...factors(EVEN) }, () => ({ heat: EVEN.strength })),

  'scales its strength by hot rows, by blotches, and by a fade above the lip': (backend) =>
    expectPattern(backend, {
      ...EVEN,
      bandDepth: 0.375,
      blotchDepth: 0.625,
      lip: 0.6875,
      pastLip: 0.25,
    }),

  'stops at the most that a field holds': (backend) =>
    expectPattern(backend, { ...EVEN, strength: 3.5, bandDepth: 0.75, blotchDepth: 0.5 }),
};
