import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { advance } from '../../src/heat/advance.ts';
import * as core from '../../src/heat/core.ts';
import { build, randomNetwork, type Recipe } from './random-networks.ts';
import { expectWithin } from './support.ts';

/** How far outside its starting range a temperature may be seen, K. */
const RANGE_MARGIN = 1e-6;

function temperaturesOf(state: core.HeatState): number[] {
  return state.parts.map((part) => part.T);
}

/** The heat that baths could pass to each other, whose rounding the ledger inherits, J. */
function bathTraffic(state: core.HeatState, dt: number): number {
  const flows = state.links
    .filter(({ a, b }) => core.partAt(state, a).fixed !== core.partAt(state, b).fixed)
    .map(
      ({ a, b, conductance }) =>
        conductance * Math.abs(core.temperatureOf(state, a) - core.temperatureOf(state, b)),
    );
  return dt * Math.max(0, ...flows);
}

// One call of `advance` takes hundreds of sub-steps on networks as wild as these, so it gets fewer.
describe.each([
  ['a plain step', core.step, 400],
  ['sub-steps', advance, 8],
])('%s', (_, step, runs) => {
  function expectOfAll(property: (recipe: Recipe) => void, numRuns = runs): void {
    fc.assert(fc.property(randomNetwork, property), { seed: 20_240_611, numRuns });
  }

  it('conserves the energy of a closed network to 1e-12', () => {
    expectOfAll((recipe) => {
      const state = build(recipe, { power: 0, area: 0, fixed: false });
      for (const dt of recipe.steps) step(state, dt);
      const { stored, total } = core.ledgerOf(state);
      expectWithin(stored, 0, 1e-12 * total);
    });
  });

  it('closes the ledger with sources, sinks, baths, surfaces, pulses and resets', () => {
    expectOfAll((recipe) => {
      const state = build(recipe);
      let traffic = 0;
      for (const [turn, dt] of recipe.steps.entries()) {
        step(state, dt);
        traffic += bathTraffic(state, dt);
        core.addHeat(state, turn % state.parts.length, 100);
        if (turn % 5 === 0) core.setTemperature(state, 1, 300 + turn);
      }
      const { drift, total, supplied } = core.ledgerOf(state);
      expectWithin(drift, 0, 1e-9 * (total + Math.abs(supplied)) + 1e-14 * traffic);
    });
  });

  it.each([
    ['a closed network', { power: 0, area: 0, fixed: false }],
    ['baths and surfaces', { power: 0 }],
  ])('keeps temperatures in their starting range with %s', (_, overrides) => {
    expectOfAll((recipe) => {
      const state = build(recipe, overrides);
      const starting = state.parts.flatMap(({ T, area, ambient }) =>
        area > 0 ? [T, ambient!] : T,
      );
      const seen = recipe.steps.flatMap((dt) => {
        step(state, dt);
        return temperaturesOf(state);
      });
      expect(Math.min(...seen)).toBeGreaterThanOrEqual(Math.min(...starting) - RANGE_MARGIN);
      expect(Math.max(...seen)).toBeLessThanOrEqual(Math.max(...starting) + RANGE_MARGIN);
    });
  });

  it('gives the same temperatures whatever order the parts were added in', () => {
    expectOfAll((recipe) => {
      const state = build(recipe);
      const last = state.parts.length - 1;
      const mirrored = core.createState();
      for (const spec of recipe.parts.toReversed()) core.addPart(mirrored, spec);
      for (const { a, b, conductance } of state.links)
        core.join(mirrored, last - a, last - b, conductance);
      step(state, recipe.steps[0]!);
      step(mirrored, recipe.steps[0]!);
      for (const [index, T] of temperaturesOf(mirrored).toReversed().entries()) {
        expectWithin(core.temperatureOf(state, index), T, 1e-6 * (1 + T));
      }
    }, runs / 2);
  });

  it('continues from a clone or from JSON with the same bits', () => {
    expectOfAll((recipe) => {
      const state = build(recipe);
      let copy = structuredClone(state);
      for (const [turn, dt] of recipe.steps.entries()) {
        expect(step(copy, dt)).toEqual(step(state, dt));
        copy =
          turn % 2 ? structuredClone(copy) : (JSON.parse(JSON.stringify(copy)) as core.HeatState);
      }
      expect(JSON.stringify(copy)).toBe(JSON.stringify(state));
    }, runs / 4);
  });
});
