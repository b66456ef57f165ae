import { describe, expect, test } from 'vitest';

import { play } from '../../src/bots/bots.ts';
import { fieldOf, GRID_SIZE, MOST_PIECES, TEXELS } from '../../src/engine/fields/layout.ts';
import { areaOf } from '../../src/engine/math/polygon.ts';
import { randomStream } from '../../src/engine/math/random.ts';
import { mean, sum } from '../../src/engine/math/scalar.ts';
import { corePeak } from '../../src/sim/items/inside.ts';
import { foodOf } from '../../src/sim/items/item.ts';
import { surfacesOf } from '../../src/sim/surfaces.ts';
import { totalIn } from '../../src/stations/board/measures/bench.ts';
import { mirror } from '../support/backends.ts';
import { choppingDay, cutsAt, evenDice, every, friedFor, line, SAWN } from '../support/chopping.ts';
import { carry, cookBy, planFor, toastFor, usualPlan } from '../support/cooking.ts';
import { massError, surfacesHeld } from '../support/ledgers/board.ts';
import { OPEN_PLAN, take } from '../support/pantry.ts';
import { recipeDay } from '../support/recipes.ts';

const chop = (food, steps, ...verbs) => cookBy(usualPlan(choppingDay(food, {}, ...verbs)), steps);
const kindsOf = ({ events }) => events.map(({ kind }) => kind);
const piecesIn = ({ kitchen }) => kitchen.items[0].chopped?.pieces ?? [];

/** The size of each island of a mask. */
function islandsOf(mask) {
  const left = new Set([...mask.keys()].filter((texel) => mask[texel] > 0));
  return [...left].flatMap((first) => {
    if (!left.delete(first)) return [];
    const island = [first];
    for (const texel of island)
      island.push(
        ...[-1, 1, -GRID_SIZE, GRID_SIZE]
          .map((step) => texel + step)
          .filter((next) => left.delete(next)),
      );
    return island.length;
  });
}

describe('a cut', () => {
  test('splits the masks of both faces into the pieces that were cut, on one surface more', async () => {
    const done = await chop('potato', []);
    const before = surfacesOf(done.kitchen).length;
    await done.andThen([line(0.2, 0.1, 0.6, 0.9), line(0, 0.6, 1.1, 0.35)]);
    const [item] = done.kitchen.items;
    const bySize = (first, second) => first - second;
    const areas = piecesIn(done)
      .map(({ outline }) => areaOf(outline) * TEXELS)
      .toSorted(bySize);
    expect(item.food).toBe('diced_potato');
    for (const words of await done.cook.backend.read(item.faces)) {
      const islands = islandsOf(fieldOf(words, 'mask')).toSorted(bySize);
      expect(islands).toHaveLength(4);
      islands.forEach((texels, nth) => expect(texels / areas[nth]).toBeCloseTo(0.96, 1));
    }
    expect(surfacesOf(done.kitchen)).toHaveLength(before + 1);
  });

  test('parts only the pieces that the stroke covers', async () => {
    const done = await chop('potato', [cutsAt('potato', [30]), line(0.1, 0.5, 0.5, 0.5)]);
    expect(piecesIn(done)).toHaveLength(3);
  });

  test('is where it was drawn on a food that has been turned', async () => {
    const done = await chop('potato', [{ type: 'turn', item: 'a' }, cutsAt('potato', [15])]);
    const small = piecesIn(done).find(({ outline }) => areaOf(outline) < 0.05);
    expect(Math.max(...small.outline.map(({ x }) => x))).toBeLessThan(0.5);
  });

  test('that misses does nothing, and one that shaves a sliver is refused in words', async () => {
    const done = await chop('potato', [line(0.02, 0, 0.02, 1), cutsAt('potato', [1])]);
    expect(done.kitchen.items[0].food).toBe('potato');
    expect(done.refusals()).toEqual(['The blade skids off so thin a sliver.']);
  });

  test('a thousand more change nothing and do not grow the state, once it will go no finer', async () => {
    const random = randomStream(1, 'mincing');
    const place = () => random.between(0.1, 0.9);
    const strokes = (count) =>
      Array.from({ length: count }, () => line(place(), place(), place(), place()));
    const done = await chop('potato', strokes(100));
    expect(piecesIn(done)).toHaveLength(MOST_PIECES);
    const [pieces, size] = [piecesIn(done), JSON.stringify(done.kitchen).length];
    await done.andThen(strokes(1000));
    expect(piecesIn(done)).toBe(pieces);
    expect(JSON.stringify(done.kitchen).length).toBeLessThan(size + 40);
    expect(done.refusals().at(-1)).toBe('It will go no finer.');
  });
});

describe('sawing', () => {
  test('loses less juice with every stroke, and goes through by itself', async () => {
    const lost = [];
    for (const saws of [0, 1, SAWN]) {
      const done = await chop('tomato', cutsAt('tomato', [28], saws));
      lost.push(await totalIn(done.cook, done.kitchen.stations.board.spill.surface, 'spill'));
      expect(kindsOf(done).at(-1)).toBe(saws === SAWN ? 'sawnThrough' : 'squirted');
      expect(piecesIn(done)).toHaveLength(2);
    }
    expect(lost).toEqual(lost.toSorted((first, second) => second - first));
  });

  test('is asked for before any harm is done', async () => {
    const done = await chop('tomato', [cutsAt('tomato', [28]).slice(0, -1)]);
    const { rules, setup } = done.cook.setup.stations.find((each) => each.rules.id === 'board');
    const percept = rules.perceive(done.kitchen.stations.board, setup, {}, done.cook);
    expect(percept.isDenting).toBe(true);
    expect(done.kitchen.items[0].food).toBe('tomato');
  });

  test('juice runs toward the cook, comes to rest, and can be wiped up', async () => {
    const done = await chop('tomato', cutsAt('tomato', every(11.2, 4)));
    const { surface } = done.kitchen.stations.board.spill;
    const spill = async () =>
      fieldOf((await done.cook.backend.read([surface]))[0], 'spill').slice();
    const rowOf = (words) =>
      sum([...words].map((word, texel) => word * (texel >> 7))) / sum([...words]);
    const fresh = await spill();
    await done.andThen([3.5]);
    const settled = await spill();
    expect(rowOf(settled)).toBeLessThan(rowOf(fresh) - 5);
    await done.andThen([1]);
    expect(await spill()).toEqual(settled);
    await done.andThen([{ type: 'board.wipe' }]);
    expect(await totalIn(done.cook, surface, 'spill')).toBe(0);
    expect(await totalIn(done.cook, surface, 'wiped')).toBe(sum([...fresh]));
  });
});

describe('a loaf', () => {
  const toastOf = (millimetres) =>
    chop(
      'loaf',
      [cutsAt('loaf', [millimetres], SAWN), 1, carry('a', 'toaster.slot'), toastFor(12)],
      'toast',
    );

  test('gives a slice as thick as it was cut, which toasts the slower the thicker it is', async () => {
    const [thin, thick] = [await toastOf(8), await toastOf(20)].map(({ cook, kitchen }) => ({
      millimetres: 1000 * foodOf(kitchen.items[0], cook).thicknessMetres,
      browning: kitchen.items[0].doneness[0].browning,
    }));
    expect([thin.millimetres, thick.millimetres].map(Math.round)).toEqual([8, 20]);
    expect(thin.browning).toBeGreaterThan(2 * thick.browning);
  });

  test('gives a second slice in place of the first, until a start has been made on that', async () => {
    const done = await chop(
      'loaf',
      [cutsAt('loaf', [6], SAWN), 1, cutsAt('loaf', [18], SAWN), 1],
      'toast',
    );
    expect(foodOf(done.kitchen.items[0], done.cook).thicknessMetres).toBeCloseTo(0.012, 2);
    expect(await massError(done.cook)).toBe(0);
    await done.andThen([carry('a', 'toaster.slot'), cutsAt('loaf', [30], SAWN)]);
    expect(done.refusals()).toEqual(['You have made a start on the slice that you cut.']);
  });

  test('is not cut lengthways, nor in half', async () => {
    const done = await chop('loaf', [line(0, 0.3, 1, 0.3, SAWN), line(0.5, 0, 0.5, 1, SAWN)]);
    expect(done.refusals()).toEqual([
      expect.stringMatching(/right across/),
      expect.stringMatching(/too thick/),
    ]);
  });
});

describe('pieces', () => {
  test('a thin one is browner than a thick one in the same pan, and hotter in the middle', async () => {
    const done = await chop('potato', [cutsAt('potato', [8]), friedFor(14)], 'fry');
    const [item] = done.kitchen.items;
    const [face, numbered] = await done.cook.backend.read([item.faces[0], item.extras.pieces]);
    const [numbers, mask] = [fieldOf(numbered, 'piece'), fieldOf(face, 'mask')];
    const shades = piecesIn(done)
      .map((piece, number) => ({ piece, number }))
      .toSorted((first, second) => first.piece.thicknessMetres - second.piece.thicknessMetres)
      .map(({ number }) =>
        mean([...fieldOf(face, 'browning')].filter((_, at) => mask[at] && numbers[at] === number)),
      );
    expect(shades[0]).toBeGreaterThan(3 * shades[1]);
    expect(corePeak(item.chopped.thinnest.peaks)).toBeGreaterThan(corePeak(item.inside.peaks) + 15);
  });

  test.each([
    ['potato', 'boil'],
    ['potato', 'deep_fry'],
    ['mushroom', 'roast'],
  ])('%s is chopped and then cooked by %s to an S', async (food, verb) => {
    const { result } = await play(planFor(choppingDay(food, {}, verb), 3), 'careful', mirror());
    expect(result.grade).toBe('S');
  });

  test.each([
    [{ do: 'fry', item: 'a' }, /has to be cut up first/],
    [{ do: 'chop', item: 'a', millimetres: 8 }, /cannot make dice finer/],
  ])('%o is objected to', (step, words) => {
    expect(() => recipeDay({ a: 'potato' }, [step])).toThrow(words);
  });
});

test('in the open kitchen it takes one food after another, refuses the rest, and frees what it took', async () => {
  const next = (item) => [{ type: 'board.next', item }, 0.6];
  const done = await cookBy(
    OPEN_PLAN,
    ['loaf', 'potato', 'orange', 'bacon'].flatMap((food) => take(food)),
  );
  const before = surfacesOf(done.kitchen).length;
  await done.andThen([...next('loaf'), cutsAt('loaf', [14], SAWN), 1]);
  expect(surfacesHeld(done.cook)).toHaveLength(2);
  await done.andThen([
    ...next('orange'),
    line(0.5, 0, 0.5, 1),
    ...next('potato'),
    evenDice,
    ...next(null),
  ]);
  await done.andThen([...next('potato'), line(0, 0.44, 1.15, 0.44), ...next('bacon')]);
  expect(done.kitchen.items.map(({ food }) => food)).toEqual([
    'farmhouse',
    'diced_potato',
    'orange_halves',
    'bacon',
  ]);
  expect(done.refusals().at(-1)).toBe('The bacon is not for chopping.');
  expect(surfacesOf(done.kitchen)).toHaveLength(before + 1);
  expect(await massError(done.cook)).toBe(0);
});
