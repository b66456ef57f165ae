import { expect, it } from 'vitest';
import { type HeatEvent, HeatNetwork } from '../../src/heat/index.ts';
import { expectBooksToClose, PLAIN, run } from './support.ts';

it('raises over once, with the limit and the temperature', () => {
  const heard: HeatEvent[] = [];
  const network = new HeatNetwork();
  network.onEvent = (event) => heard.push(event);
  const part = network.addPart({ material: PLAIN, mass: 1, T: 300, limit: 302.5, power: 1000 });
  run(network, 5, 1);
  network.setTemperature(part, 300);
  run(network, 5, 1);
  expect(heard).toEqual([{ kind: 'over', part, limit: 302.5, value: 303 }]);
  expect(heard[0]!.part).toBe(part);
});

it('ignites canola oil at 350 °C', () => {
  const network = new HeatNetwork();
  const oil = network.addPart({ material: 'canolaOil', mass: 1 });
  expect(network.setTemperature(oil, 623)).toEqual([]);
  expect(network.setTemperature(oil, 623.15)).toEqual([{ kind: 'ignite', part: oil }]);
});

it('calls the listener after the whole step, so that it may change the network', () => {
  const network = new HeatNetwork({ ambient: 300 });
  network.addPart({ material: PLAIN, mass: 1, limit: 301, power: 2000 });
  const later = network.addPart({ material: PLAIN, mass: 1, power: 1000 });
  network.onEvent = () => network.addPart({ name: 'copy', material: PLAIN, mass: 1, T: later.T });
  run(network, 2, 1);
  expect(network.part('copy').T).toBe(301);
  expectBooksToClose(network);
});
