import { expect, test } from 'vitest';

import { play } from '../../src/bots/bots.ts';
import { REMARKS } from '../../src/content/service/lines.ts';
import { REGULARS } from '../../src/content/service/regulars.ts';
import { setupFor, setupOfTicket } from '../../src/game/plan.ts';
import { orderLines } from '../../src/game/ticket.ts';
import { ADVICE } from '../../src/scoring/advice.ts';
import { mirror } from '../support/backends.ts';
import { cookBy, load, planFor, serve, toastFor, verdictOf } from '../support/cooking.ts';
import { DRY_TOAST, goldenToast, morningDay, orderOf, takeUp } from '../support/mornings.ts';

const markOf = ({ criteria }, key) => criteria.find((each) => each.key === key);
const firstPlate = async (ticket, steps) =>
  (await verdictOf(planFor(morningDay([ticket])), steps)).plates[0];

test('the wait costs nothing within a customer’s patience, and then more with every second', async () => {
  const plates = [];
  for (const wait of [0, 14, 22, 30, 38])
    plates.push(await firstPlate({ ...DRY_TOAST, patience: 30 }, [wait, ...goldenToast]));
  expect(plates.map((plate) => markOf(plate, 'plate.prompt').score)).toEqual([
    10, 10, 7.6, 4.9, 2.3,
  ]);
  expect(plates.map(({ tip }) => tip)).toEqual([6, 6, 4, 3, 0]);
  expect(markOf(plates.at(-1), 'plate.prompt').advice).toBe(ADVICE.late);
});

test('a plate that stands is marked down for being cool, and what counts as hot is the ticket’s', async () => {
  const stood = [...goldenToast, 47];
  const [usual, easy] = [
    await firstPlate(DRY_TOAST, stood),
    await firstPlate({ ...DRY_TOAST, hot: 30 }, stood),
  ];
  expect(markOf(usual, 'plate.warmth').score).toBeLessThan(7);
  expect(markOf(easy, 'plate.warmth')).toMatchObject({ score: 10, target: '30 °C or more' });
});

test('what no step heats is not expected hot, and a ticket can weigh the wait', async () => {
  const salad = { ...orderOf('chop', 'tomato'), weights: { 'plate.prompt': 7 } };
  const day = morningDay([salad]);
  const [plate] = (await play(planFor(day), 'careful', mirror())).result.plates;
  expect(plate.grade).toBe('S');
  expect(markOf(plate, 'plate.warmth')).toBeUndefined();
  expect(markOf(plate, 'plate.prompt').weight).toBe(7);
});

test('the alarm counts against the plates that were open when it rang, and no later one', async () => {
  const tickets = [DRY_TOAST, { ...DRY_TOAST, at: 150 }];
  const { cook } = await cookBy(planFor(morningDay(tickets)), [
    0.1,
    load('white'),
    toastFor(36),
    serve,
    115,
    ...goldenToast,
    serve,
  ]);
  const { plates } = (await cook.outcome()).result;
  expect(plates.map((plate) => markOf(plate, 'bench.alarm')?.score)).toEqual([0, undefined]);
});

test('a plate is judged as it was at the bell, and the morning is the mean of them all', async () => {
  const tickets = [DRY_TOAST, DRY_TOAST, { ...DRY_TOAST, patience: 20 }];
  const { cook } = await cookBy(planFor(morningDay(tickets)), [
    goldenToast,
    serve,
    2,
    takeUp(2),
    load('white'),
    toastFor(3),
    serve,
    60,
  ]);
  const { score, plates, criteria } = (await cook.outcome()).result;
  const alone = await firstPlate(DRY_TOAST, goldenToast);
  expect(plates[0].criteria).toEqual(alone.criteria);
  expect(plates.map(({ grade, served }) => [grade, served])).toEqual([
    ['S', true],
    ['F', true],
    ['F', false],
  ]);
  expect(criteria.map((each) => each.score)).toEqual(plates.map((each) => each.score));
  expect(score).toBeCloseTo((plates[0].score + plates[1].score) / 3, 1);
});

const ticketFor = ({ id, usual: { title, items, steps, hot }, taste }) => ({
  for: id,
  title,
  items,
  steps,
  taste,
  ...(hot && { hot }),
  patience: 200,
});

test('there are at least eight regulars, Deidre among them', () => {
  expect(REGULARS.length).toBeGreaterThanOrEqual(8);
  expect(REGULARS.map(({ name }) => name)).toContain('Deidre');
});

test.each(REGULARS)('$name is pleased by a careful plate, and says so', async (regular) => {
  const { result } = await play(planFor(morningDay([ticketFor(regular)])), 'careful', mirror());
  const [plate] = result.plates;
  expect(plate).toMatchObject({ pleased: true, grade: 'S' });
  expect(markOf(plate, regular.taste.on).group).toBe('THEIR TASTE');
  expect(REMARKS[regular.id].pleased).toContain(plate.lines[0]);
});

test.each(REGULARS)(
  '$name’s ticket states every term, however much they leave unsaid',
  (regular) => {
    const linesAt = (trust) =>
      orderLines(
        setupOfTicket(0, setupFor(planFor(morningDay([{ ...ticketFor(regular), trust }])))),
      );
    expect(linesAt(2)).toEqual(linesAt(0));
    expect(linesAt(2).at(-1).terms).toContain('Hot, prompt, and no alarms.');
  },
);

test('toast that would suit anyone else does not please Noor', async () => {
  const noor = ticketFor(REGULARS.find(({ id }) => id === 'noor'));
  const plate = await firstPlate(noor, goldenToast);
  expect(plate.pleased).toBe(false);
  expect(REMARKS.noor.displeased).toContain(plate.lines[0]);
  expect((await firstPlate(DRY_TOAST, goldenToast)).grade).toBe('S');
});
