import { describe, expect, test } from 'vitest';

import { DEFAULT_TUNING } from '../../src/content/tuning.ts';
import { play } from '../../src/bots/bots.ts';
import { statisticsJob, summariesOf, WHOLE_GRID } from '../../src/engine/fields/summary.ts';
import { dayNumbered } from '../../src/game/days.ts';
import { promptFor } from '../../src/prompts/prompts.ts';
import { meanKelvin } from '../../src/sim/items/inside.ts';
import { findingsWithContext, servedBy } from '../judge/support/plates.ts';
import { mirror, realGpu } from '../support/backends.ts';
import {
  carry,
  cookBy,
  load,
  planFor,
  usualPlan,
  putBack,
  serve,
  toastFor,
} from '../support/cooking.ts';
import { recipeDay } from '../support/recipes.ts';
import { door, ovenDial, roastFor, tray } from '../support/roasting.ts';
import { loadWords } from '../support/words.ts';

const gpu = await realGpu();
const putIn = [{ type: 'oven.dial', level: 8 }, door(true), ...tray(true)];

async function meanOf({ cook, kitchen }, field, region = {}) {
  const job = statisticsJob(kitchen.items[0].faces[0], field, 0, { ...WHOLE_GRID, ...region });
  return (await summariesOf(cook.backend, [job]))[0].mean;
}

test('an open door lets the heat out', async () => {
  const browning = async (open) =>
    meanOf(await cookBy(usualPlan(13), [putIn, door(open), 25]), 'browning');
  expect(await browning(true)).toBeLessThan(0.3 * (await browning(false)));
});

test('the oven goes on roasting after it is turned off', async () => {
  const roast = await cookBy(usualPlan(13), [
    putIn,
    door(false),
    20,
    { type: 'oven.dial', level: 0 },
  ]);
  const whenOff = await meanOf(roast, 'browning');
  await roast.andThen([10]);
  expect(await meanOf(roast, 'browning')).toBeGreaterThan(whenOff + 0.2);
});

test('the gas oven is hot at the back, and turning the tray swaps the rows', async () => {
  const roast = await cookBy(usualPlan(14), [putIn, door(false), 5, door(true)]);
  const backOverFront = async () =>
    (await meanOf(roast, 'heat', { bottom: 64 })) / (await meanOf(roast, 'heat', { top: 64 }));
  expect(await backOverFront()).toBeGreaterThan(1.3);
  await roast.andThen([{ type: 'oven.turn' }]);
  expect(await backOverFront()).toBeLessThan(1 / 1.3);
});

test('both stations cook while one is looked at', async () => {
  const both = await cookBy(usualPlan(14), [putIn, door(false), load('white'), toastFor(15)]);
  expect(both.kitchen.focus).toBe('toaster');
  expect(await meanOf(both, 'browning')).toBeGreaterThan(0.1);
});

test('the tomatoes go on the toast once there is toast, and then it stays out of the toaster', async () => {
  const top = { type: 'oven.top' };
  const { refusals, kitchen } = await cookBy(usualPlan(14), [
    tray(true),
    top,
    load('white'),
    toastFor(1),
    top,
    putBack,
    top,
    serve,
  ]);
  expect(refusals()).toEqual([
    'The oven door is shut.',
    'There is no toast on the plate.',
    'The toast has its topping on.',
    'The tray is empty.',
  ]);
  expect(kitchen.served).toBe(true);
});

test('the prompts follow whatever is done with the dial, the door and the tray', async () => {
  const { cook, andThen } = await cookBy(usualPlan(14), []);
  await loadWords(cook.setup);
  for (const [steps, expected] of [
    [[door(true), tray(true)], /up to 8/],
    [[ovenDial(8)], /Shut the door/],
    [[tray(false)], /Slide the tray in/],
    [[door(false)], /^Open the door$/],
    [[door(true), tray(true), door(false), 16], /juices bubble/],
    [[door(true)], /Turn the tray/],
    [[{ type: 'oven.turn' }], /Shut the door/],
    [[door(false), ovenDial(2)], /up to 8/],
    [[ovenDial(8)], /caramel/],
    [
      [door(true), tray(false), { type: 'carry', item: 'tomatoes', to: 'plate' }, 1],
      /plate|on the tray/,
    ],
    [
      [{ type: 'carry', item: 'tomatoes', to: 'oven.tray' }, 1, tray(true), door(false), 14],
      /caramel/,
    ],
    [[door(true)], /Slide the tray out/],
    [[tray(false)], /toaster/],
  ]) {
    await andThen(steps);
    expect(promptFor(cook).text).toMatch(expected);
  }
});

test('raw tomatoes on the toast are led back to the tray', async () => {
  const topped = [load('sourdough'), toastFor(1), { type: 'oven.top' }, 1];
  const { cook } = await cookBy(usualPlan(14), topped);
  await loadWords(cook.setup);
  expect(promptFor(cook).text).toBe('Put the tomatoes on the tray');
});

test('the toaster is not spoken of, if the bread was browned in the oven', async () => {
  const day = recipeDay({ a: 'white' }, [{ do: 'toast', item: 'a' }], { stations: ['oven'] });
  const { cook } = await cookBy(usualPlan(day), [
    load('white'),
    carry('a', 'oven.tray'),
    ...roastFor(9.5),
  ]);
  const topics = findingsWithContext(await servedBy(cook)).flatMap(
    ({ finding }) => finding.remark?.topics ?? [],
  );
  expect(topics).toContain('browned.pale');
  expect(topics.filter((topic) => /toast\.pale/.test(topic))).toEqual([]);
});

describe('a sixth fuel and a new place, as data alone', () => {
  const peat = {
    ...DEFAULT_TUNING.fuels.gas,
    name: 'Peat gas',
    rise: 2,
    fall: 0.7,
    max: 7.5,
    unevenness: 0.2,
    hotRise: 0.15,
  };
  const moor = {
    name: 'A moor',
    indoors: false,
    wind: 0.5,
    altitudeMetres: 600,
    ambientKelvin: 281,
  };
  const tuning = {
    ...DEFAULT_TUNING,
    fuels: { ...DEFAULT_TUNING.fuels, peat },
    places: { ...DEFAULT_TUNING.places, moor },
  };
  const dayAt = (place, number = 13) => {
    const day = dayNumbered(number);
    return { ...day, place, gear: { oven: 'peat' } };
  };

  test('cook a day, more slowly than indoors, to the same bits on both backends', async () => {
    const cookAt = async (place, backend) =>
      (await play(planFor(dayAt(place), 1, tuning), 'careful', backend)).result;
    const outdoors = await cookAt('moor', mirror());
    expect(outdoors.grade).toBe('S');
    expect(outdoors.ticks).toBeGreaterThan(1.15 * (await cookAt('kitchen', mirror())).ticks);
    expect((await cookAt('moor', gpu)).hash).toBe(outdoors.hash);
  });

  test('the wind takes most from the windward half', async () => {
    const leeOverWindward = async (place) => {
      const roast = await cookBy(usualPlan(dayAt(place), 1, tuning), [putIn, door(false), 8]);
      return (
        (await meanOf(roast, 'heat', { left: 64 })) / (await meanOf(roast, 'heat', { right: 64 }))
      );
    };
    expect(await leeOverWindward('moor')).toBeGreaterThan(1.1 * (await leeOverWindward('kitchen')));
  });

  test('toast cools faster in wind', async () => {
    const kelvinIn = async (wind) => {
      const windy = { ...tuning, places: { moor: { ...moor, wind } } };
      const { kitchen } = await cookBy(usualPlan(dayAt('moor', 1), 1, windy), [
        load('white'),
        toastFor(13),
        15,
      ]);
      return meanKelvin(kitchen.items[0].inside);
    };
    expect(await kelvinIn(0.8)).toBeLessThan((await kelvinIn(0)) - 10);
  });
});
