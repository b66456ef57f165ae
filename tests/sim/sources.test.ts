import { describe, expect, test } from 'vitest';

import {
  addSmoke,
  envStep,
  FUELS,
  HEATSOURCE_SKUS,
  heatStep,
  newHeatSource,
  newIndoorEnv,
  newOutdoorEnv,
  setKnob,
  stoke,
} from '../../src/index.ts';

function run(source, env, seconds, dt = 1 / 60, fat = 0) {
  for (let step = 0; step < Math.round(seconds / dt); step++) {
    envStep(env, dt);
    heatStep(source, env, dt, fat);
  }
  return source.output;
}

function lit(id, knob) {
  const source = newHeatSource(id, 1);
  setKnob(source, knob);
  return source;
}

test.each(Object.keys(FUELS))('%s gives the same output, with fat, at any step size', (fuel) => {
  const outputs = [1 / 240, 1 / 60, 0.5].map((dt) =>
    run(lit(fuel, 5), newIndoorEnv(1), 3, dt, 0.2),
  );
  for (const output of outputs) expect(output).toBeCloseTo(outputs[0], 9);
});

test.each([
  ['gas', 3.5],
  ['electric', 0],
  ['induction', 0],
  ['radiant', 0.5],
])('fat lifts %s by %d for each unit, and the lift goes with the fat', (fuel, gain) => {
  const [source, env] = [lit(fuel, 4), newIndoorEnv(1)];
  expect(run(source, env, 10, 1 / 60, 0.5)).toBeCloseTo(4 + 0.5 * gain, 9);
  expect(run(source, env, 1 / 60)).toBeCloseTo(4, 9);
});

test('gear overrides its fuel, and caps the output', () => {
  expect(HEATSOURCE_SKUS.cheap_electric.fuel).toBe('electric');
  expect(newHeatSource('cheap_electric', 1).profile).toMatchObject({
    rise: 0.9,
    fall: 0.4,
    unevenness: 0.42,
    hotSpot: 0.5,
  });
  expect(run(lit('cheap_electric', 10), newIndoorEnv(1), 20)).toBe(8.2);
});

test('charcoal has no knob, burns down over 89 seconds, and can be stoked', () => {
  const [source, env] = [lit('charcoal', 0), newIndoorEnv(1)];
  expect(run(source, env, 89)).toBeCloseTo(10 / Math.E, 6);
  stoke(source);
  expect(run(source, env, 1)).toBeGreaterThan(5);
});

test('induction refuses the wrong pan, and starts when it is swapped', () => {
  const [source, env] = [lit('induction', 8), newIndoorEnv(1)];
  env.vesselFerrous = false;
  expect([run(source, env, 2), source.refusing]).toEqual([0, true]);
  env.vesselFerrous = true;
  expect([run(source, env, 0.2), source.refusing]).toEqual([8, false]);
});

test('only a flame feels wind and thin air', () => {
  const up = (fuel) =>
    run(lit(fuel, 8), Object.assign(newOutdoorEnv(0, 1), { altitudeMetres: 3000 }), 12);
  expect(up('gas')).toBeLessThan(6.5);
  expect(up('electric')).toBe(8);
  expect(run(lit('radiant', 8), newOutdoorEnv(1, 1), 12)).toBe(8);
});

test('gusts follow their seed, whatever the step', () => {
  const gustAfter = (seed, dt) => {
    const env = newOutdoorEnv(0.6, seed);
    run(lit('gas', 5), env, 8, dt);
    return env.gust;
  };
  expect(gustAfter(1, 0.5)).toBeCloseTo(gustAfter(1, 1 / 60), 3);
  expect(gustAfter(2, 0.5)).not.toBeCloseTo(gustAfter(1, 0.5), 3);
});

test('the alarm fires once indoors and never outdoors', () => {
  const alarms = (env) =>
    Array.from({ length: 10 }, () => addSmoke(env, 0.4)).filter(Boolean).length;
  expect([alarms(newIndoorEnv(1)), alarms(newOutdoorEnv(0.2, 1))]).toEqual([1, 0]);
});

describe('bad input names its argument and changes nothing', () => {
  test.each([
    ['fuelOrSku', () => newHeatSource('plutonium', 1)],
    ['fuelOrSku: rise', () => newHeatSource({ ...FUELS.gas, rise: -1 }, 1)],
    ['seed', () => newIndoorEnv(NaN)],
    ['wind', () => newOutdoorEnv(-1, 1)],
    ['knob k', (source) => setKnob(source, NaN)],
    ['dt', (source, env) => heatStep(source, env, -1)],
    ['dt', (_, env) => envStep(env, Infinity)],
    ['fatLoad', (source, env) => heatStep(source, env, 1, NaN)],
    ['source', (source, env) => heatStep(env, source, 1)],
    ['amount', (_, env) => addSmoke(env, -1)],
  ])('%s', (argument, misuse) => {
    const state = [lit('gas', 5), newIndoorEnv(1)];
    const before = structuredClone(state);
    expect(() => misuse(...state)).toThrow(argument);
    expect(state).toEqual(before);
  });
});
