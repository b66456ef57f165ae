import { describe, expect, it } from 'vitest';

import { FOODS } from '../../src/content/catalogue.ts';
import { rampColour } from '../../src/engine/math/ramp.ts';
import {
  contactSheet,
  DEFAULT_SWEEP,
  parseAxis,
  runSweep,
  surfacesWanted,
  type Sweep,
  sweepCsv,
  type SweepRow,
  type SweepSpec,
} from '../../src/sweep/index.ts';
import { sweepPlan } from '../../src/sweep/readying.ts';
import type { FieldBackend } from '../../src/engine/fields/backend.ts';
import { fieldOf } from '../../src/engine/fields/layout.ts';
import type { Op } from '../../src/engine/fields/ops.ts';
import { CookRun } from '../../src/game/cook-run.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { secondsToTicks } from '../../src/sim/clock.ts';
import { AMOUNT_ONE } from '../../src/engine/math/fixed.ts';
import { mirror, realGpu } from '../support/backends.ts';

const gpu = await realGpu();

function specOf(x: string, y: string, more: Partial<SweepSpec> = {}): SweepSpec {
  return { ...DEFAULT_SWEEP, x: parseAxis(x), y: parseAxis(y), ...more };
}

function digest({ rows }: Sweep): unknown[] {
  return rows.map(({ face, ...row }) => ({ ...row, face: face.join() }));
}

async function cookedInTheGame(spec: SweepSpec, row: SweepRow): Promise<Float32Array> {
  const cook = new CookRun(sweepPlan(spec, row), mirror());
  cook.send({ type: 'toaster.load', bread: spec.bread });
  cook.send({ type: 'toaster.dial', level: row.power });
  while (cook.kitchen.tick <= (cook.kitchen.items[0]?.arrivalTick ?? 0)) cook.advance();
  cook.send({ type: 'toaster.lever', down: true });
  await runUntil(cook, cook.kitchen.tick + secondsToTicks(row.seconds));
  const [front] = await cook.backend.read([cook.kitchen.items[0]!.faces[0]]);
  const mask = fieldOf(front!, 'mask');
  return Float32Array.from(fieldOf(front!, 'browning'), (amount, texel) =>
    mask[texel]! > 0 ? amount / AMOUNT_ONE : NaN,
  );
}

async function cookOpsOf(spec: SweepSpec, backend: FieldBackend): Promise<Op[]> {
  const ops: Op[] = [];
  const run = backend.run.bind(backend);
  backend.run = (op) => {
    ops.push(op);
    run(op);
  };
  await runSweep(spec, backend);
  return ops.filter(({ kernel }) => kernel === 'cook');
}

describe('a cell', () => {
  it.each([
    specOf('power=3,9', 'seconds=0.5,4.5', { seed: 7 }),
    specOf('breads.rye.loaf.dome=0.1,0.4', 'toasters.glass_toaster.pattern.bands=2,9', {
      bread: 'rye',
      seconds: 1,
    }),
    specOf('foods.white.sugar=1,2', 'toaster.toasters.glass_toaster.pattern.lip=0.5', {
      seconds: 1,
    }),
    specOf('power=10', 'seconds=9', { bread: 'frozen' }),
  ])('is the $bread slice that the game cooks tick by tick', async (spec) => {
    const { rows } = await runSweep(spec, mirror(surfacesWanted(spec)));
    expect(new Set(rows.map(({ face }) => face.join())).size).toBe(rows.length);
    for (const row of rows) {
      expect(row.browning.mean).toBeGreaterThan(0);
      expect(row.face.join() === (await cookedInTheGame(spec, row)).join()).toBe(true);
    }
  });

  it('stays raw with no power or no time', async () => {
    const { rows } = await runSweep(specOf('power=0,5', 'seconds=0,1'), mirror());
    expect(rows.map(({ browning }) => browning.highest > 0)).toEqual([false, false, false, true]);
  });
});

describe('a sweep', () => {
  const spec = specOf('toasters.glass_toaster.pattern.strength=0.5,1', 'seconds=0.2,0.5,0.7');

  it('is the same on the GPU, in batches of any size, and in runs of any length', async () => {
    const whole = digest(await runSweep(spec, mirror()));
    expect(digest(await runSweep(spec, gpu))).toEqual(whole);
    expect(digest(await runSweep(spec, mirror(2)))).toEqual(whole);
    expect(digest(await runSweep(spec, mirror(5), { ticksPerOp: 7 }))).toEqual(whole);
  });

  it('cooks all its cells in one op', async () => {
    const ops = await cookOpsOf(spec, mirror(surfacesWanted(spec)));
    expect(ops.map(({ jobs }) => jobs.length)).toEqual([6]);
  });

  it('gives a line of CSV to each cell, x fastest', async () => {
    const lines = sweepCsv(await runSweep(spec, mirror())).split('\n');
    expect(lines[0]).toMatch(/^power,seconds,toasters\.glass_toaster\.pattern\.strength,browning,/);
    expect(lines.slice(1, 4).map((line) => line.split(',', 3).join())).toEqual([
      '6,0.2,0.5',
      '6,0.2,1',
      '6,0.5,0.5',
    ]);
    expect(lines).toHaveLength(8);
  });

  it('draws each slice in its own colour, in its place on the sheet', async () => {
    const sweep = await runSweep(specOf('power=4,10', 'seconds=3,9'), mirror());
    // All paler than the crust, which would otherwise take their colour.
    const shades = [0.2, 0.3, 0.4, 0.5];
    sweep.rows.forEach(({ face }, index) => face.fill(shades[index]!));
    const { width, data } = contactSheet(sweep);
    const pixels = Array.from({ length: data.length / 4 }, (_, at) =>
      data.subarray(4 * at, 4 * at + 3).join(),
    );
    const [topLeft, topRight, bottomLeft, bottomRight] = shades.map((shade) =>
      pixels.indexOf(rampColour(FOODS['white']!.ramp, Math.fround(shade)).join()),
    );
    expect(topLeft).toBeGreaterThan(0);
    expect(topRight! % width).toBeGreaterThan(topLeft! % width);
    expect(bottomLeft! % width).toBe(topLeft! % width);
    expect(bottomRight! - bottomLeft!).toBe(topRight! - topLeft!);
    expect(bottomLeft).toBeGreaterThan(topRight!);
  });
});

it('reads an axis as a range or a list', () => {
  expect(parseAxis('power=0.1:0.4:4').values).toEqual([0.1, 0.2, 0.3, 0.4]);
  expect(parseAxis('power=9:1:1').values).toEqual([9]);
  expect(parseAxis('seconds=4, 8,1e1')).toEqual({ name: 'seconds', values: [4, 8, 10] });
});
