import { expect } from 'vitest';

import { GRID_SIZE } from '../../../../src/engine/fields/layout.ts';
import { sum } from '../../../../src/engine/math/scalar.ts';
import { expectStep } from './support/expect-step.ts';
import { lay, OTHER, PLACES, run, SOURCE, TARGET, totalOf, valueAt } from './support/surfaces.ts';
import { cutTo, factors, LARGEST_READING, READING_STEP, readings } from './support/units.ts';

const [RATE, FILM] = [0.1875, 0.3125];
const JOB = {
  surface: TARGET,
  slice: SOURCE,
  plate: OTHER,
  ...factors({ rate: RATE }),
  ...readings({ film: FILM }),
};
const SIDES = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
];

function poolAt(surfaces, x, y) {
  const isFood = valueAt(surfaces[SOURCE], 'mask', x, y) > 0;
  const height = cutTo(READING_STEP, valueAt(surfaces[isFood ? SOURCE : OTHER], 'spread', x, y));
  return { isFood, height, runny: Math.max(0, height - FILM) };
}

/** In whole readings, and no more than one side's share of the room that is left. */
function flow(from, to) {
  if (to.isFood && !from.isFood) return 0;
  const head = from.isFood === to.isFood ? Math.max(0, from.runny - to.runny) : from.runny;
  return cutTo(READING_STEP, Math.min(RATE * head, (LARGEST_READING - to.height) / SIDES.length));
}

export default {
  'runs what is above the film downhill and off the slice, and never up from the plate': (
    backend,
  ) =>
    expectStep(backend, 'level', JOB, ({ x, y }, before) => {
      const here = poolAt(before, x, y);
      let spread = here.height;
      for (const side of SIDES) {
        const [column, row] = [x + side.x, y + side.y];
        if (Math.min(column, row) < 0 || Math.max(column, row) >= GRID_SIZE) continue;
        const there = poolAt(before, column, row);
        spread += flow(there, here) - flow(here, there);
      }
      return { mask: here.isFood ? 1 : 0, spread };
    }),

  'makes and loses no mass, at the fastest rate and with no film': async (backend) => {
    const before = lay(backend);
    const after = await run(backend, 'level', { ...JOB, ...factors({ rate: 0.2 }), film: 0 });
    const mass = sum(PLACES.map(({ x, y }) => poolAt(before, x, y).height));
    expect(totalOf(after[TARGET], 'spread')).toBe(mass);
  },
};
