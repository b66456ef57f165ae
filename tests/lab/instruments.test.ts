import { expect, test } from 'vitest';

import { DEFAULT_TUNING } from '../../src/content/tuning.ts';
import { fieldOf, SURFACE_WORDS } from '../../src/engine/fields/layout.ts';
import { sourceProfile } from '../../src/sim/sources/profiles.ts';
import { fieldValues, histogramOf } from '../../src/lab/fields/field-values.ts';
import { HeatConsole, parseCommandLine } from '../../src/lab/heat/heat-console.ts';
import { SignalLog } from '../../src/lab/signals/signal-log.ts';
import { parseProgramme, runStove } from '../../src/lab/stove/stove-run.ts';
import { AMOUNT_ONE } from '../../src/engine/math/fixed.ts';

test('a signal that the lab has never heard of is logged, with gaps where it did not exist', () => {
  const log = new SignalLog();
  log.sample({ tick: 0, surfaceCount: 1 });
  log.sample({ tick: 6, surfaceCount: 1, kettle: { on: true, cups: [2] } });
  log.sample({ tick: 12, surfaceCount: 1, kettle: { on: false, cups: [] } });
  expect(log.byPath.get('kettle.on')).toEqual([null, 1, 0]);
  expect(log.byPath.get('kettle.cups.0')).toEqual([null, 2, null]);
  expect([...log.moving]).toEqual(['kettle.on']);
});

test('a histogram counts the food, and a value that has strayed off it', () => {
  const surface = new Uint32Array(SURFACE_WORDS);
  fieldOf(surface, 'mask').fill(1, 0, 3);
  fieldOf(surface, 'browning').set([0, AMOUNT_ONE / 4, AMOUNT_ONE, 0, AMOUNT_ONE]);
  expect(histogramOf(fieldValues(surface, 'browning'), { low: 0, high: 1 }, 4)).toEqual([
    1, 1, 0, 2,
  ]);
});

test('the stove bench shows a flame climb at its own pace, and lose to wind unless sheltered', () => {
  const gas = sourceProfile(DEFAULT_TUNING, 'gas');
  const place = { ...DEFAULT_TUNING.places.kitchen, indoors: false, wind: 0.8 };
  const run = (sheltered) =>
    runStove(gas, { place, sheltered, ferrous: true, fatLoad: 0 }, parseProgramme('1:6'), 30);
  const sheltered = run(true);
  expect(sheltered[10]).toMatchObject({ knob: 6, output: 0 });
  expect(sheltered[11].output).toBeCloseTo(gas.rise / 10);
  expect(sheltered.at(-1).output).toBeCloseTo(6);
  expect(run(false).at(-1).output).toBeLessThan(5.2);
});

test.each(['5', '5:11', '-1:3', '1:2:3', 'soon:3'])(
  'the knob turn %s is refused by name',
  (turn) => {
    expect(() => parseProgramme(`0:1 ${turn}`)).toThrow(`"${turn}"`);
  },
);

test('a short heat command means the same as its JSON', () => {
  const command = {
    kind: 'heat.part.add',
    name: 'a pan',
    mass: 0.5,
    fixed: true,
    material: { c: 1 },
  };
  expect(parseCommandLine(JSON.stringify(command))).toEqual(command);
  expect(
    parseCommandLine('heat.part.add name="a pan" mass=.5 fixed=true material={"c": 1}'),
  ).toEqual(command);
});

test('the heat console answers, and outlives what it refuses', () => {
  const heat = new HeatConsole();
  heat.run('heat.part.add name=pat material=butter mass=0.01 power=20');
  heat.run('heat.step dt=-1');
  heat.run('heat.step dt');
  heat.run('heat.step dt=1 steps=60');
  expect(heat.entries.map(({ refused }) => refused)).toEqual([false, true, true, false]);
  expect(heat.entries[1].answer).toMatch(/dt/);
  expect(heat.entries[3].answer).toMatch(/^60 s · pat [\d.]+ K, liquid/);
  expect(heat.states.map(({ time }) => time)).toEqual([0, 60]);
});
