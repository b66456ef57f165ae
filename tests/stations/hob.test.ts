import { describe, expect, test } from 'vitest';

import { DEFAULT_TUNING } from '../../src/content/tuning.ts';
import { play } from '../../src/bots/bots.ts';
import { foodIn, hobOf, kelvinIn, sidesOf } from '../../src/stations/hob/measures/bench.ts';
import { FIELD_NAMES, fieldOf, FIELDS } from '../../src/engine/fields/layout.ts';
import { celsius } from '../../src/heat/core.ts';
import { coreKelvin } from '../../src/sim/items/inside.ts';
import { EVERYTHING, mirror } from '../support/backends.ts';
import { carry, cookBy, planFor, usualPlan, verdictOf } from '../support/cooking.ts';
import {
  aside,
  baste,
  butter,
  dial,
  flip,
  hobDay,
  putIn,
  salt,
  swap,
  takeOut,
} from '../support/hob.ts';
import { recipeDay } from '../support/recipes.ts';

const GOLDEN = 0.5;
const heard = ({ events }, kind) => events.filter((event) => event.kind === kind).length;

function dayOf(food, steps, more) {
  return recipeDay(
    { a: food },
    [steps].flat().map((step) => ({ item: 'a', ...step })),
    more,
  );
}

const carefulOn = async (day) => (await play(planFor(day), 'careful', mirror())).result;

describe('every pairing of hob, vessel, medium and place', () => {
  const {
    hob: { vessels },
    places,
  } = DEFAULT_TUNING;
  const backend = mirror();
  const pairings = Object.keys(vessels).flatMap((vessel) =>
    ['fry', 'boil', 'deep_fry'].flatMap((medium) =>
      Object.keys(places).map((place) => [vessel, medium, place]),
    ),
  );
  // Five shares no factor with the counts, so the sample has every vessel, medium and place.
  const sampled = pairings.filter((_, index) => EVERYTHING || index % 5 === 0);
  const windbreak = { type: 'outdoors.windbreak', up: true };
  const bowing = Array.from({ length: 20 }, () => [{ type: 'outdoors.bow' }, 0.35]).flat();
  const gasOn = {
    backyard: [windbreak, { type: 'outdoors.swapBottle' }, 2],
    camp: [windbreak, ...bowing, dial(9), { type: 'outdoors.light' }],
  };

  test.each(['gas', 'electric', 'cheap_electric', 'induction'])(
    'on %s cooks, or shows why not',
    async (gear) => {
      for (const [vessel, medium, place] of sampled) {
        const name = `${vessel}, ${medium}, ${place}`;
        const run = await cookBy(
          usualPlan(hobDay(16, { gear, vessels: [vessel], do: medium }, { place })),
          [...((gear === 'gas' && gasOn[place]) || []), dial(9), 14, putIn, 2],
          backend,
        );
        const { source } = hobOf(run.cook);
        const browning = (await sidesOf(run.cook)).lower.mean;
        const outcome = {
          refusals: run.refusals().length,
          beeps: heard(run, 'wrongPan'),
          warmed: Math.max(...foodIn(run.cook).inside.peaks) > celsius(25),
          browned: browning > 0,
        };
        const holdsNothing = medium !== 'fry' && vessels[vessel].wall === 0;
        const wrongPan = source.profile.needsFerrous && !vessels[vessel].ferrous;
        const cooks = !holdsNothing && !wrongPan;
        expect(outcome, name).toEqual({
          refusals: Number(holdsNothing),
          beeps: Number(wrongPan),
          warmed: cooks,
          browned: cooks && medium !== 'boil',
        });
        expect(kelvinIn(run.cook), name).toBeLessThan(
          celsius(medium === 'boil' && !holdsNothing ? 100.1 : 270),
        );
        expect(browning, name).toBeLessThan(GOLDEN);
      }
    },
  );
});

describe('from the physics alone', () => {
  async function secondsToMediumRare(food, flipsAt) {
    const run = await cookBy(
      usualPlan(hobDay(19, { gear: 'induction' }, { items: { steak: food } })),
      [dial(7), 12, putIn],
    );
    let seconds = 0;
    while (coreKelvin(foodIn(run.cook).inside) < celsius(55))
      await run.andThen([flipsAt(++seconds) ? [flip] : [], 1].flat());
    return seconds;
  }

  test('flipping often cooks the core sooner than flipping once, whenever that once is', async () => {
    const often = await secondsToMediumRare('thick_steak', (second) => second % 2 === 0);
    for (const once of [10, 18, 26])
      expect(await secondsToMediumRare('thick_steak', (second) => second === once)).toBeGreaterThan(
        often,
      );
  });

  test('a steak a third thicker takes more than a third longer', async () => {
    const often = (second) => second % 2 === 0;
    expect(await secondsToMediumRare('thick_steak', often)).toBeGreaterThan(
      (4 / 3) * (await secondsToMediumRare('sirloin', often)),
    );
  });

  test('an egg sets from the outside in', async () => {
    const { peaks } = foodIn(
      (await cookBy(usualPlan(21), [dial(10), 8, dial(5), putIn, 5])).cook,
    ).inside;
    const inward = peaks.slice(0, 8);
    expect(inward).toEqual(inward.toSorted((first, second) => second - first));
    expect(inward[0] - inward[7]).toBeGreaterThan(30);
  });
});

test('a coil keeps cooking when it is turned down, gas stops, and lifting the pan stops either', async () => {
  async function gainAfter(gear, steps) {
    const run = await cookBy(usualPlan(hobDay(17, { gear })), [dial(8), 12, putIn, 4, steps]);
    const before = (await sidesOf(run.cook)).lower.mean;
    await run.andThen([8]);
    return (await sidesOf(run.cook)).lower.mean - before;
  }
  const coasting = await gainAfter('electric', [dial(0)]);
  expect(await gainAfter('gas', [dial(0)])).toBeLessThan(0.25 * coasting);
  expect(await gainAfter('electric', [{ type: 'hob.lift', up: true }])).toBeLessThan(
    0.25 * coasting,
  );
});

test('fat spits for seconds before it flares, and moving the steak prevents the flare', async () => {
  async function afterTheWarning(steps) {
    const run = await cookBy(usualPlan(16), [dial(8), 6, putIn]);
    while (heard(run, 'fatSpits') === 0) await run.andThen([0.1]);
    await run.andThen([2]);
    expect(heard(run, 'flared')).toBe(0);
    await run.andThen([steps, 4]);
    return heard(run, 'flared');
  }
  expect([await afterTheWarning([]), await afterTheWarning([aside])]).toEqual([1, 0]);
});

test('a heavy pan smooths a cheap coil', async () => {
  const stdevIn = async (vessel) =>
    (
      await sidesOf(
        (
          await cookBy(usualPlan(hobDay(16, { gear: 'cheap_electric', vessels: [vessel] })), [
            putIn,
          ])
        ).cook,
        'heat',
      )
    ).lower.stdev;
  expect(await stdevIn('cast_iron')).toBeLessThan(0.85 * (await stdevIn('thin_aluminium')));
});

test('early salt delays the crust', async () => {
  const crust = async (steps) =>
    (await sidesOf((await cookBy(usualPlan(19), [steps, dial(7), 10, putIn, 4])).cook)).lower.mean;
  expect(await crust([salt])).toBeLessThan(0.75 * (await crust([])));
});

test('foam climbs before the pot boils over, and lifting the lid and turning down stops it', async () => {
  async function spiltAfter(steps) {
    const run = await cookBy(usualPlan(21), [dial(10), { type: 'hob.lid', on: true }]);
    while (hobOf(run.cook).foam < 0.3) await run.andThen([0.1]);
    await run.andThen([0.5, steps, 8]);
    return hobOf(run.cook).spilt;
  }
  expect(await spiltAfter([])).toBeGreaterThan(0.1);
  expect(await spiltAfter([{ type: 'hob.lid', on: false }, dial(4)])).toBe(0);
});

test('one notch more of gas scorches far more than a notch of heat would', async () => {
  const crustAt = async (level) =>
    (await sidesOf((await cookBy(usualPlan(16), [dial(7), 10, putIn, dial(level), 6])).cook)).lower
      .mean;
  const gain = (await crustAt(8)) / (await crustAt(7)) - 1;
  expect(gain).toBeGreaterThan(2 * (8 / 7 - 1));
});

test('brown butter in a cold pan sears nothing', async () => {
  const run = await cookBy(usualPlan(16), [dial(7), butter, 11.6, dial(0), 20, putIn, baste]);
  expect(hobOf(run.cook).butter.stage).toBe('noisette');
  expect(foodIn(run.cook).history.brownButter).toBeUndefined();
  expect((await sidesOf(run.cook)).upper.highest).toBe(0);
});

test('a day that cannot be cooked is refused, or else is given up and served', async () => {
  expect(() => dayOf('chips', { do: 'deep_fry', basted: true })).toThrow(
    'asks for "basted", which needs a dry pan',
  );
  const { result } = await play(
    usualPlan(hobDay(18, { vessels: ['thin_aluminium'] })),
    'careful',
    mirror(),
  );
  expect(result.grade).toBe('F');
  expect(result.ticks).toBeLessThan(180 * 60);
});

test('burnt butter alone sets the alarm off', async () => {
  expect(heard(await cookBy(usualPlan(16), [dial(9), butter, 40]), 'alarm')).toBe(1);
});

describe('nonsense', () => {
  test('gets a reason', async () => {
    const { refusals } = await cookBy(usualPlan(18), [
      flip,
      salt,
      swap('wok'),
      putIn,
      baste,
      butter,
      baste,
      swap('cast_iron'),
      { type: 'serve' },
    ]);
    expect(refusals()).toEqual([
      'There is nothing in the pan.',
      'There is no salt out today.',
      'That pan is not out today.',
      'There is no butter in the pan.',
      'The butter has not melted.',
      'Take the food out first.',
      'Take it out of the pan first.',
    ]);
  });

  test.each([16, 19, 20, 21, 22])('served raw on day %d gets a D at best', async (day) => {
    const { score, lines } = await verdictOf(usualPlan(day), []);
    expect(score).toBeLessThan(5);
    expect(lines.join()).not.toMatch(/[{}]|undefined|NaN/);
  });

  test('left on full for ten minutes gets a verdict, with every field in range', async () => {
    const { cook, kitchen } = await cookBy(usualPlan(16), [
      dial(10),
      butter,
      putIn,
      600,
      takeOut,
      { type: 'serve' },
    ]);
    const { result } = await cook.outcome();
    expect(result).toMatchObject({ grade: 'F', ticks: kitchen.tick });
    expect(JSON.stringify(result)).not.toMatch(/null|NaN|Infinity/);
    for (const words of await cook.backend.read(foodIn(cook).faces)) {
      for (const name of FIELD_NAMES)
        expect(Math.max(...fieldOf(words, name)), name).toBeLessThanOrEqual(FIELDS[name].max);
    }
  });
});

describe('a step is refused', () => {
  test.each([
    [
      'sirloin',
      { do: 'fry', vessels: ['thin_aluminium'] },
      { gear: { hob: 'induction' } },
      'no iron',
    ],
    ['egg', { do: 'boil', vessels: ['trivet'] }, {}, 'no sides'],
    ['chips', { do: 'boil', browning: 0.5 }, {}, 'nothing browns in water'],
    [{ food: 'burgers', count: 3 }, { do: 'fry' }, {}, 'no room for 3'],
    ['sirloin', { do: 'fry', wokHei: true }, {}, 'dry wok'],
    ['chips', { do: 'fry', even: true }, {}, '"even"'],
    ['bacon', { do: 'fry', helpings: 2 }, {}, '"helpings"'],
    ['bacon', { do: 'fry', core: 55 }, {}, 'the rest of the order takes it to about'],
    ['egg', { do: 'boil', core: 95 }, { place: 'camp' }, 'water boils at 92 °C'],
    ['chips', { do: 'deep_fry' }, { place: 'camp', gear: { hob: 'camp_stove' } }, 'more heat'],
  ])('of %j, as %j', (food, step, more, reason) => {
    expect(() => dayOf(food, step, more)).toThrow(reason);
  });
});

describe('several items in the pan', () => {
  test('flip together, and slide together off their fat', async () => {
    const run = await cookBy(usualPlan(dayOf('sausages', { do: 'fry' })), [
      dial(8),
      6,
      putIn,
      flip,
    ]);
    while (heard(run, 'fatSpits') === 0) await run.andThen([0.5]);
    await run.andThen([aside, 4]);
    expect(run.kitchen.items.map(({ flipped, at }) => flipped && at.x < 0.4)).toEqual([
      true,
      true,
      true,
    ]);
    expect([heard(run, 'flared'), run.refusals()]).toEqual([0, []]);
  });

  test('lie side by side, draw more than one does, and are basted alike', async () => {
    const day = recipeDay({ a: 'bacon', b: 'tomatoes' }, [
      { do: 'fry', item: ['a', 'b'], basted: true },
    ]);
    const cooked = (more) => cookBy(usualPlan(day), [dial(7), butter, 12.4, putIn, more, 1, baste]);
    const [alone, both] = [await cooked([1.1]), await cooked(carry('b', 'hob.pan'))];
    expect(both.kitchen.items.map(({ history }) => history.brownButter)).toEqual([1, 1]);
    expect(kelvinIn(both.cook)).toBeLessThan(kelvinIn(alone.cook) - 3);
  });
});

test('each medium has its own vessel, even of the same make', async () => {
  const day = recipeDay({ a: 'sausages', b: 'chips' }, [
    { do: 'boil', item: 'a' },
    { do: 'fry', item: 'a' },
    { do: 'deep_fry', item: 'b' },
  ]);
  const { refusals } = await cookBy(
    usualPlan(day),
    ['carbon_steel', 'saucepan.deep_fry', 'saucepan'].map(swap),
  );
  expect(refusals()).toEqual([]);
  expect((await carefulOn(day)).score).toBeGreaterThanOrEqual(8);
});

describe('a boil', () => {
  test.each([
    ['egg', 60],
    ['egg', 80],
    ['mackerel', 55],
  ])('of %s to %d °C with no glass named has the right one', async (food, core) => {
    const run = await cookBy(usualPlan(dayOf(food, { do: 'boil', core })), [
      dial(10),
      8,
      dial(5),
      putIn[0],
      0.4,
      { type: 'hob.glass' },
    ]);
    await run.andThen([hobOf(run.cook).glass.seconds, takeOut, { type: 'serve' }]);
    expect((await run.cook.outcome()).result.grade).toBe('S');
  });

  test.each([56, 80])('to %d °C is timed by the careful cook, whatever the glass', async (core) => {
    expect((await carefulOn(hobDay(21, { core }))).grade).toBe('S');
  });
});

test.each(['fry', 'deep_fry'])('an egg in its shell earns no S by %s', async (verb) => {
  for (const browning of [0.5, null]) {
    const day = hobDay(21, { do: verb, browning, vessels: ['saucepan'] });
    const { score, by } = await verdictOf(usualPlan(day), [dial(7), 10, putIn, 12, takeOut]);
    expect(score).toBeLessThanOrEqual(5);
    expect(by['sear.shell'].score).toBe(0);
  }
});
