// The stepper's interpreter against the mirror, which runs the same lowered form as WebAssembly.
import { expect, test } from 'vitest';

import { Dispatch } from '../../../src/engine/fields/compiler/interpret/dispatch.ts';
import {
  fieldAddress,
  isInWorkgroup,
} from '../../../src/engine/fields/compiler/interpret/memory.ts';
import { programOf } from '../../../src/engine/fields/compiler/interpret/program.ts';
import { RaceWatcher } from '../../../src/engine/fields/compiler/interpret/races.ts';
import { MOST_STEPS, record } from '../../../src/engine/fields/compiler/interpret/recording.ts';
import {
  RESULTS,
  SURFACES,
  WORD_BYTES,
  WORKGROUP,
} from '../../../src/engine/fields/kernels/memory-map.ts';
import { SHIPPED_KERNELS } from '../../../src/engine/fields/kernels/shipped.ts';
import { inputsFor } from '../../../src/engine/fields/parity/inputs.ts';
import { parityOp } from '../../../src/engine/fields/parity/parity.ts';
import { perform } from '../../../src/engine/fields/perform.ts';
import { mirror } from '../../support/backends.ts';
import { lineOf } from '../../support/edited-shaders.ts';
import { finished } from '../../support/work.ts';
import { PROGRAM_SURFACES, randomProgram } from './support/random-program.ts';
import { compileText, jobsFor, layInputs, TRIAL } from './support/run-program.ts';
import { smallKernel } from './support/small-kernel.ts';

const PROGRAMS = Number(process.env.TOASTSIM_PROGRAMS ?? 60);
const FIRST = { x: 0, y: 0, job: 0 };
const SURFACE = inputsFor(3, 'random').surface();
const pair = mirror(PROGRAM_SURFACES);

/** Over a copy of the mirror as it is now. */
function dispatchOf(kernel, jobs) {
  const image = { capacity: pair.capacity, words: pair.words.slice() };
  return new Dispatch(programOf(kernel.trace.source), jobs, image);
}

/** Runs the op both ways, and compares every word of the surfaces and the results. */
function expectAsMirror(kernel, op) {
  const dispatch = dispatchOf(kernel, op.jobs);
  const [memory, races] = [dispatch.newMemory(), new RaceWatcher(dispatch.program)];
  const interpreted = pair.words.slice().fill(0, RESULTS / WORD_BYTES, WORKGROUP / WORD_BYTES);
  for (const job of op.jobs.keys()) finished(dispatch.runJob(job, memory, races));
  for (const [address, word] of memory.stored) interpreted[address / WORD_BYTES] = word;
  pair.kernels.set(kernel.name, kernel);
  perform(pair, op);

  const resultBytes = op.jobs.length * (kernel.results?.words ?? 0) * WORD_BYTES;
  const outputs = ({ buffer }) =>
    Buffer.concat([Buffer.from(buffer, RESULTS, resultBytes), Buffer.from(buffer, SURFACES)]);
  expect(outputs(interpreted).equals(outputs(pair.words))).toBe(true);
  expect(races.conflicts).toEqual([]);
  return { dispatch, memory };
}

function variablesAt(recording, step) {
  const inspect = recording.at(step);
  return Object.fromEntries(
    recording.steps[step].locals.map(({ declaration: { name, type }, place }) => [
      name,
      inspect(place, (type.target ?? type).words),
    ]),
  );
}

test.each(SHIPPED_KERNELS)(
  '$name, whole and stepped, leaves the words that the mirror does',
  (kernel) => {
    // Some made-up jobs miss the grid, or change nothing.
    for (let seed = 1; seed < 10; seed++) {
      for (const surface of [0, 1]) pair.write(surface, SURFACE);
      const op = parityOp(kernel.name, inputsFor(seed, 'random'), [0], 1);
      const { dispatch } = expectAsMirror(kernel, op);

      let writer;
      const onAccess = ({ id }, { kind }, address) => {
        if (kind === 'store' && (address >= SURFACES || address < WORKGROUP)) writer ??= id;
      };
      for (const _ of dispatch.runJob(0, dispatch.newMemory(), { onAccess })) if (writer) break;
      if (!writer) continue;
      const { touches } = finished(record(dispatch, writer));
      const stores = touches.filter(({ isStore, address }) => isStore && !isInWorkgroup(address));
      const stored = new Map(stores.map(({ address, word }) => [address, word]));
      expect(stored.size).toBeGreaterThan(0);
      expect([...stored.values()]).toEqual(
        [...stored.keys()].map((at) => pair.words[at / WORD_BYTES]),
      );
      return;
    }
    throw new Error('no job stored anything');
  },
);

test('random programs leave the same words, show them in their variables, and do not race', () => {
  for (let seed = 0; seed < PROGRAMS; seed++) {
    layInputs(pair);
    const op = { kernel: TRIAL, jobs: jobsFor(seed) };
    const { dispatch } = expectAsMirror(compileText(randomProgram(seed)), op);
    const recording = finished(record(dispatch, { ...FIRST, job: 1 }));
    const { step, address } = recording.touches.at(-1);
    expect(variablesAt(recording, step).digest, `seed ${seed}`).toEqual([
      pair.words[address / WORD_BYTES],
    ]);
  }
});

test('variables hold what u32 arithmetic gives, through pointers and across a barrier', () => {
  const text = smallKernel(
    `let high = first >> 16u; let product = first * second; let unused = first / (x + 7u);
  var list = array<u32, 3>(1u, 2u, 3u); let chosen = &list[x]; *chosen += 40u;
  atomicAdd(&total, x);
  workgroupBarrier();
  result = atomicLoad(&total);`,
    'var<workgroup> total: atomic<u32>;',
  );
  const dispatch = dispatchOf(compileText(text), [{ first: 0xdeadbeef, second: 0x9e3779b9 }]);
  const recording = finished(record(dispatch, { ...FIRST, x: 1 }));
  const store = recording.touches.at(-1);
  expect(store).toMatchObject({ address: fieldAddress(0, 0, 1), word: 28 });
  expect(recording.steps[store.step].origin.line).toBe(lineOf(text, 'textureStore'));
  expect(variablesAt(recording, store.step)).toMatchObject({
    high: [0xdead],
    product: [Number((0xdeadbeefn * 0x9e3779b9n) % 2n ** 32n)],
    unused: [0xdeadbeef >>> 3],
    list: [1, 42, 3],
    chosen: [42],
    result: [28],
  });
  expect(variablesAt(recording, store.step - 1).result).toEqual([0]);
});

test.each([
  ['while (first == 0u) { result++; }', 'this loop does not end'],
  [
    'for (var a = 0u; a < 900000u; a++) { for (var b = 0u; b < 900000u; b++) { result ^= b; } }',
    'goes on too long',
  ],
])('"%s" is given up at its line, with turns for the page meanwhile', (body, reason) => {
  const text = smallKernel(body);
  const work = record(dispatchOf(compileText(text), [{ first: 0, second: 0 }]), FIRST);
  expect(work.next().done).toBe(false);
  expect(() => finished(work)).toThrow(new RegExp(`:${lineOf(text, body)}: .*${reason}`));
});

test('a very long invocation is cut short, and can be looked at up to there', () => {
  const text = smallKernel(`while (x == 0u && result < ${MOST_STEPS}u) { result++; }`);
  const recording = finished(
    record(dispatchOf(compileText(text), [{ first: 0, second: 0 }]), FIRST),
  );
  expect(recording.steps).toHaveLength(MOST_STEPS);
  expect(variablesAt(recording, MOST_STEPS - 1).result[0]).toBeCloseTo(MOST_STEPS / 2, -1);
});
