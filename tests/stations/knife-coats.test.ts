import { describe, expect, test } from 'vitest';

import { play } from '../../src/bots/bots.ts';
import { sum } from '../../src/engine/math/scalar.ts';
import { controlsFor } from '../../src/game/controls.ts';
import { setupFor } from '../../src/game/plan.ts';
import { orderLines } from '../../src/game/ticket.ts';
import { meanKelvin } from '../../src/sim/items/inside.ts';
import { itemCalled } from '../../src/sim/items/item.ts';
import { surfacesOf } from '../../src/sim/surfaces.ts';
import { strokeCommands } from '../../src/stations/knife/bot/strokes.ts';
import {
  faceSummary,
  knifeIn,
  massesOf,
  massOn,
  pass,
  sliceIn,
} from '../../src/stations/knife/measures/bench.ts';
import { knifeAngle } from '../../src/stations/knife/state.ts';
import { promptFor } from '../../src/prompts/prompts.ts';
import { loadWords } from '../support/words.ts';
import { mirror } from '../support/backends.ts';
import { carry, cookBy, load, toastFor, usualPlan, verdictOf } from '../support/cooking.ts';
import { recipeDay } from '../support/recipes.ts';

const spread = (id, item = 'a', more = {}) => ({ do: 'spread', item, with: id, ...more });
const TOAST = { do: 'toast', item: 'a' };
const planOf = (steps, items = { a: 'white' }) => usualPlan(recipeDay(items, steps));
const BUTTER_AND_JAM = planOf([spread('soft_butter'), spread('jam')]);

const jar = (id) => [{ type: 'knife.jar', spread: id }, 0.7];
const tap = strokeCommands({ x: 0.5, y: 0.5 }, { x: 0.5, y: 0.5 });
/** A dip for each stroke, and so a whole coat. */
const cover = (id, angle = 0.36) => [
  knifeAngle(angle),
  ...[0.15, 0.29, 0.43, 0.57, 0.71, 0.85].flatMap((x) => [
    ...jar(id),
    ...strokeCommands({ x, y: 0.05 }, { x, y: 0.95 }),
    0.1,
  ]),
];
const coatMasses = (cook) =>
  Promise.all(sliceIn(cook).coats.map(({ surface }) => massOn(cook, [surface])));
const accountedFor = async (cook) => sum(Object.values(await massesOf(cook)));

describe('a second spread', () => {
  test('leaves the first as it was, until a scrape takes both', async () => {
    const { cook, andThen } = await cookBy(BUTTER_AND_JAM, cover('soft_butter'));
    const [butter] = await coatMasses(cook);
    await andThen([...cover('jam'), knifeAngle(0.55), pass()]);
    const [under, jam] = await coatMasses(cook);
    expect(sliceIn(cook).coats.map(({ of }) => of)).toEqual(['soft_butter', 'jam']);
    expect(under).toBe(butter);
    await andThen([knifeAngle(0.7), pass()]);
    const scraped = await coatMasses(cook);
    expect(scraped[0]).toBeLessThan(butter / 2);
    expect(scraped[1]).toBeLessThan(jam / 2);
    expect(await accountedFor(cook)).toBe(knifeIn(cook).dipped);
  });

  test('is not made of the butter that the blade has scraped up', async () => {
    const steps = [...cover('soft_butter'), ...jar('jam'), knifeAngle(0.7)];
    const { cook, andThen } = await cookBy(BUTTER_AND_JAM, steps);
    const before = await massesOf(cook);
    await andThen(pass());
    const after = await massesOf(cook);
    expect(after.blade).toBe(before.blade);
    expect(after.waste - before.waste).toBe(before.slice - after.slice);
    expect(after.slice).toBeLessThan(before.slice);
  });

  test('tears the crumb through the first if it is forced', async () => {
    const plan = planOf([spread('soft_butter'), spread('yeast_extract')]);
    const { cook, andThen } = await cookBy(plan, cover('soft_butter'));
    expect((await faceSummary(cook, 'damage')).mean).toBe(0);
    await andThen(cover('yeast_extract', 0));
    expect((await faceSummary(cook, 'damage')).mean).toBeGreaterThan(0.003);
  });

  test('runs off the first onto the plate', async () => {
    const plan = planOf([spread('soft_butter'), spread('honey')]);
    const { by } = await verdictOf(plan, [...cover('soft_butter'), ...cover('honey', 0.05), 5]);
    expect(by['bench.spill'].score).toBe(0);
  });

  test('and a third are as many as a face takes', async () => {
    const layers = ['soft_butter', 'jam', 'soft_butter', 'jam'].flatMap((id) => [
      ...jar(id),
      ...tap,
    ]);
    const { cook, refusals } = await cookBy(BUTTER_AND_JAM, layers);
    expect(sliceIn(cook).coats.map(({ of }) => of)).toEqual(['soft_butter', 'jam', 'soft_butter']);
    expect(refusals()).toEqual(['The bread will take no more layers.']);
  });

  test('has a jar, a key and a line on the ticket', async () => {
    const { cook, refusals } = await cookBy(BUTTER_AND_JAM, jar('honey'));
    expect(refusals()).toEqual(['That is not in the kitchen today.']);
    expect(controlsFor(cook, []).actions.slice(0, 2)).toMatchObject([
      { label: 'Dip', key: 'd' },
      { label: 'Jam', key: '2', command: { type: 'knife.jar', spread: 'jam' } },
    ]);
    const [, butter, jam] = orderLines(setupFor(usualPlan(30)));
    expect([butter.dish, jam.dish]).toEqual(['Soft butter', 'Jam']);
    expect(jam.terms).toContain('On top of the soft butter.');
  });
});

describe('the judge of layers', () => {
  test('marks each coat on its own, and the crumb once', async () => {
    const { criteria } = await verdictOf(BUTTER_AND_JAM, cover('soft_butter'));
    expect(criteria.map(({ group, label, score }) => [group, label, score])).toEqual([
      ['THE JAM', 'Coverage', 0],
      ['THE JAM', 'Thickness', 0],
      ['THE SOFT BUTTER', 'Coverage', 10],
      ['THE SOFT BUTTER', 'Thickness', 10],
      ['THE SOFT BUTTER', 'Damage', 10],
    ]);
  });

  test('does not pass butter on top of the jam', async () => {
    const right = await verdictOf(BUTTER_AND_JAM, [...cover('soft_butter'), ...cover('jam', 0.3)]);
    const wrong = await verdictOf(BUTTER_AND_JAM, [...cover('jam', 0.3), ...cover('soft_butter')]);
    expect([right.grade, wrong.grade]).toEqual(['S', 'F']);
    expect(wrong.by['spread.order']).toMatchObject({ score: 0, measured: '100% underneath' });
  });

  test('forgives one stray dab of jam under the butter', async () => {
    const steps = [...jar('jam'), ...tap, ...cover('soft_butter'), ...cover('jam', 0.3)];
    expect((await verdictOf(BUTTER_AND_JAM, steps)).by['spread.order'].score).toBe(10);
  });

  test('looks only at the upper face', async () => {
    const steps = [...cover('jam'), { type: 'flip', item: 'a' }];
    expect((await verdictOf(planOf([spread('jam')]), steps)).by['spread.coverage'].score).toBe(0);
  });
});

describe('the slice under the blade', () => {
  const coated = ({ items }) => items.filter(({ coats }) => coats.length > 0).map(({ id }) => id);
  const TWO = planOf([spread('jam', ['a', 'b'])], { a: 'white', b: 'rye' });

  test('is the one last chosen', async () => {
    const choose = { type: 'knife.slice', item: 'b' };
    const { kitchen } = await cookBy(TWO, [choose, jar('jam'), tap]);
    expect(coated(kitchen)).toEqual(['b']);
  });

  test('is the one last brought', async () => {
    const plan = planOf([spread('jam', 'b'), TOAST], { a: 'white', b: 'rye' });
    const { kitchen } = await cookBy(plan, [load('white'), toastFor(1), jar('jam'), tap]);
    expect(coated(kitchen)).toEqual(['a']);
  });

  test('cannot be missing, in the toaster or under something', async () => {
    const plan = planOf([TOAST, spread('jam'), { do: 'place', item: 'b', on: 'a' }], {
      a: 'white',
      b: 'bacon',
    });
    const { refusals } = await cookBy(plan, [
      tap,
      load('white'),
      tap,
      toastFor(1),
      carry('b', 'on:a'),
      tap,
      { type: 'knife.slice', item: 'b' },
    ]);
    expect(refusals()).toEqual([
      'There is no slice on the plate.',
      'The toast is not on the plate.',
      'The bacon is in the way.',
      'The knife is for bread.',
    ]);
  });

  test('takes only its own spread and its own surfaces to the bin', async () => {
    const plan = planOf([TOAST, spread('honey', ['a', 'b'])], { a: 'white', b: 'rye' });
    const { cook, kitchen, andThen } = await cookBy(plan, [
      ...cover('honey', 0.1),
      ...load('white'),
    ]);
    const taken = surfacesOf(kitchen).length;
    await andThen([...toastFor(1), ...cover('honey', 0.1), 2]);
    expect(await accountedFor(cook)).toBe(knifeIn(cook).dipped);
    const binned = await massOn(cook, [
      itemCalled('a', cook).faces[0],
      knifeIn(cook).spills[1].surface,
    ]);
    await andThen(load('white'));
    expect(await accountedFor(cook)).toBe(knifeIn(cook).dipped - binned);
    expect(surfacesOf(kitchen)).toHaveLength(taken);
  });
});

test('a slice that is first to be scraped starts burnt and cold, even from the freezer', async () => {
  const { cook, kitchen } = await cookBy(
    planOf([{ do: 'scrape', item: 'a' }], { a: 'frozen' }),
    [],
  );
  expect((await faceSummary(cook, 'browning')).reaching).toBeGreaterThan(0.99);
  expect(meanKelvin(sliceIn(cook).inside)).toBeCloseTo(kitchen.env.ambientKelvin);
  expect(kitchen.surfaces.filter((surface) => surface?.kind === 'pattern')).toEqual([]);
});

describe('a recipe', () => {
  const scrape = { do: 'scrape', item: 'a' };

  test.each([
    [/runs off/, [TOAST, spread('honey', 'a', { thickness: 0.25 })]],
    [/needs hot toast/, [spread('fridge_butter')]],
    [/too stiff to go on thicker/, [TOAST, spread('fridge_butter', 'a', { thickness: 0.3 })]],
    [/a second time/, [spread('jam'), spread('jam')]],
    [/one spread too many/, ['soft_butter', 'jam', 'honey', 'marmalade'].map((id) => spread(id))],
    [/would take off/, [spread('jam'), scrape]],
    [/past cooking again/, [scrape, { do: 'roast', item: 'a' }]],
    [/in the way/, [{ do: 'place', item: 'b', on: 'a' }, spread('jam')], { b: 'bacon' }],
  ])('is refused with %s', (reason, steps, items = {}) => {
    expect(() => recipeDay({ a: 'white', ...items }, steps)).toThrow(reason);
  });

  test.each([
    ['three coats', [TOAST, spread('soft_butter'), spread('honey'), spread('marmalade')]],
    ['a rescue and then jam', [scrape, spread('jam')]],
    ['two slices', [spread('jam'), spread('soft_butter', 'b')], { b: 'frozen' }],
  ])('of %s gets an S from the careful cook', async (_, steps, items = {}) => {
    const { result } = await play(planOf(steps, { a: 'white', ...items }), 'careful', mirror());
    expect(result.grade).toBe('S');
  });
});

test('the prompts lead from one jar to the next, and on to the bell', async () => {
  const plan = usualPlan(30);
  const { cook, andThen } = await cookBy(plan, [load('white'), toastFor(13)]);
  await loadWords(cook.setup);
  const said = [promptFor(cook).text];
  const look = { type: 'look', station: 'knife' };
  for (const steps of [
    [look],
    jar('soft_butter'),
    [knifeAngle(0.5)],
    cover('soft_butter', 0.5),
    jar('jam'),
    [knifeAngle(0.33)],
    cover('jam'),
  ]) {
    await andThen([...steps, 0.5]);
    said.push(promptFor(cook).text);
  }
  expect(said).toEqual([
    'Now to the knife',
    'Dip the knife in the soft butter',
    'That leaves too much. Steeper: gauge halfway up',
    'Draw the blade across it',
    'Dip the knife in the jam',
    'That leaves too little. Flatter: gauge a third of the way up',
    'Draw the blade across it',
    'Happy with it? Ring the bell',
  ]);
});
