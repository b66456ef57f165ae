import { signal } from '@preact/signals';
import { expect, test } from 'vitest';

import { botFor } from '../../src/bots/bots.ts';
import { SHADER_FILES } from '../../src/engine/fields/kernels/shader-files.ts';
import { FIELD_NAMES, GRID_SIZE, layerOf, TEXELS } from '../../src/engine/fields/layout.ts';
import { AMOUNT_ONE } from '../../src/engine/math/fixed.ts';
import { CLOSING_TICK } from '../../src/game/cook-run.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { isChange } from '../../src/lab/texel/history.ts';
import { Inquiry } from '../../src/lab/texel/inquiry.ts';
import { Timeline } from '../../src/lab/time/timeline.ts';
import { Changes } from '../../src/ui/changes.ts';
import { mirror } from '../support/backends.ts';
import { planFor } from '../support/cooking.ts';
import { editedKernel, lineOf } from '../support/edited-shaders.ts';

const [X, Y] = [61, 70];
const MIDDLE = Y * GRID_SIZE + X;
const BROWNING = layerOf('browning');
const inCook = (words) => lineOf(SHADER_FILES['cook.wgsl'], words);

/** A careful cook up to a tick, and an inquiry into a texel of its first food. */
async function asked(tick, { day = 1, index = MIDDLE } = {}) {
  const plan = planFor(day);
  const session = {
    changes: new Changes(),
    adopt: (_, make) => make({}),
    catchUp: (cook, tick) => runUntil(cook, tick),
  };
  const backend = mirror();
  const timeline = new Timeline(
    { session, backend, model: { standIn: signal(null) } },
    { alterations: () => [], differ: () => false },
  );
  session.newCook(plan, { player: botFor(plan, 'careful') });
  const runTo = (end) => runUntil(timeline.cook.value, end);
  await runTo(tick);
  const surface = timeline.cook.value.kitchen.surfaces.findIndex((each) => each?.kind === 'food');
  const inquiry = new Inquiry({ surface, index }, timeline, () => ({
    kernels: [...backend.kernels.values()],
  }));
  await inquiry.refresh();
  async function wordsNow() {
    const [words] = await backend.read([surface]);
    return FIELD_NAMES.map((_, layer) => words[layer * TEXELS + index]);
  }
  const writes = () => inquiry.history.value.writes;
  const lastOf = (kernel) => writes().findLast((write) => write.kernel === kernel);
  return { timeline, backend, inquiry, runTo, wordsNow, writes, lastOf };
}

function valueOf(stepper, path) {
  return path.split('.').reduce(({ parts }, name) => parts.find((part) => part.name === name), {
    parts: stepper.variables.value,
  });
}

test("the history has the cook's own words at each tick, and follows the tape as it grows and branches", async () => {
  const { timeline, inquiry, runTo, wordsNow, writes } = await asked(300);
  const history = inquiry.history.value;
  expect(
    writes()
      .slice(0, 2)
      .map(({ kernel }) => kernel),
  ).toEqual(['clear', 'shape']);
  await runTo(700);
  await inquiry.refresh();
  expect(inquiry.history.value).toBe(history);
  for (const tick of [700, 612, 333]) {
    await timeline.seek(tick);
    expect(writes().findLast((write) => write.tick <= tick).after).toEqual(await wordsNow());
  }

  timeline.branch();
  timeline.cook.value.send({ type: 'toaster.lever', down: false });
  await runTo(720);
  await inquiry.refresh();
  expect(writes().at(-1).after).toEqual(await wordsNow());
  expect(writes().at(-1).after[BROWNING]).toBeLessThan(history.writes.at(-1).after[BROWNING]);
});

test('a write is stepped in, over, out, back and to a line, with its real job and fields', async () => {
  const { inquiry, lastOf } = await asked(700);
  const write = lastOf('cook');
  await inquiry.pick(write);
  const { stepper, stores, equalsMirror, warnings } = inquiry.visit.value;
  const stack = () => stepper.stack.value.map((site) => stepper.functionAt(site));
  const line = () => stepper.stack.value[0].origin.line;
  expect({ equalsMirror, warnings }).toEqual({ equalsMirror: true, warnings: [] });
  expect(stepper.recording.id).toMatchObject({ x: X, y: Math.floor(Y / 32) });
  expect([stack(), line()]).toEqual([['main'], inCook('storeFood(texel, afterTick')]);
  expect(valueOf(stepper, 'step').raw).toBe(String(Y % 32));
  const opening = stepper.step.value;

  stepper.stepIn();
  expect([stack(), line()]).toEqual([['gainsAt', 'main'], inCook('let heat')]);
  stepper.stepOver();
  expect(valueOf(stepper, 'heat')).toMatchObject({
    raw: String(write.before[layerOf('heat')] >> 9),
    format: 'factor',
  });
  stepper.stepIn();
  expect(stepper.stack.value[0].origin.file).toBe('include/fixed.wgsl');
  expect(valueOf(stepper, 'value').format).toBe('amount');
  stepper.level.value = 2;
  expect(valueOf(stepper, 'job.ticks').raw).toBe('1');
  stepper.level.value = 1;
  stepper.stepOut();
  expect(stack()).toEqual(['main']);
  expect(valueOf(stepper, 'gainsAt().browning').format).toBe('amount');
  stepper.stepBack();
  expect(stepper.step.value).toBe(opening);

  expect(stepper.runToLine({ file: 'cook.wgsl', line: inCook('var food = foodAt') })).toBe(false);
  expect(stepper.runToLine({ file: 'cook.wgsl', line: inCook('let pace') })).toBe(true);
  expect(valueOf(stepper, 'food.browning').raw).toBe(String(write.before[BROWNING]));
  stepper.goTo(stores.at(-1).step);
  expect(stack()).toEqual(['store', 'storeFood', 'main']);
  expect(valueOf(stepper, 'amount').raw).toBe(String(write.after[BROWNING]));
  expect(Number(valueOf(stepper, 'amount').formatted)).toBeCloseTo(
    write.after[BROWNING] / AMOUNT_ONE,
    5,
  );

  stepper.goTo(0);
  stepper.stepBack();
  expect(line()).toBe(inCook('let job ='));
  stepper.stepOut();
  stepper.stepIn();
  expect(stepper.step.value).toBe(stepper.lastStep);
});

test('after a swap, the same write is stepped through the new kernel', async () => {
  const { inquiry, backend, lastOf } = await asked(300);
  await inquiry.pick(lastOf('cook'));
  backend.kernels.set('cook', editedKernel('cook', 'job.browning', '0u'));
  await inquiry.refresh();
  await expect
    .poll(() => inquiry.visit.value?.stepper.program.source.code)
    .toContain('scale(0u, heat)');
  expect(inquiry.picked.value).toMatchObject({ tick: 300, kernel: 'cook' });
  expect(inquiry.picked.value.after[BROWNING]).toBe(0);
});

test('a kernel that never ends in the cook is named, and the history up to it is kept', async () => {
  const { inquiry, backend, writes } = await asked(300);
  backend.kernels.set(
    'cook',
    editedKernel('cook', 'let tile =', 'while (job.ticks > 0u) {} let tile ='),
  );
  await inquiry.refresh();
  await inquiry.refresh();
  expect(inquiry.failure.value).toContain(`cook.wgsl:${inCook('let tile =')}`);
  expect(writes().map(({ kernel }) => kernel)).toContain('shape');
});

test('every kernel that changes a texel of buttered toast is stepped to the same words', async () => {
  const { inquiry, writes, wordsNow } = await asked(CLOSING_TICK, { day: 4 });
  expect(writes().at(-1).after).toEqual(await wordsNow());
  const lasts = new Map(
    writes()
      .filter(isChange)
      .map((write) => [write.kernel, write]),
  );
  expect([...lasts.keys()]).toEqual(expect.arrayContaining(['shape', 'expose', 'cook', 'brush']));
  for (const write of lasts.values()) {
    await inquiry.pick(write);
    const { stores, equalsMirror, warnings } = inquiry.visit.value;
    expect({ equalsMirror, warnings }).toEqual({ equalsMirror: true, warnings: [] });
    const stored = write.before.map(
      (word, layer) => stores.findLast((each) => each.layer === layer)?.word ?? word,
    );
    expect(stored).toEqual(write.after);
  }
});

test('a handle that is used again has only the history of the surface that has it now', async () => {
  const { timeline, inquiry, runTo, writes } = await asked(300);
  const first = writes().length;
  timeline.branch();
  const cook = timeline.cook.value;
  cook.send({ type: 'toaster.lever', down: false });
  await runTo(400);
  for (const tick of [460, 520]) {
    cook.send({ type: 'toaster.load', bread: 'white' });
    await runTo(tick);
  }
  await inquiry.refresh();
  expect(writes().filter(({ kernel }) => kernel === 'shape')).toHaveLength(1);
  expect(writes()[0].tick).toBeGreaterThan(300);

  await timeline.seek(200);
  await inquiry.refresh();
  expect(inquiry.history.value.isOver).toBe(true);
  expect(writes().length).toBeGreaterThanOrEqual(first);
  expect(writes().filter(({ kernel }) => kernel === 'shape')).toHaveLength(1);
  expect(writes()[0].tick).toBeLessThan(200);
});
