import { expect, test } from 'vitest';

import { DEFAULT_TUNING } from '../../src/content/tuning.ts';
import { recordedPlayer } from '../../src/game/recording.ts';
import { applyTuning } from '../../src/game/tuning.ts';
import { botFor } from '../../src/bots/bots.ts';
import { laidOut } from '../../src/lab/again/plating.ts';
import { cookAgain, takeOf } from '../../src/lab/again/take.ts';
import { checkMaterials } from '../../src/lab/reload/materials.ts';
import { mirror } from '../support/backends.ts';
import { cookBy, load, planFor, serve, toastFor } from '../support/cooking.ts';
import { DRY_TOAST, goldenToast, morningDay } from '../support/mornings.ts';
import { OPEN_PLAN, take } from '../support/pantry.ts';

async function takeUnder(tuning, player, ticks, day = 1) {
  const conditions = { backend: mirror(), tuning, altered: [] };
  return takeOf(await cookAgain({ ...planFor(day), player, ticks }, conditions, () => {}));
}
const careful = (day = 1) => botFor(planFor(day), 'careful');
const firstFigures = ({ figures }) => [...figures.values()][0].values;

function withMaterial(name, numbers) {
  const { materials } = DEFAULT_TUNING;
  return {
    ...DEFAULT_TUNING,
    materials: { ...materials, [name]: { ...materials[name], ...numbers } },
  };
}

test('a take that stops mid-cook has figures that follow the tuning, and no grade', async () => {
  const before = await takeUnder(DEFAULT_TUNING, careful(), 600);
  const faster = applyTuning({ 'cooking.browningRate': 2 * DEFAULT_TUNING.cooking.browningRate });
  const after = await takeUnder(faster, recordedPlayer(before.commands), 600);
  expect([before.scorecard, after.scorecard]).toEqual([undefined, undefined]);
  expect(firstFigures(before).top).toBeGreaterThan(0.05);
  expect(firstFigures(after).top).toBeGreaterThan(1.5 * firstFigures(before).top);
  expect(firstFigures(before).middle).toBeGreaterThan(25);
});

test('a served take is graded, and its figures are those that the rules sensed', async () => {
  const { cook } = await cookBy(planFor(1), [...load('white'), ...toastFor(24), serve]);
  const served = await takeOf(cook);
  const [front, back] = cook.kitchen.items[0].doneness;
  const { top, underside, charred } = firstFigures(served);
  expect(served.scorecard).toBe((await cook.outcome()).result);
  expect(top + underside).toBeCloseTo(front.browning + back.browning, 2);
  expect(charred).toBeGreaterThan(10);
  expect(Math.abs(charred - 50 * (front.charred + back.charred))).toBeLessThan(5);
});

test('in the middle of a morning, only the plates that have gone out are graded', async () => {
  const day = morningDay([DRY_TOAST, DRY_TOAST]);
  const { cook } = await cookBy(planFor(day), [...goldenToast, serve, 1]);
  const { scorecard, plates } = await takeOf(cook);
  expect(scorecard).toBeUndefined();
  expect([...plates.values()].map(({ served }) => served)).toEqual([true]);
});

test('food anywhere in an open kitchen is plated and turned for its picture, in a copy', async () => {
  const { cook, kitchen } = await cookBy(OPEN_PLAN, take('white'));
  const untouched = structuredClone(kitchen);
  expect(laidOut(cook, 'top').items).toMatchObject([{ slot: 'plate', flipped: false }]);
  expect(laidOut(cook, 'underside').items).toMatchObject([{ slot: 'plate', flipped: true }]);
  expect(kitchen).toEqual(untouched);
});

test("a cook goes by its tuning's materials, and is marked for others", async () => {
  const before = await takeUnder(DEFAULT_TUNING, careful(), 300);
  const after = await takeUnder(
    withMaterial('bread', { k: 0.4 }),
    recordedPlayer(before.commands),
    300,
  );
  expect(firstFigures(after).middle).toBeGreaterThan(firstFigures(before).middle + 1);
  expect([before.altered, after.altered]).toEqual([[], ['tuning']]);
});

test('saved materials that could not be cooked with are refused by name', () => {
  expect(() => checkMaterials(DEFAULT_TUNING)).not.toThrow();
  expect(() => checkMaterials(withMaterial('bread', { density: -1 }))).toThrow(/bread\.density/);
  const { steel: _steel, ...materials } = DEFAULT_TUNING.materials;
  expect(() => checkMaterials({ ...DEFAULT_TUNING, materials })).toThrow(/steel/);
});
