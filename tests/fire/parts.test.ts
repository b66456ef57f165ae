// A node that stands for a part, against closed forms and against a node that does not.
import { describe, expect, test } from 'vitest';

import { FireNetwork } from '../../src/fire/index.ts';
import { HeatNetwork } from '../../src/heat/index.ts';
import { burner, eventsOver, readings, ROOM, secondsToWarm, stepsOf, warmed } from './support.ts';

/** 10 g of cotton: J/K, W/K and K. */
const [CAPACITY, COOLING, IGNITION] = [13.4, 0.5, 528.15];
const CLOTH = { name: 'towel', material: 'cotton', mass: 0.01, area: 0.05 };

/** All of the source's watts reach the towel. */
function scene({ source, part: partOptions, node: nodeOptions }) {
  const heat = new HeatNetwork();
  const part = heat.addPart({ ...CLOTH, ...partOptions });
  const fire = new FireNetwork({ hopFactor: 1 });
  const towel = fire.addNode({ part, ...nodeOptions });
  if (source) fire.connect(fire.addNode('source', source), towel, 1);
  const over = (seconds, dt) =>
    stepsOf(seconds, dt).flatMap((length) => {
      heat.step(length);
      return eventsOver(fire, [length]);
    });
  return { heat, part, fire, towel, over };
}

const expectBalanced = (heat) => expect(Math.abs(heat.ledger().drift)).toBeLessThan(1e-8);

describe.each([0.1, 2, 20, 1000])('in steps of up to %s s', (dt) => {
  test('a fire too weak to light it never does, nor does its own network say so', () => {
    const { heat, part, over } = scene({ source: burner(110) });
    const heard = [];
    heat.onEvent = (event) => heard.push(event);
    expect([over(dt * 3 + 200, dt), heard]).toEqual([[], []]);
    expect((part.T - ROOM) / (110 / COOLING)).toBeCloseTo(1, 2);
    expectBalanced(heat);
  });

  test('it catches when the closed form says, though the fire is out before the step ends', () => {
    const source = { burning: true, burnRate: 0.24, fuel: 6 };
    const { heat, towel, over } = scene({ source });
    expect(over(40, dt)).toEqual([
      'ignition towel',
      'spread towel source',
      'extinguished source fuel',
    ]);
    const caughtAfter = 40 - (100 - towel.fuel);
    expect(caughtAfter).toBeCloseTo(secondsToWarm(IGNITION, 240, CAPACITY, COOLING), 1);
    expectBalanced(heat);
  });

  test('a fire that is only just enough lights it when the closed form says', () => {
    const { towel, over } = scene({ source: burner(125) });
    over(100, dt);
    expect(towel.fuel / secondsToWarm(IGNITION, 125, CAPACITY, COOLING)).toBeCloseTo(1, 2);
  });

  test('its flame holds it at its ignition point', () => {
    const { heat, part, fire, towel, over } = scene({});
    fire.light(towel);
    expect([part.T, fire.explain(towel).T]).toEqual([IGNITION, IGNITION]);
    over(60, dt);
    expect(part.T).toBe(IGNITION);
    expectBalanced(heat);
  });

  test('water cools it to ambient, so it stays out once it has dried', () => {
    const { heat, part, fire, towel, over } = scene({ part: { T: 900 }, node: { burning: true } });
    fire.addWater(towel, 1.01);
    expect(over(20, dt)).toEqual(['extinguished towel water']);
    expect(part.T).toBeCloseTo(ROOM, 9);
    expect(heat.ledger().boundary).toBeCloseTo(CAPACITY * (ROOM - 900), 6);
    expectBalanced(heat);
  });

  test('with no surface, it is a node that does not cool, through dousing and relighting', () => {
    const source = { burning: true, burnRate: 0.3, fuel: 6 };
    const node = { burning: true, water: 1.05, fuel: 15 };
    const { heat, fire, over } = scene({ source, part: { area: 0 }, node });
    const plain = new FireNetwork({ hopFactor: 1 });
    plain.addNode('towel', { ...node, ignition: IGNITION, capacity: CAPACITY, cooling: 0 });
    plain.connect(plain.addNode('source', source), 'towel', 1);
    const events = over(40, dt);
    expect(events).toHaveLength(5);
    expect(events).toEqual(eventsOver(plain, [40]));
    expect(fire.node('towel').T).toBeCloseTo(plain.node('towel').T, 8);
    expect(heat.ledger().supplied).toBeCloseTo(6000, 6);
    expectBalanced(heat);
  });

  test('latent heat on the way to its ignition point holds it back', () => {
    const melt = { T: 330, latent: 2e5, c: 3000 };
    const material = { density: 900, c: 2000, k: 0.2, melt, ignition: 500 };
    const { towel, over } = scene({ source: burner(300), part: { material, area: 0 } });
    over(40, dt);
    const joules = 0.01 * (2000 * (330 - ROOM) + 2e5 + 3000 * (500 - 330));
    expect(40 - (100 - towel.fuel)).toBeCloseTo(joules / 300, 8);
  });

  test('its own power lights it when the closed form says', () => {
    const { towel, over } = scene({ part: { power: 100, area: 0 } });
    expect(over(40, dt)).toEqual(['ignition towel']);
    expect(40 - (100 - towel.fuel)).toBeCloseTo((CAPACITY * (IGNITION - ROOM)) / 100, 8);
  });
});

test('it cools from its ignition point, from the moment that its fuel is gone', () => {
  const { part, over } = scene({ node: { burning: true, fuel: 5 } });
  over(12, 2);
  expect(part.T).toBeCloseTo(warmed(IGNITION, 0, 7, CAPACITY, COOLING), 1);
});

function linkedToBath(watts) {
  const linked = scene({ source: burner(watts), part: { area: 0 } });
  linked.heat.join(linked.part, linked.heat.addPart({ fixed: true, T: ROOM }), COOLING);
  return linked;
}

describe.each([0.5, 5, 20, 1000])(
  'a part that loses heat by more than its surface, in steps of %s s',
  (dt) => {
    test('a link keeps a weak fire from lighting it, and delays a stronger one', () => {
      expect(linkedToBath(110).over(300, dt)).toEqual([]);
      const { towel, over } = linkedToBath(125);
      over(100, dt);
      const exact = secondsToWarm(IGNITION, 125, CAPACITY, COOLING);
      // It burns one of its 100 units a second, so what is left at 100 s is when it caught.
      expect(Math.abs(towel.fuel / exact - 1)).toBeLessThan(0.02);
    });
  },
);

test.each([0.5, 5, 20])(
  'power that is drawn out of a part is not mistaken for a link, in steps of %s s',
  (dt) => {
    const { towel, over } = scene({ source: burner(240), part: { area: 0, power: -100 } });
    over(100, dt);
    expect(towel.fuel).toBeCloseTo((CAPACITY * (IGNITION - ROOM)) / 140, 8);
  },
);

// With the slope of its radiation, mc / G is 7 s at its ignition point.
test.each([0.5, 3, 20, 1000])(
  'a radiating part catches only if given more than it loses, in steps of %s s',
  (dt) => {
    const radiated = 0.8 * 5.670374419e-8 * CLOTH.area * (IGNITION ** 4 - ROOM ** 4);
    const lost = radiated + COOLING * (IGNITION - ROOM);
    const caught = [0.95, 1.05].map((share) => {
      const { towel, over } = scene({ source: burner(share * lost), part: { radiates: true } });
      over(90, dt);
      return towel.burning;
    });
    expect(caught).toEqual([false, true]);
  },
);

test('a spent part that is cooled and refuelled does not catch by the heat that it had', () => {
  const { heat, part, towel, over } = scene({ part: { T: 900 }, node: { fuel: 0 } });
  heat.setTemperature(part, ROOM);
  towel.fuel = 5;
  expect(over(1, 1)).toEqual([]);
});

test('neither flame nor water moves a bath', () => {
  const heat = new HeatNetwork();
  const fire = new FireNetwork({ hopFactor: 1 });
  const bath = fire.addNode({ part: heat.addPart({ fixed: true, T: 350 }), burning: true });
  fire.connect(fire.addNode(burner(100)), bath, 1);
  fire.step(1);
  fire.addWater(bath, 2);
  fire.step(1);
  expect([bath.T, bath.burning]).toEqual([350, false]);
  expect(heat.ledger()).toMatchObject({ supplied: 200, boundary: -200 });
});

test('a throw from the thermal network leaves both networks as they were', () => {
  const { heat, part, fire, towel } = scene({ source: burner(300) });
  const apron = fire.addNode({ part: heat.addPart({ ...CLOTH, name: 'apron', mass: 5 }) });
  fire.connect('source', apron, 1);
  const before = readings(fire);
  heat.onEvent = () => {
    throw new Error('from the listener');
  };
  expect(() => fire.step(30)).toThrow('from the listener');
  expect([fire.node('source').toJSON(), towel.burning, towel.fuel, fire.explain(towel)]).toEqual([
    before.source,
    false,
    100,
    null,
  ]);
  for (const value of [part.T - ROOM, apron.T - ROOM, heat.ledger().supplied]) {
    expect(value).toBeCloseTo(0, 8);
  }
  heat.onEvent = null;
  expect(eventsOver(fire, [30])).toEqual(['ignition towel', 'spread towel source']);
});
