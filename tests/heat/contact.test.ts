import { describe, expect, it } from 'vitest';
import { HeatNetwork } from '../../src/heat/index.ts';
import { expectBooksToClose, expectWithin, PLAIN, run } from './support.ts';

describe('friction', () => {
  it.each([
    [1, 25],
    [0.4, 10],
  ])('at a share of %d gives a 2 kg block sliding from 5 m/s %d J', (frictionToHeat, joules) => {
    const network = new HeatNetwork({ frictionToHeat });
    const block = network.addPart({ material: 'steel', mass: 2 });
    const floor = network.addPart({ material: 'concrete', fixed: true });
    const before = block.H;
    const deceleration = 0.5 * 9.81;
    for (let speed = 5; speed > 0;) {
      const dt = Math.min(1 / 60, speed / deceleration);
      const slower = Math.max(speed - deceleration * dt, 0);
      network.friction(block, floor, block.mass * deceleration * ((speed + slower) / 2) * dt);
      network.step(dt);
      speed = slower;
    }
    expectWithin(block.H - before, joules, 1e-6);
    expectBooksToClose(network);
  });

  it('divides between free parts by effusivity', () => {
    const network = new HeatNetwork({ ambient: 300 });
    const eager = network.addPart({ material: { ...PLAIN, k: 9 }, mass: 1 });
    const slow = network.addPart({ material: PLAIN, mass: 1 });
    network.friction(eager, slow, 4000);
    expect([eager.T, slow.T]).toEqual([303, 301]);
  });

  it('lights tinder, once', () => {
    const network = new HeatNetwork();
    const tinder = network.addPart({ material: 'tinder', mass: 0.001 });
    const strokes = Array.from({ length: 5 }, () => network.friction(tinder, null, 100).length);
    expect(strokes).toEqual([0, 0, 1, 0, 0]);
  });
});

it('exchanges heat at contactConductance only while parts touch', () => {
  const network = new HeatNetwork();
  const hot = network.addPart({ material: PLAIN, mass: 1, T: 400 });
  const cold = network.addPart({ material: PLAIN, mass: 1, T: 300 });
  network.touch(hot, cold);
  network.step(100);
  expect(hot.T).toBe(400);

  network.contactConductance = 5;
  network.touch(cold, hot);
  run(network, 100, 0.5);
  expectWithin(hot.T - cold.T, 100 / Math.E, 1e-3);

  network.separate(cold, hot);
  const parted = hot.T;
  network.step(100);
  expect(hot.T).toBe(parted);
});
