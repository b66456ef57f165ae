import fc from 'fast-check';
import { joinAlong } from '../../src/heat/conduction.ts';
import * as core from '../../src/heat/core.ts';
import { HEAT_MATERIALS } from '../../src/heat/index.ts';

/** Even across the orders of magnitude. */
function logUniform(least: number, most: number): fc.Arbitrary<number> {
  return fc.integer({ min: 0, max: 1000 }).map((step) => least * (most / least) ** (step / 1000));
}

/** Favours temperatures at and around the plateaus. */
const temperature = fc.oneof(
  fc.integer({ min: 200, max: 2000 }),
  fc.integer({ min: 260, max: 380 }),
  fc.constantFrom(273.15, 373.15),
);

const material = fc.oneof(
  fc.constantFrom<core.Material>(...Object.values(HEAT_MATERIALS)),
  fc.constantFrom(HEAT_MATERIALS.ice, HEAT_MATERIALS.water),
  fc.record({
    density: fc.constant(1000),
    k: fc.constant(1),
    c: logUniform(100, 1e4),
    melt: fc.record({
      T: fc.integer({ min: 260, max: 300 }),
      latent: fc.constantFrom(0, 1, 1e5),
      c: logUniform(100, 1e4),
    }),
    boil: fc.record({
      T: fc.integer({ min: 301, max: 380 }),
      latent: fc.constantFrom(0, 1e3, 1e6),
      c: logUniform(100, 1e4),
    }),
  }),
);

const rarely = fc.integer({ min: 0, max: 5 }).map((roll) => roll === 3);

const part = fc.record({
  material,
  mass: logUniform(1e-4, 100),
  T: temperature,
  fixed: rarely,
  area: fc.oneof(fc.constant(0), logUniform(1e-4, 1)),
  ambient: temperature,
  h: logUniform(1, 1000),
  radiates: fc.boolean(),
  power: fc.oneof(fc.constant(0), fc.integer({ min: -500, max: 2000 })),
});

/** Up to 24 parts, with loops, parallel links, stiff links, and steps from 1 ms to 1 hour. */
export const randomNetwork = fc.record({
  parts: fc.array(part, { minLength: 2, maxLength: 24, size: 'max' }),
  links: fc.array(fc.tuple(fc.nat(), fc.nat(), logUniform(1e-3, 1e9)), {
    maxLength: 48,
    size: 'max',
  }),
  steps: fc.array(logUniform(1e-3, 3600), { minLength: 2, maxLength: 16, size: 'max' }),
});

export type Recipe = typeof randomNetwork extends fc.Arbitrary<infer Value> ? Value : never;

export function build(recipe: Recipe, overrides: Partial<core.PartSpec> = {}): core.HeatState {
  const state = core.createState();
  const count = recipe.parts.length;
  for (const spec of recipe.parts) core.addPart(state, { ...spec, ...overrides });
  for (const [from, hop, conductance] of recipe.links) {
    core.join(state, from % count, (from + 1 + (hop % (count - 1))) % count, conductance);
  }
  return state;
}

/** The same, with each link given as a shape that has its conductance where k is 1 W/(m·K). */
export function buildWithPaths(recipe: Recipe, overrides: Partial<core.PartSpec>): core.HeatState {
  const state = build({ ...recipe, links: [] }, overrides);
  for (const { a, b, conductance } of build(recipe).links) {
    joinAlong(state, a, b, { area: conductance, lengthInA: 0.5, lengthInB: 0.5 });
  }
  return state;
}
