import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createExactSystem } from '../../src/heat/solver/elimination.ts';
import { createMeshSystem } from '../../src/heat/solver/mesh-system.ts';
import { orderNodes } from '../../src/heat/solver/ordering.ts';
import type { LinearSystem } from '../../src/heat/solver/system.ts';
import type { Pair } from '../../src/heat/state.ts';
import { sum } from '../../src/engine/math/scalar.ts';
import { expectWithin } from './support.ts';

const NODE_COUNT = 12;

it.each<[string, (child: number) => number]>([
  ['chain', (child) => child - 1],
  ['star', () => 0],
  ['binary tree', (child) => (child - 1) >> 1],
])('adds no couplings to a %s, so its cost is linear', (_, parentOf) => {
  const pairs = Array.from({ length: 9999 }, (_, index) => ({
    a: index + 1,
    b: parentOf(index + 1),
  }));
  expect(orderNodes(10_000, pairs)!.farNode).toHaveLength(pairs.length);
});

it.each<[string, number, (pairs: Pair[]) => LinearSystem]>([
  ['elimination', 1e-12, (pairs) => createExactSystem(orderNodes(NODE_COUNT, pairs)!, pairs)],
  ['multigrid', 2e-3, (pairs) => createMeshSystem(NODE_COUNT, pairs)],
])('%s satisfies a graph with loops to %d, and conserves to rounding', (_, margin, create) => {
  const node = fc.nat(NODE_COUNT - 1);
  const edge = fc.record({ a: node, b: node, weight: fc.nat(100) }).filter(({ a, b }) => a !== b);

  function expectSolved(edges: (Pair & { weight: number })[]): void {
    const system = create(edges);
    const loads = Array.from({ length: NODE_COUNT }, (_, index) => Math.sin(index));
    system.load.set(loads);
    system.ground.fill(2);
    edges.forEach(({ weight }, index) => (system.coupling[system.slots[index]!]! += weight));
    system.solve();

    const x = system.solution;
    const residuals = loads.map((load, index) => load - 2 * x[index]!);
    for (const { a, b, weight } of edges) {
      residuals[a]! -= weight * (x[a]! - x[b]!);
      residuals[b]! += weight * (x[a]! - x[b]!);
    }
    expectWithin(Math.hypot(...residuals), 0, margin);
    expectWithin(sum(residuals), 0, 1e-12);
  }

  fc.assert(fc.property(fc.array(edge, { maxLength: 50, size: 'max' }), expectSolved), { seed: 7 });
});
