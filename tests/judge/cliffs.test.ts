// No cliffs: a plate is changed by small steps, one quantity at a time, and judged at each.
import { expect, test } from 'vitest';

import { botFor } from '../../src/bots/bots.ts';
import { DAYS } from '../../src/content/days.ts';
import { fieldOf, SURFACE_KINDS } from '../../src/engine/fields/layout.ts';
import { CLOSING_TICK, CookRun } from '../../src/game/cook-run.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { verdictOn } from '../../src/game/verdict.ts';
import { setTemperature, temperatureOf } from '../../src/heat/core.ts';
import { mirror } from '../support/backends.ts';
import { planFor } from '../support/cooking.ts';

const FIELDS = ['browning', 'spread', 'damage', 'bitterness', 'ash'];
const COARSE_STEPS = 12;
/** A step is this share of the whole way: half a hundredth of browning, or a quarter of a kelvin. */
const SMALL_STEP = 1 / 256;
const MOST_CHANGE = 0.5;
const MOST_SCALE = 2.5;
const KELVIN = 64;

/** Each gives the plate with one quantity at some share of the way from far too little to far too much. */
function changesTo({ kitchen }, fields) {
  const has = (handle, field) =>
    SURFACE_KINDS[kitchen.surfaces[handle].kind].fields.includes(field);
  const scaling = (field) => (share) => {
    const scaled = [...fields].map(([handle, words]) => {
      if (!has(handle, field)) return [handle, words];
      const copy = words.slice();
      const amounts = fieldOf(copy, field);
      amounts.set(amounts.map((amount) => amount * share * MOST_SCALE));
      return [handle, copy];
    });
    return [kitchen, new Map(scaled)];
  };
  const warming = (share) => {
    const copy = structuredClone(kitchen);
    const shift = (share - 0.5) * KELVIN;
    for (const { inside } of copy.items) {
      inside.peaks.forEach((peak, cell) => {
        inside.peaks[cell] = peak + shift;
        setTemperature(inside.heat, cell, temperatureOf(inside.heat, cell) + shift);
      });
    }
    return [copy, fields];
  };
  const present = FIELDS.filter((field) =>
    [...fields].some(
      ([handle, words]) => has(handle, field) && fieldOf(words, field).some(Boolean),
    ),
  );
  return { ...Object.fromEntries(present.map((field) => [field, scaling(field)])), warming };
}

/** Halves any stretch over which the score moves by too much, until it is a small step. */
function cliffsIn(scoreAt) {
  function between(low, from, high, to) {
    if (Math.abs(to - from) <= MOST_CHANGE + 1e-9) return [];
    if (high - low <= SMALL_STEP) return [`${from} to ${to} at ${low.toFixed(3)}`];
    const middle = (low + high) / 2;
    const score = scoreAt(middle);
    return [...between(low, from, middle, score), ...between(middle, score, high, to)];
  }
  const scores = Array.from({ length: COARSE_STEPS + 1 }, (_, step) =>
    scoreAt(step / COARSE_STEPS),
  );
  return scores
    .slice(1)
    .flatMap((score, step) =>
      between(step / COARSE_STEPS, scores[step], (step + 1) / COARSE_STEPS, score),
    );
}

test('a cliff is found, however narrow', () => {
  expect(cliffsIn((share) => (share < 0.3 ? 5 : 5.6) + share)).toHaveLength(1);
  expect(cliffsIn((share) => 10 * share)).toEqual([]);
});

test.each(DAYS.map(({ number }) => number))('day %i has no cliff', async (day) => {
  const cliffs = [];
  for (const style of ['careful', 'careless']) {
    const plan = planFor(day);
    const cook = new CookRun(plan, mirror(), { player: botFor(plan, style) });
    await runUntil(cook, CLOSING_TICK / 12);
    for (const [name, changed] of Object.entries(changesTo(cook, await cook.fields()))) {
      const found = cliffsIn((share) => {
        const [kitchen, fields] = changed(share);
        return verdictOn(kitchen, cook.setup, (surface) => fields.get(surface)).scorecard.score;
      });
      cliffs.push(...found.map((cliff) => `${style} ${name}: ${cliff}`));
    }
  }
  expect(cliffs).toEqual([]);
});
