import { expect, it } from 'vitest';
import * as core from '../../src/heat/core.ts';
import { hashText, hexWord } from '../../src/engine/math/hash.ts';
import { expectWithin, PLAIN } from './support.ts';

const TICK = 1 / 60;

interface Supper {
  readonly heat: core.HeatState;
  readonly flame: number;
  readonly pan: number;
  readonly hob: number;
  readonly steak: core.RodState;
}

function createSupper(): Supper {
  const { castIron, meat, air } = core.COOKING_MATERIALS;
  const heat = core.createState({ contactConductance: 20 });
  const flame = core.addPart(heat, { material: air, mass: 1, fixed: true });
  const pan = core.addPart(heat, { material: castIron, mass: 0.2, area: 0.05, radiates: true });
  const steak = core.addRod(heat, { material: meat, nx: 12, dx: 0.0005, section: 0.01, T: 265 });
  core.addContact(heat, pan, steak.first);
  return { heat, flame, pan, steak, hob: core.join(heat, flame, pan, 0) };
}

/** Changes everything that may change between steps. */
function cook({ heat, flame, pan, hob }: Supper, fromTick: number, toTick: number): void {
  for (let tick = fromTick; tick < toTick; tick++) {
    core.setTemperature(heat, flame, 900 + (tick % 50));
    core.linkAt(heat, hob).conductance = 1 + (tick % 3);
    core.contactAt(heat, 0).touching = tick % 600 < 500;
    Object.assign(core.partAt(heat, pan), {
      h: tick % 20,
      power: tick % 7,
      ambient: 290 + (tick % 9),
    });
    core.step(heat, TICK);
  }
}

it('is JSON data, with nothing that JSON would lose', () => {
  const supper = createSupper();
  cook(supper, 0, 100);
  expect(JSON.parse(JSON.stringify(supper))).toStrictEqual(supper);
});

it('continues from a snapshot with the same bits', () => {
  const supper = createSupper();
  cook(supper, 0, 700);
  const snapshot = structuredClone(supper);
  cook(supper, 700, 1400);
  cook(snapshot, 700, 1400);
  expect(snapshot).toStrictEqual(supper);
});

it('gives the pinned bits, on which replays depend', () => {
  const supper = createSupper();
  cook(supper, 0, 3600);
  const energies = JSON.stringify(supper.heat.parts.map((part) => part.H));
  const middle = core.rodTemperatureAt(supper.heat, supper.steak, 0.003);
  expect([hexWord(hashText(energies)), middle.toFixed(1)]).toMatchInlineSnapshot(`
    [
      "a4d1b467",
      "320.7",
    ]
  `);
});

it("keeps the game's rods free of paths, which would enter its hashes", () => {
  const { heat } = createSupper();
  expect(new Set(heat.links.flatMap((link) => Object.keys(link)))).toEqual(
    new Set(['a', 'b', 'conductance']),
  );
});

it('notices parts and links added after a step', () => {
  const state = core.createState();
  const first = core.addPart(state, { material: PLAIN, mass: 1, T: 300 });
  core.step(state, 1);
  const second = core.addPart(state, { material: PLAIN, mass: 1, T: 400 });
  core.step(state, 1);
  core.join(state, first, second, 10);
  core.step(state, 1e6);
  expectWithin(core.temperatureOf(state, first), 350, 1e-9);
});

it('refuses to step a NaN into the state', () => {
  const { heat, pan } = createSupper();
  core.partAt(heat, pan).power = NaN;
  const before = structuredClone(heat);
  expect(() => core.step(heat, TICK)).toThrow('no finite result');
  expect(heat).toStrictEqual(before);
});
