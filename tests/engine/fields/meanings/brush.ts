import { AMOUNT_MAX, READING_MAX, READING_ONE } from '../../../../src/engine/math/fixed.ts';
import { clamp, progress, sum } from '../../../../src/engine/math/scalar.ts';
import { dome, noise, smoothstep, stray } from './support/curves.ts';
import { expectChanges, near } from './support/expect-step.ts';
import { bladeWith, ledgerAt } from './support/ledger.ts';
import { lay, OTHER, PLACES, run, TARGET, valueAt } from './support/surfaces.ts';
import {
  amounts,
  cutTo,
  factors,
  LARGEST_READING,
  READING_STEP,
  readings,
} from './support/units.ts';

const SEED = 78;
const WASTE = 130_000;
const FURROWS = {
  furrowAt: 40.25,
  furrowPerColumn: 0.3125,
  furrowPerRow: -0.21875,
  furrowDepth: 0.625,
};
const HARM = { tear: 0.125, crush: 0.03125, lift: 0.1875, liftFloor: 0.4375, gouge: 0.25 };
const DAB = {
  x: 60.25,
  y: 70.625,
  reach: 32,
  thickness: 1.25,
  flow: 0.75,
  load: AMOUNT_MAX,
  capacity: AMOUNT_MAX,
};
const DABS_TO_EMPTY = 4;

function dabbed({ x, y, reach, thickness, flow, load }, texel) {
  const contact = smoothstep(dome(texel.x - x, texel.y - y, reach), 0, 1 / 3);
  if (contact === 0 || texel.mask === 0 || texel.y === 0) return {};
  const { furrowAt, furrowPerColumn, furrowPerRow, furrowDepth } = FURROWS;
  const furrow = noise(SEED, furrowAt + texel.x * furrowPerColumn + texel.y * furrowPerRow, 0);
  const ration =
    Math.min(Math.floor(load / DABS_TO_EMPTY / (2 * reach + 1) ** 2), READING_MAX) * READING_STEP;
  const wanted = Math.min(thickness * stray(furrow, furrowDepth), LARGEST_READING);
  const bite = 3 * furrow ** 2 * contact;
  const isDragging = ration > 0 || texel.spread >= READING_STEP;
  const harm =
    HARM.crush + (isDragging ? HARM.tear : 0) + HARM.gouge * progress(texel.browning, 0.75, 0.25);
  const scraped = clamp(texel.browning - HARM.liftFloor, 0, HARM.lift * bite);
  // The contact is rounded only on the rim.
  const bound = contact < 1 ? 3e-3 : 6e-4;
  return {
    spread: near(texel.spread + contact * Math.min(flow * (wanted - texel.spread), ration), bound),
    browning: near(texel.browning - scraped, bound / 2),
    damage: near(texel.damage + harm * bite, bound, 1),
  };
}

const massOn = (words) =>
  sum(PLACES.map(({ x, y }) => cutTo(READING_STEP, valueAt(words, 'spread', x, y)))) * READING_ONE;

/** Holds the food to `dabbed`, and the ledger to exactly the mass that moved. */
async function expectDab(backend, changes, food = {}) {
  const dab = { ...DAB, ...changes };
  const { x, y, reach, thickness, flow, load, capacity } = dab;
  const before = lay(backend, { [TARGET]: food, [OTHER]: bladeWith({ load, waste: WASTE }) });
  const counts = { surface: TARGET, blade: OTHER, capacity, reach, seed: SEED };
  const job = {
    ...counts,
    ...factors({ x, y, flow, ...FURROWS }),
    ...readings({ thickness }),
    ...amounts(HARM),
  };
  const after = await run(backend, 'brush', job);
  const carried = load + massOn(before[TARGET]) - massOn(after[TARGET]);
  const ledger = {
    load: Math.min(carried, capacity),
    waste: WASTE + Math.max(0, carried - capacity),
  };
  expectChanges(before, after, {
    [TARGET]: (texel) => dabbed(dab, texel),
    [OTHER]: (texel) => ledgerAt(ledger, texel),
  });
}

export default {
  'draws spread toward a furrowed thickness, scrapes and harms the crumb, and loses no mass':
    async (backend) => {
      await expectDab(backend, { load: AMOUNT_MAX >>> 1 });
      await expectDab(backend, { reach: 5, thickness: 3.75 });
      await expectDab(
        backend,
        { reach: 1, x: 60.875, y: 70.875, thickness: 3.75, flow: 1 },
        { mask: 1, spread: 0 },
      );
    },

  'tears only where there is spread to drag, on the food or on the blade': async (backend) => {
    const leastRation = DABS_TO_EMPTY * (2 * DAB.reach + 1) ** 2;
    for (const load of [leastRation - 1, leastRation]) await expectDab(backend, { load });
  },

  'drops as waste what it lifts and cannot hold': (backend) =>
    expectDab(backend, { thickness: 0, load: 90_000, capacity: 100_000 }),

  'stops at the edges of the grid, and short of the bottom row': async (backend) => {
    await expectDab(backend, { x: -2.75, y: 3.5, reach: 13 });
    await expectDab(backend, { x: 121.875, y: 124.125, reach: 13 });
  },
};
