import { deepestAt, dome, smoothstep } from './support/curves.ts';
import { expectStep, near } from './support/expect-step.ts';
import { TARGET } from './support/surfaces.ts';
import { AMOUNT_STEP, amounts, factors, LARGEST_AMOUNT } from './support/units.ts';

const HEAP = { x: 0.3125, y: 0.375, steepness: 2.25, height: 0.6875, alight: 0.4375 };
/** As a share of the deepest that coals can lie. */
const BOUND = 6e-4;

function expectHeap(backend, stacking) {
  const { seed, deepest, lumpiness } = stacking;
  const job = {
    surface: TARGET,
    stacking: { seed, ...amounts({ deepest }), ...factors({ lumpiness }) },
    ...factors(HEAP),
  };
  return expectStep(backend, 'pour', job, (texel) => {
    const { u, v, mask, spread, heat } = texel;
    const slope = smoothstep(dome(u - HEAP.x, v - HEAP.y, 1 / HEAP.steepness), 0, 1 / 3);
    if (slope === 0 || mask === 0 || spread >= deepest) return {};
    const full = deepestAt(stacking, texel);
    const depth = Math.max(spread, Math.min(spread + full * HEAP.height * slope, full));
    // A level top on a level bed needs no rounding.
    const bound = slope === 1 && lumpiness === 0 ? AMOUNT_STEP : deepest * BOUND;
    return {
      spread: near(depth, bound),
      heat: near(heat + (depth - spread) * HEAP.alight, bound, LARGEST_AMOUNT),
    };
  });
}

export default {
  'adds a flat-topped heap inside the bowl, partly alight, no deeper than coals can lie': (
    backend,
  ) => expectHeap(backend, { seed: 6, deepest: 3, lumpiness: 0 }),

  'lays less in the hollows of a lumpy bed': (backend) =>
    expectHeap(backend, { seed: 6, deepest: 2.5, lumpiness: 0.625 }),
};
