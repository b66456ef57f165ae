import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';

import { FIELD_NAMES, fieldOf, FIELDS } from '../../src/engine/fields/layout.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { recordedPlayer } from '../../src/game/recording.ts';
import { restoreCook, takeSnapshot } from '../../src/game/snapshot.ts';
import { CommandSchema } from '../../src/content/catalogue.ts';
import { surfacesOf } from '../../src/sim/surfaces.ts';
import { randomStream } from '../../src/engine/math/random.ts';
import { EVERYTHING, realGpu } from '../support/backends.ts';
import { cutsAt } from '../support/chopping.ts';
import { cookBy, load, planFor, toastFor } from '../support/cooking.ts';
import { monkeyAt } from '../support/monkey.ts';
import { doneTo } from '../support/pouring.ts';
import { STATION_DAYS } from '../support/stations.ts';

const COMMANDS = 10_000;
/** The GPU takes the last of one cook's at each station. Under `npm run test:all` it takes all. */
const GPU_SAMPLE_COMMANDS = 300;
/** Ticks after a burst of commands. The long wait lets a slice land, a coal catch or a pan heat. */
const WAITS = [1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 3, 6, 45];

const DIP = { type: 'knife.dip' };
const DAB = [
  { type: 'knife.move', x: 512, y: 512 },
  { type: 'knife.press', down: true },
];
const LIGHT_HOB = { type: 'hob.dial', level: 7 };

const gpu = await realGpu();

function numbersIn(value) {
  if (typeof value === 'number') return [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(numbersIn) : [];
}

async function expectInRange({ backend, kitchen }) {
  const outOfRange = (await backend.read(surfacesOf(kitchen))).flatMap((words, surface) =>
    FIELD_NAMES.filter((name) => fieldOf(words, name).some((word) => word > FIELDS[name].max)).map(
      (name) => `${name} of surface ${surface}`,
    ),
  );
  expect(outOfRange).toEqual([]);
  expect(numbersIn(kitchen).filter((number) => !Number.isFinite(number))).toEqual([]);
}

/** Random commands are slow to get this far. */
function opening({ items, steps, gear }) {
  const does = (verb) => steps.some((step) => step.do === verb);
  if (items.tomato) return cutsAt('tomato', [20]);
  if (does('spread')) return [load(items.toast), toastFor(8), DIP, 1, DAB];
  if (steps[0].basted)
    return [LIGHT_HOB, { type: 'hob.butter' }, 9, { type: 'hob.food', inside: true }, 1];
  return does('grill') && !gear.grill ? [{ type: 'grill.light' }, 8] : [];
}

async function mashed(station, day, seed, commands) {
  const { cook } = await cookBy(planFor(day, seed), opening(day));
  const run = vi.spyOn(cook.backend, 'run');
  const random = randomStream(seed, station);
  const monkey = monkeyAt(station, random);
  const enough = cook.commands.length + commands;
  const until = async (count) => {
    for (let bursts = 1; cook.commands.length < count; bursts++) {
      for (const command of monkey(cook)) cook.send(v.parse(CommandSchema, command));
      await runUntil(cook, cook.kitchen.tick + random.pick(WAITS));
      if (bursts % 100 === 0) await expectInRange(cook);
    }
  };
  await until(EVERYTHING ? 0 : enough - GPU_SAMPLE_COMMANDS);
  const handover = await takeSnapshot(cook);
  await until(enough);
  return { cook, handover, kernels: run.mock.calls.map(([{ kernel }]) => kernel) };
}

/** What shows that the commands got as far as the food. */
const REACHED = {
  toaster: ['shape', 'expose', 'cook'],
  knife: ['dip', 'brush', 'level', 'melt'],
  oven: ['expose', 'cook'],
  hob: ['shape', 'expose', 'cook', 'ladle', 'flow'],
  grill: ['pour', 'rake', 'smoulder', 'sear', 'cook'],
  torch: ['expose', 'cook'],
  board: ['cut', 'trickle'],
  juicer: ['ream'],
  bowl: ['whisk'],
  grater: ['shred', 'cover', 'splash'],
  outdoors: ['sear', 'cook'],
  plate: ['shape', 'expose', 'cook', 'touch'],
};

// Random commands seldom have a whole mixture in the bowl at once, so one day has a single egg.
const DAYS_AT = { ...STATION_DAYS, bowl: [doneTo('egg', 'whisk'), ...STATION_DAYS.bowl] };

describe.each(Object.entries(DAYS_AT))('the %s', (station, days) => {
  const cooks = [];

  test('takes 10,000 random commands, with every field in range and a plate to judge', async () => {
    const reached = [];
    for (const [seed, day] of days.entries()) {
      const { cook, handover, kernels } = await mashed(station, day, seed, COMMANDS / days.length);
      await expectInRange(cook);
      const { result } = await cook.outcome();
      expect(result.score).toBeGreaterThanOrEqual(0);
      expect(result.score).toBeLessThanOrEqual(10);
      expect(result.lines.join()).not.toMatch(/[{}]|undefined|NaN/);
      cooks.push({ cook, handover });
      reached.push(...new Set(kernels));
    }
    expect([...new Set(reached)]).toEqual(expect.arrayContaining(REACHED[station]));
  });

  test('gives the same hashes for them on the GPU', async () => {
    expect(cooks).toHaveLength(days.length);
    for (const { cook, handover } of EVERYTHING ? cooks : cooks.slice(-1)) {
      const onGpu = restoreCook(handover, gpu, { player: recordedPlayer(cook.commands) });
      await runUntil(onGpu, cook.kitchen.tick);
      expect((await onGpu.outcome()).result.hash).toBe(await cook.hash());
      expect(onGpu.checkpoints).toEqual(cook.checkpoints);
    }
  });
});
