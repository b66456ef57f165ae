import { expect, it } from 'vitest';
import {
  type HeatCommand,
  HeatNetwork,
  type HeatReply,
  runHeatCommand,
} from '../../src/heat/index.ts';
import { PLAIN } from './support.ts';

const SCRIPT: HeatCommand[] = [
  { kind: 'heat.part.add', name: 'pan', material: PLAIN, mass: 1, area: 0.1 },
  { kind: 'heat.part.add', name: 'pat', material: 'butter', mass: 0.01, T: 278 },
  { kind: 'heat.join', a: 'pan', b: 'pat', G: 2 },
  { kind: 'heat.set', part: 'pan', T: 350, power: 800, h: 15, area: 0.2, ambient: 300 },
  { kind: 'heat.add', part: 'pat', joules: 50 },
  { kind: 'heat.step', dt: 0.5, steps: 60 },
];

function runAsText(network: HeatNetwork, command: HeatCommand): HeatReply {
  return runHeatCommand(network, JSON.parse(JSON.stringify(command)));
}

function scripted(): { network: HeatNetwork; replies: HeatReply[] } {
  const network = new HeatNetwork();
  return { network, replies: SCRIPT.map((command) => runAsText(network, command)) };
}

it('gives the same bits as the calls it stands for', () => {
  const direct = new HeatNetwork();
  const pan = direct.addPart({ name: 'pan', material: PLAIN, mass: 1 });
  const pat = direct.addPart({ name: 'pat', material: 'butter', mass: 0.01, T: 278 });
  direct.join(pan, pat, 2);
  direct.setTemperature(pan, 350);
  Object.assign(pan, { power: 800, h: 15, area: 0.2, ambient: 300 });
  direct.add(pat, 50);
  for (let tick = 0; tick < 60; tick++) direct.step(0.5);

  expect(runAsText(scripted().network, { kind: 'heat.state' })).toEqual({
    time: 30,
    parts: [pan.toJSON(), pat.toJSON()],
    events: [],
    ledger: direct.ledger(),
  });
});

it('replies with JSON data that gives parts by name', () => {
  const { replies } = scripted();
  expect(JSON.parse(JSON.stringify(replies))).toStrictEqual(replies);
  expect(replies.at(-1)!.events).toEqual([
    { kind: 'phase', part: 'pat', from: 'solid', to: 'liquid' },
  ]);
});

it('reads one part', () => {
  const { parts } = runAsText(scripted().network, { kind: 'heat.state', part: 'pat' });
  expect(parts).toMatchObject([{ name: 'pat', phase: 'liquid' }]);
});

it('lists the settings and the names that commands can use', () => {
  const { info } = runAsText(scripted().network, { kind: 'heat.info' });
  expect(info).toMatchObject({
    ambient: 293.15,
    frictionToHeat: 1,
    contactConductance: 0,
    parts: ['pan', 'pat'],
  });
  expect(info!.materials).toContain('castIron');
  expect(info!.commands).toHaveLength(7);
});
