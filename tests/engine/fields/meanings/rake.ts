import { expect } from 'vitest';

import { GRID_SIZE } from '../../../../src/engine/fields/layout.ts';
import { shareOf } from '../../../../src/engine/math/fixed.ts';
import { randomStream } from '../../../../src/engine/math/random.ts';
import { clamp, progress, sum } from '../../../../src/engine/math/scalar.ts';
import { deepestAt, dome, noise } from './support/curves.ts';
import { expectChanges, expectStep, near } from './support/expect-step.ts';
import { lay, PLACES, run, TARGET, texelOf, totalOf } from './support/surfaces.ts';
import {
  AMOUNT_STEP,
  amounts,
  FACTOR_STEP,
  factors,
  LARGEST_AMOUNT,
  READING_STEP,
} from './support/units.ts';

const LEVEL = { seed: 9, deepest: 3.75, lumpiness: 0 };
const LUMPY = { seed: 9, deepest: 3.5, lumpiness: 0.375 };
const PUSH = {
  stacking: LEVEL,
  alongY: 0,
  backward: 0,
  start: 40,
  stride: 4,
  middle: 70,
  halfWidth: 30,
  grip: 1,
};
const END_TEXELS = 8;
const HEAT_BOUND = 1e-3;

function jobFor({ stacking: { seed, deepest, lumpiness }, grip, ...counts }) {
  const stacking = { seed, ...amounts({ deepest }), ...factors({ lumpiness }) };
  return { surface: TARGET, stacking, grip: shareOf(grip), ...counts };
}

/** Shares out a total to those first in the queue. */
const inTurn = (total, asks) =>
  asks.map((ask, at) => clamp(total - sum(asks.slice(0, at)), 0, ask));

/** What a push makes of one line of texels, which are in the order that the rake meets them. */
function pushed(push, line, texels) {
  const grip = push.grip * progress(push.halfWidth - Math.abs(line - push.middle), 0, END_TEXELS);
  if (grip === 0) return [];
  const swept = texels.slice(push.start, push.start + push.stride);
  const ahead = texels.slice(push.start + push.stride);
  const rooms = ahead.map((texel) =>
    texel.mask > 0 ? Math.max(0, deepestAt(push.stacking, texel) - texel.spread) : 0,
  );
  const taken = inTurn(
    sum(rooms),
    swept.map(({ spread }) => spread * grip),
  );
  const heatTaken = swept.map(({ heat, spread }, at) => (heat * taken[at]) / spread);
  const laid = inTurn(sum(taken), rooms);
  const glow = sum(heatTaken) / sum(taken) || 0;
  const bound = push.stacking.lumpiness > 0 ? 3e-3 : push.stride * AMOUNT_STEP;
  const changed = ({ x, y, spread, heat }, coals, warmth) => [
    y * GRID_SIZE + x,
    {
      spread: near(spread + coals, bound),
      heat: near(heat + warmth, bound + HEAT_BOUND, LARGEST_AMOUNT),
    },
  ];
  return [
    ...swept.map((texel, at) => changed(texel, -taken[at], -heatTaken[at])),
    ...ahead.map((texel, at) => changed(texel, laid[at], laid[at] * glow)),
  ];
}

async function expectPush(backend, changes) {
  const push = { ...PUSH, ...changes };
  const before = lay(backend, { [TARGET]: { spread: ({ x, y }) => 1 + 2.99 * noise(1, x, y) } });
  const lines = Array.from({ length: GRID_SIZE }, () => []);
  for (const place of PLACES)
    lines[push.alongY ? place.x : place.y].push(texelOf(before[TARGET], place));
  const fields = new Map(
    lines.flatMap((texels, line) =>
      pushed(push, line, push.backward ? texels.toReversed() : texels),
    ),
  );
  const after = await run(backend, 'rake', jobFor(push));
  expectChanges(before, after, { [TARGET]: ({ x, y }) => fields.get(y * GRID_SIZE + x) ?? {} });
}

export default {
  'lays what it grips, with its heat, on the first room ahead, in each direction': async (
    backend,
  ) => {
    await expectPush(backend, {});
    await expectPush(backend, { alongY: 1, start: 0, stride: 3, middle: 5, grip: 0.625 });
    await expectPush(backend, {
      backward: 1,
      stride: 1,
      middle: 120,
      grip: END_TEXELS * FACTOR_STEP,
    });
    await expectPush(backend, { alongY: 1, backward: 1, stride: 2, grip: 0.75, stacking: LUMPY });
  },

  'rides over what there is no room for at the far edge': async (backend) => {
    for (const start of [120, 126]) await expectPush(backend, { start, halfWidth: GRID_SIZE });
  },

  'moves the least speck of coal, and the heat of the least that can be read': async (backend) => {
    const job = jobFor({ ...PUSH, stride: 1, halfWidth: GRID_SIZE });
    for (const speck of [
      { spread: AMOUNT_STEP, heat: 0 },
      { spread: READING_STEP, heat: READING_STEP },
    ]) {
      const onStart =
        (value) =>
        ({ x }) =>
          x === PUSH.start ? value : 0;
      const bed = { mask: 1, spread: onStart(speck.spread), heat: onStart(speck.heat) };
      const meaning = ({ x }) => (x === PUSH.start + 1 ? speck : { spread: 0, heat: 0 });
      await expectStep(backend, 'rake', job, meaning, { [TARGET]: bed });
    }
  },

  'makes and loses no coal and no heat over many pushes, and none leaves the bowl': async (
    backend,
  ) => {
    const bowl = ({ u, v }) => dome(u - 0.5, v - 0.5, 0.45);
    const bed = {
      mask: bowl,
      spread: (place) => 2 * bowl(place),
      heat: (place) => place.u * bowl(place),
    };
    const before = lay(backend, { [TARGET]: bed })[TARGET];
    const random = randomStream(1, 'pushes');
    for (let stroke = 0; stroke < 20; stroke++) {
      const push = {
        ...PUSH,
        stacking: LUMPY,
        grip: 0.75,
        alongY: random.whole(0, 1),
        backward: random.whole(0, 1),
        middle: random.whole(0, GRID_SIZE - 1),
      };
      for (let start = random.whole(0, 80); start < GRID_SIZE; start += push.stride)
        backend.run({ kernel: 'rake', jobs: [jobFor({ ...push, start })] });
    }
    const [after] = await backend.read([TARGET]);
    const texels = PLACES.map((place) => texelOf(after, place));
    expect(texels.some(({ spread }) => spread > 2)).toBe(true);
    expect(texels.some(({ spread, mask }) => spread > 0 && mask === 0)).toBe(false);
    for (const name of ['spread', 'heat'])
      expect(totalOf(after, name), name).toBe(totalOf(before, name));
  },
};
