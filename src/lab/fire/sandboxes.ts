// Graphs to play with, each made to show one rule.
import {
  addFireNode,
  connectFire,
  createFire,
  type FireNodeSpec,
  type FireState,
} from '../../fire/core.ts';
import { PERMEABILITY } from '../../fire/index.ts';
import { celsius } from '../../heat/core.ts';

const { openAir, sideBySide } = PERMEABILITY;

export interface Sandbox {
  readonly name: string;
  readonly about: string;
  readonly nodes: readonly FireNodeSpec[];
  readonly edges: readonly (readonly [a: string, b: string, permeability: number])[];
}

const KITCHEN: Sandbox = {
  name: 'A careless kitchen',
  about: 'The burner is on. Water on the right thing saves the curtain.',
  nodes: [
    { name: 'burner', controlled: true, burning: true, burnRate: 1.5, cooling: 8 },
    { name: 'pan', capacity: 60, cooling: 6 },
    { name: 'napkin', ignition: celsius(230), fuel: 60, burnRate: 3, cooling: 2.5 },
    { name: 'tiles', capacity: 200, cooling: 10 },
    { name: 'towel', ignition: celsius(255), fuel: 50, burnRate: 2, cooling: 2.5 },
    { name: 'breadboard', ignition: celsius(300), fuel: 80, capacity: 60, cooling: 4 },
    { name: 'cookbook', ignition: celsius(230), fuel: 70, burnRate: 2, cooling: 3 },
    { name: 'curtain', ignition: celsius(255), fuel: 40, burnRate: 2, cooling: 2 },
    { name: 'wet cloth', ignition: celsius(255), fuel: 10, water: 3, capacity: 300, cooling: 25 },
  ],
  edges: [
    ['burner', 'pan', sideBySide],
    ['pan', 'napkin', sideBySide],
    ['burner', 'tiles', openAir],
    ['burner', 'wet cloth', sideBySide],
    ['napkin', 'towel', openAir],
    ['tiles', 'towel', openAir],
    ['towel', 'breadboard', sideBySide],
    ['towel', 'cookbook', openAir],
    ['breadboard', 'cookbook', openAir],
    ['cookbook', 'curtain', openAir],
  ],
};

const STONES = Array.from({ length: 11 }, (_, index) => `stone ${index + 1}`);
const ROW = ['furnace', ...STONES, 'paper'];

const TWELVE_HOPS: Sandbox = {
  name: 'Twelve hops',
  about: 'Nothing between them burns, and half a per cent of the heat arrives.',
  nodes: [
    { name: 'furnace', controlled: true, burning: true, burnRate: 80, fuel: 4000 },
    ...STONES.map((name) => ({ name, capacity: 2000 })),
    { name: 'paper', ignition: celsius(230), fuel: 10, capacity: 8 },
  ],
  edges: ROW.slice(1).map((name, index) => [ROW[index]!, name, sideBySide]),
};

const LOGS = Array.from({ length: 8 }, (_, index) => `log ${index + 1}`);

const RING: Sandbox = {
  name: 'A ring of logs',
  about: 'Each fire reaches each log once, by the stronger way round.',
  nodes: LOGS.map((name, index) => ({ name, fuel: 25, capacity: 15, burning: index === 0 })),
  edges: LOGS.map((name, index) => [name, LOGS.at(index - 1)!, sideBySide]),
};

export const SANDBOXES: readonly Sandbox[] = [KITCHEN, TWELVE_HOPS, RING];

export function fireOf({ nodes, edges }: Sandbox): FireState {
  const fire = createFire();
  const indexes = new Map(nodes.map((node) => [node.name, addFireNode(fire, node)]));
  for (const [a, b, permeability] of edges) {
    connectFire(fire, indexes.get(a)!, indexes.get(b)!, permeability);
  }
  return fire;
}
