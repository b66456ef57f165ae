import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

import { DEFAULT_TUNING } from '../../src/content/tuning.ts';
import {
  FIELD_NAMES,
  fieldOf,
  FIELDS,
  GRID_SIZE,
  SURFACE_WORDS,
} from '../../src/engine/fields/layout.ts';
import { AMOUNT_ONE, FACTOR_ONE } from '../../src/engine/math/fixed.ts';
import { depthInside } from '../../src/engine/math/geometry.ts';
import { sum } from '../../src/engine/math/scalar.ts';
import { perform } from '../../src/measures/measure.ts';
import { foodOf, outlinesOf } from '../../src/sim/items/item.ts';
import { strokeCommands } from '../../src/stations/knife/bot/strokes.ts';
import {
  dipAt,
  faceSummary,
  knifeBench,
  knifeIn,
  massesOf,
  pass,
  sliceIn,
} from '../../src/stations/knife/measures/bench.ts';
import { SPREADS } from '../../src/stations/knife/spreads.ts';
import { knifeAngle, knifeMove, SCRAPE_ANGLE } from '../../src/stations/knife/state.ts';
import { mirror, realGpu } from '../support/backends.ts';
import { cookBy, load, putBack, toastFor, usualPlan, verdictOf } from '../support/cooking.ts';

const gpu = await realGpu();
const bench = (toast, spread, backend = mirror()) =>
  knifeBench({ backend, tuning: DEFAULT_TUNING }, toast, [spread].flat());
const press = (down) => ({ type: 'knife.press', down });
const dip = [{ type: 'knife.dip' }, 0.7];

const place = fc.oneof(
  { weight: 5, arbitrary: fc.double({ min: -0.2, max: 1.2, noNaN: true }) },
  fc.constantFrom(-1e9, 1e9),
);
const anyStep = fc.oneof(
  { weight: 6, arbitrary: fc.record({ x: place, y: place }).map(knifeMove) },
  { weight: 2, arbitrary: fc.constantFrom(press(true), press(true), press(false)) },
  fc.nat(100).map((steps) => ({ type: 'knife.angle', steps })),
  fc.constant({ type: 'knife.dip' }),
);

async function worked(spread, steps, backend?) {
  const cook = await bench('fresh', spread, backend);
  await dipAt(cook, 0.1);
  for (const command of [press(true), ...steps])
    await perform(cook, [command], /dip|jar/.test(command.type) ? 37 : 2);
  return cook;
}

describe('under random strokes', () => {
  const steps = fc.array(anyStep, { minLength: 25, maxLength: 40 });

  test.each(Object.keys(SPREADS))(
    '%s is conserved exactly, and stays in range and inside the mask',
    (spread) =>
      fc.assert(
        fc.asyncProperty(steps, async (commands) => {
          const cook = await worked(spread, commands);
          const [knife, slice] = [knifeIn(cook), sliceIn(cook)];
          expect(sum(Object.values(await massesOf(cook)))).toBe(knife.dipped);

          const spills = knife.spills.map(({ surface }) => surface);
          const [face, ...plates] = await cook.backend.read([slice.faces[0], ...spills]);
          const mask = fieldOf(face, 'mask');
          for (const name of FIELD_NAMES) {
            expect(
              fieldOf(face, name).every(
                (word, texel) => word <= (mask[texel] > 0 ? FIELDS[name].max : 0),
              ),
              name,
            ).toBe(true);
          }
          for (const plate of plates)
            expect(
              fieldOf(plate, 'spread').every((word, texel) => word === 0 || mask[texel] === 0),
            ).toBe(true);
          const [outline] = outlinesOf(slice, foodOf(slice, cook));
          expect(slice.bits.filter((bit) => depthInside(outline, bit) <= 0)).toEqual([]);
        }),
        { seed: 1, numRuns: 2 },
      ),
  );

  test.each(['honey', 'fridge_butter'])('%s gives the same hash on the GPU', async (spread) => {
    const [commands] = fc.sample(steps, { seed: 2, numRuns: 1 });
    expect(await (await worked(spread, commands, gpu)).hash()).toBe(
      await (await worked(spread, commands)).hash(),
    );
  });

  test('three spreads in any order are conserved exactly, and give the same hash on the GPU', async () => {
    const spreads = ['soft_butter', 'honey', 'marmalade'];
    const commands = fc
      .sample(steps, { seed: 3, numRuns: 5 })
      .flatMap((some, turn) => [
        { type: 'knife.jar', spread: spreads[turn % 3] },
        knifeAngle(0.2),
        ...some,
      ]);
    const cook = await worked(spreads, commands);
    expect(sliceIn(cook).coats).toHaveLength(3);
    expect(sum(Object.values(await massesOf(cook)))).toBe(knifeIn(cook).dipped);
    expect(await (await worked(spreads, commands, gpu)).hash()).toBe(await cook.hash());
  });
});

describe('odd strokes are harmless', () => {
  async function laidBy(from, to, step = 100) {
    const cook = await bench('cold', 'jam');
    await dipAt(cook, 0.3);
    await perform(cook, strokeCommands(from, to, step));
    expect((await faceSummary(cook, 'damage')).highest).toBe(0);
    return (await massesOf(cook)).slice;
  }

  test('one far off the slice lays nothing', async () => {
    expect(await laidBy({ x: -8, y: 7 }, { x: 8, y: 6 })).toBe(0);
  });

  test('one of no length is a single dab', async () => {
    const dab = await laidBy({ x: 0.5, y: 0.5 }, { x: 0.5, y: 0.5 });
    expect(dab).toBeGreaterThan(0);
    expect(dab).toBeLessThan(0.1 * (await laidBy({ x: 0, y: 0.5 }, { x: 1, y: 0.5 })));
  });

  test('one across the whole screen in a tick lays what a slow one does', async () => {
    expect(
      (await laidBy({ x: -8, y: 0.5 }, { x: 8, y: 0.5 })) /
        (await laidBy({ x: -0.25, y: 0.5 }, { x: 1.25, y: 0.5 }, 0.01)),
    ).toBeCloseTo(1, 2);
  });
});

test('levelling is the same in every direction', async () => {
  const backend = mirror(3);
  const words = new Uint32Array(SURFACE_WORDS);
  fieldOf(words, 'mask').fill(AMOUNT_ONE);
  for (const [x, y] of [
    [63, 63],
    [63, 64],
    [64, 63],
    [64, 64],
  ])
    fieldOf(words, 'spread')[y * GRID_SIZE + x] = 3 * AMOUNT_ONE;
  backend.write(0, words);
  for (let round = 0; round < 20; round++) {
    backend.run({
      kernel: 'level',
      jobs: [{ surface: 2, slice: 0, plate: 1, rate: Math.round(FACTOR_ONE / 5), film: 100 }],
    });
    backend.run({ kernel: 'settle', jobs: [{ surface: 0, source: 2, onFood: 1 }] });
  }
  const spread = fieldOf((await backend.read([0]))[0], 'spread');
  expect(Math.max(...spread)).toBeLessThan(AMOUNT_ONE / 2);
  expect(
    spread.every(
      (word, texel) =>
        word === spread[(texel % GRID_SIZE) * GRID_SIZE + (texel >> 7)] &&
        word === spread.at(-1 - texel),
    ),
  ).toBe(true);
});

describe('after a thick pass and five seconds', () => {
  async function massesAfter(toast, spread) {
    const cook = await bench(toast, spread);
    await dipAt(cook, 0.15);
    await perform(cook, pass(), 300);
    return { ...(await massesOf(cook)), soaked: (await faceSummary(cook, 'soaked')).mean };
  }

  test('honey has run off the edge, and marmalade has not', async () => {
    expect((await massesAfter('cold', 'honey')).plate).toBeGreaterThan(0);
    expect((await massesAfter('cold', 'marmalade')).plate).toBe(0);
  });

  test('butter has melted into warm toast, and not into cold', async () => {
    expect((await massesAfter('fresh', 'soft_butter')).soaked).toBeGreaterThan(0.01);
    expect((await massesAfter('cold', 'soft_butter')).soaked).toBe(0);
  });
});

test('fridge butter can be spread for half a minute, and then not at any angle', async () => {
  const { cook, andThen } = await cookBy(usualPlan(5), [load('wholemeal'), toastFor(14), 25]);
  expect(knifeIn(cook).yieldAngle).toBeLessThan(SCRAPE_ANGLE);
  await andThen([30]);
  expect(knifeIn(cook).yieldAngle).toBeGreaterThan(SCRAPE_ANGLE);
});

test('spread toast cannot go back in, and a new slice comes with a clean blade', async () => {
  const { cook, refusals, andThen } = await cookBy(usualPlan(8), [
    load('white'),
    toastFor(1),
    dip,
    pass(),
    putBack,
  ]);
  expect(refusals()).toEqual([expect.stringMatching(/topping|spread|butter/i)]);
  expect(sliceIn(cook).bits.length).toBeGreaterThan(4);
  await andThen([load('white')]);
  expect(await massesOf(cook)).toEqual({ slice: 0, plate: 0, blade: 0, waste: 0 });
  expect(knifeIn(cook)).toMatchObject({ dipped: 0, rind: { onBlade: 0 } });
  expect(sliceIn(cook).bits).toEqual([]);
});

test('on the drawer day nothing can be done until a piece is taken', async () => {
  const take = (piece) => ({ type: 'knife.take', piece });
  const steps = [
    dip,
    take('fork'),
    { type: 'knife.drawer', open: true },
    take('toString'),
    take('teaspoon'),
  ];
  const { cook, refusals } = await cookBy(usualPlan(7), steps);
  expect(refusals()).toEqual([
    'Find something to spread with first.',
    'The drawer is shut.',
    'That is not in the drawer.',
  ]);
  expect(knifeIn(cook)).toMatchObject({ tool: 'teaspoon', drawerOpen: false });
});

describe('the judge of rind', () => {
  const toast = [load('white'), toastFor(13.3)];
  const tap = strokeCommands({ x: 0.5, y: 0.5 }, { x: 0.5, y: 0.5 });

  test.each([
    ['no rind', [], /no rind/i],
    ['one piece', [dip, tap], /One piece|single piece/],
  ])('has a defined mark and a fitting line for %s', async (measured, steps, line) => {
    const { by, lines, score } = await verdictOf(usualPlan(8), [...toast, ...steps]);
    expect(by['rind.scatter']).toMatchObject({ score: 0, measured });
    expect(score).toBeLessThan(5);
    expect(lines.join(' ')).toMatch(line);
  });

  test('quotes R, and the R of chance on that slice, which is above 1', async () => {
    const { by } = await verdictOf(usualPlan(8), [...toast, knifeAngle(0.3), dip, pass()]);
    expect(by['rind.scatter'].measured).toMatch(/^R = \d\.\d\d$/);
    expect(Number(/chance gives ([\d.]+)/.exec(by['rind.scatter'].target)[1])).toBeCloseTo(1.18, 1);
  });
});
