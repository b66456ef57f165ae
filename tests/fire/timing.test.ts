// What happens inside a step, against closed forms.
import { describe, expect, test } from 'vitest';

import { FireNetwork } from '../../src/fire/index.ts';
import {
  burner,
  chain,
  eventsOver,
  METER,
  ROOM,
  secondsToWarm,
  stepsOf,
  warmed,
} from './support.ts';

/** What a default fire gives over one default edge, W. */
const NEXT_DOOR = 640;

function matchBeside(fuel, options) {
  const network = new FireNetwork();
  const target = network.addNode('target', options);
  network.connect(network.addNode('match', { burning: true, fuel }), target);
  return { network, target };
}

describe.each([0.05, 0.5, 7, 1000])('in steps of up to %s s', (dt) => {
  const over = (network, seconds) => eventsOver(network, stepsOf(seconds, dt));

  test('a short fire lights its neighbour before it goes out', () => {
    const { network, target } = matchBeside(8, { ignition: 450 });
    expect(over(network, 20)).toEqual([
      'ignition target',
      'spread target match',
      'extinguished match fuel',
    ]);
    expect(target.fuel).toBeCloseTo(100 - (20 - secondsToWarm(450, NEXT_DOOR)), 9);
    expect(network.explain(target)).toMatchObject({
      T: expect.closeTo(450, 9),
      totalWatts: expect.closeTo(NEXT_DOOR, 9),
    });
  });

  test('one that is a little too short does not', () => {
    const fuel = secondsToWarm(450, NEXT_DOOR) - 1e-6;
    const { network, target } = matchBeside(fuel, { ignition: 450 });
    expect(over(network, 60)).toEqual(['extinguished match fuel']);
    expect(target.T).toBeCloseTo(warmed(warmed(ROOM, NEXT_DOOR, fuel), 0, 60 - fuel), 9);
  });

  test('two fires that never burn together do not add up', () => {
    const { network, target } = matchBeside(8, { fuel: 1, ignition: 700 });
    const late = network.addNode('late', { T: 900, fuel: 8, water: 1.5, cooling: 0 });
    network.connect(late, target);
    expect(over(network, 60)).toEqual([
      'extinguished match fuel',
      'ignition late',
      'extinguished late fuel',
    ]);
    const rested = warmed(warmed(ROOM, NEXT_DOOR, 8), 0, 42);
    expect(target.T).toBeCloseTo(warmed(warmed(rested, NEXT_DOOR, 8), 0, 2), 9);
  });

  test('a fuse catches and burns out link by link, and reports in that order', () => {
    const network = new FireNetwork({ cutOff: 500 });
    const [d, c, b, a] = ['d', 'c', 'b', 'a'].map((name) =>
      network.addNode(name, { fuel: 8, ignition: 450, burning: name === 'd' }),
    );
    network.connect(d, c);
    network.connect(c, b);
    network.connect(b, a);
    expect(over(network, 40).filter((event) => !event.startsWith('ignition'))).toEqual([
      'spread c d',
      'extinguished d fuel',
      'spread b c',
      'extinguished c fuel',
      'spread a b',
      'extinguished b fuel',
      'extinguished a fuel',
    ]);
    // The last is heated for what is left of b's fuel, and then held by its own flame at most.
    const link = secondsToWarm(450, NEXT_DOOR);
    const whenOut = Math.max(warmed(warmed(450, NEXT_DOOR, 8 - link), 0, link), 450);
    expect(a.T).toBeCloseTo(warmed(whenOut, 0, 40 - 3 * link - 8), 9);
  });

  test('a flame holds its node at the ignition point until the fuel is gone', () => {
    const network = new FireNetwork();
    const log = network.addNode({ burning: true, T: 700, fuel: 30 });
    over(network, 50);
    expect(log.T).toBeCloseTo(warmed(log.ignition, 0, 20), 9);
  });

  test('a hot, soaked node catches as it dries, and that water does not then douse it', () => {
    const { network, target } = chain(1000, [0.8], { fuel: 100, water: 1.25 });
    expect(over(network, 25)).toEqual(['ignition target', 'spread target source']);
    expect(over(network, 15)).toEqual([]);
    expect(target.fuel).toBeCloseTo(85, 9);
    expect(network.explain(target).T).toBeCloseTo(warmed(ROOM, NEXT_DOOR, 25), 9);
  });

  test('one that has cooled by the time it is dry does not catch', () => {
    const network = new FireNetwork();
    network.addNode({ T: 900, fuel: 5, water: 1.25 });
    expect(over(network, 60)).toEqual([]);
  });

  test('a doused fire warms from ambient, and catches again', () => {
    const { network, target } = chain(1000, [0.8], { burning: true, water: 1.02 });
    expect(over(network, 30)).toEqual([
      'extinguished target water',
      'ignition target',
      'spread target source',
    ]);
    expect(target.fuel).toBeCloseTo(100 - (30 - secondsToWarm(target.ignition, NEXT_DOOR)), 9);
  });

  test('a node that levels off exactly at its ignition point never catches', () => {
    const options = { ignition: 500, capacity: 0.5 };
    const { network, target } = chain(250, [1], options, { ambient: 250, hopFactor: 1 });
    expect([...over(network, 50), ...over(network, 50)]).toEqual([]);
    expect(target.T).toBeCloseTo(500, 9);
  });

  test('two parts that catch together come by name, and neither is the cause of the other', () => {
    const network = new FireNetwork();
    network.addNode('source', burner(1000));
    for (const name of ['right', 'left']) {
      network.connect('source', network.addNode(name, { fuel: 100, burnRate: 5 }));
    }
    network.connect('left', 'right');
    expect(over(network, 15)).toEqual([
      'ignition left',
      'spread left source',
      'ignition right',
      'spread right source',
    ]);
    expect(network.explain('right').totalWatts).toBeCloseTo(NEXT_DOOR, 9);
  });
});

test('a great fire that goes out takes none of a small one’s heat with it', () => {
  const { network, target } = chain(1, [1], METER, { hopFactor: 1, cutOff: 0.9 });
  network.connect(network.addNode({ burning: true, fuel: 1e-3, burnRate: 1e17 }), target, 1);
  network.step(10);
  expect(target.T - ROOM).toBeCloseTo(1 + 10, 9);
});
