import { describe, expect, it } from 'vitest';
import { advance } from '../../src/heat/advance.ts';
import * as core from '../../src/heat/core.ts';
import { HEAT_MATERIALS } from '../../src/heat/index.ts';
import { joinAlong } from '../../src/heat/conduction.ts';
import { workspaceOf } from '../../src/heat/solver/workspace.ts';
import { expectWithin, PLAIN } from './support.ts';

type Size = readonly [number, number, number];
type Joiner = (state: core.HeatState, a: number, b: number) => void;

function lattice(
  [nx, ny, nz]: Size,
  partAt: (x: number) => core.PartSpec,
  join: Joiner,
): core.HeatState {
  const state = core.createState();
  for (let cell = 0; cell < nx * ny * nz; cell++) {
    core.addPart(state, partAt(cell % nx));
    if (cell % nx > 0) join(state, cell - 1, cell);
    if (Math.floor(cell / nx) % ny > 0) join(state, cell - nx, cell);
    if (cell >= nx * ny) join(state, cell - nx * ny, cell);
  }
  return state;
}

/** From 0 to 1, with no pattern that a lattice shares. */
const scatter = (index: number): number => (Math.abs(Math.sin(index)) * 1e4) % 1;
const evenly: Joiner = (state, a, b) => core.join(state, a, b, 1000);
const stiffly: Joiner = (state, a, b) =>
  core.join(state, a, b, 10 ** (12 * scatter(state.links.length) - 3));
const heldAtLeft = (x: number): core.PartSpec => ({
  material: PLAIN,
  mass: 1,
  fixed: x === 0,
  T: x === 0 ? 400 : 300,
});

function withHub(state: core.HeatState): core.HeatState {
  const hub = core.addPart(state, { material: PLAIN, mass: 1 });
  for (let part = 0; part < hub; part++) core.join(state, hub, part, 50);
  return state;
}

function expectIterativeAndConserving(state: core.HeatState): void {
  expect(workspaceOf(state).system.precision).toBeGreaterThan(0);
  const { drift, total } = core.ledgerOf(state);
  expectWithin(drift, 0, 1e-12 * total);
}

describe('one long plain step costs about as much a part on a mesh 8 times as large', () => {
  const cube = (side: number): Size => [side, side, side];

  it.each<[string, (side: number) => core.HeatState]>([
    ['a cube', (side) => lattice(cube(side), heldAtLeft, evenly)],
    ['a sheet', (side) => lattice([side * side * 0.4, side * 4, 1], heldAtLeft, evenly)],
    ['links from 1e-3 to 1e9 W/K', (side) => lattice(cube(side), heldAtLeft, stiffly)],
    ['a hub joined to every part', (side) => withHub(lattice(cube(side), heldAtLeft, evenly))],
  ])('%s', (_, create) => {
    const [small, large] = [10, 20].map((side) => {
      const state = create(side);
      core.step(state, 1e4);
      expectIterativeAndConserving(state);
      return workspaceOf(state).system.work / state.parts.length;
    });
    // Elimination's work a part grows eightfold on the cube.
    expect(large).toBeLessThan(1.8 * small!);
  });
});

describe('a mesh', () => {
  it('decays a cosine at the rate of its eigenvalue', () => {
    const wave = (x: number): number => 100 * Math.cos((Math.PI * (x + 0.5)) / 9);
    const state = lattice(
      [9, 9, 9],
      (x) => ({ material: PLAIN, mass: 1, T: 400 + wave(x) }),
      evenly,
    );
    advance(state, 10);
    const left = Math.exp(-10 * (2 - 2 * Math.cos(Math.PI / 9)));
    state.parts.forEach(({ T }, cell) => expectWithin(T, 400 + left * wave(cell % 9), 0.005));
    expectIterativeAndConserving(state);
  });

  it('freezes as a single row of it does, which is solved exactly', () => {
    const pond = (x: number): core.PartSpec => ({
      material: HEAT_MATERIALS.water,
      mass: 1e-3,
      fixed: x === 0,
      T: x === 0 ? 240 : 278,
    });
    const path = { area: 1e-4, lengthInA: 0.005, lengthInB: 0.005 };
    const [row, block] = [1, 10].map((side) => {
      const state = lattice([6, side, side], pond, (each, a, b) => joinAlong(each, a, b, path));
      advance(state, 800);
      return state;
    });
    expect(row!.parts[1]!.phase).toBe('solid');
    block!.parts.forEach(({ H }, cell) => expectWithin(H, row!.parts[cell % 6]!.H, 0.02));
    expectIterativeAndConserving(block!);
  });

  it('continues from JSON with the same bits', () => {
    const state = lattice([9, 9, 9], heldAtLeft, evenly);
    advance(state, 0.1);
    const copy = JSON.parse(JSON.stringify(state)) as core.HeatState;
    for (const each of [state, copy]) advance(each, 0.1);
    expect(JSON.stringify(copy)).toBe(JSON.stringify(state));
  });

  it('takes a dozen sub-steps at most when only the end of a long step matters', () => {
    const workOf = (step: typeof advance): number => {
      const state = core.createState({ ambient: 300 });
      core.addRod(state, {
        material: PLAIN,
        nx: 12_500,
        dx: 1e-5,
        section: 1,
        edge: { left: 400 },
      });
      step(state, 1e4);
      return workspaceOf(state).system.work;
    };
    expect(workOf(advance)).toBeLessThanOrEqual(12 * 4 * workOf(core.step));
  });
});
