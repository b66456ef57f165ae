import { signal } from '@preact/signals';
import { afterEach, expect, test, vi } from 'vitest';

import { CatchUp, LEAST_MIRRORED_TICKS, UNREMARKED_MS } from '../../src/app/catch-up.ts';
import { play } from '../../src/bots/bots.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { resumeCook } from '../../src/game/recording.ts';
import { ReplaySeeker } from '../../src/game/replay-seeker.ts';
import { verificationOf } from '../../src/game/verify.ts';
import { mirror, realGpu } from '../support/backends.ts';
import { planFor } from '../support/cooking.ts';

const gpu = await realGpu();
const { replay } = await play(planFor(4), 'careful', mirror());
const shown = signal(null);
const catchUp = new CatchUp(shown);
afterEach(() => vi.useRealTimers());

/** A cook of the replay at its start, and the kind of backend that each tick ran on. */
async function watchedCook(backend, onTick = () => {}) {
  const kinds = [];
  const cook = await new ReplaySeeker(replay, backend).cookBefore(0, {
    onTick: (ticked) => {
      kinds.push(ticked.backend.kind);
      onTick(ticked.kitchen.tick);
    },
  });
  return { cook, kinds };
}

test.each([4, 15, 23, 28])(
  'day %i is handed to the GPU with probes in flight, and goes on to the same bits',
  async (day) => {
    const { replay: whole } = await play(planFor(day), 'careful', mirror());
    // Two surveys and a checkpoint are on their way.
    const recorded = { ...whole, ticks: 727 };
    const [plain, caught] = [
      await resumeCook(recorded, mirror()),
      await resumeCook(recorded, gpu, {}, catchUp.run),
    ];
    expect(caught.backend).toBe(gpu);
    expect(await caught.progress()).toEqual(await plain.progress());
    for (const cook of [plain, caught]) await runUntil(cook, 800);
    expect(await caught.progress()).toEqual(await plain.progress());
    expect(await caught.hash()).toBe(await plain.hash());
  },
);

test('a replay that is played, wound on and wound back is verified, in the name of the GPU', async () => {
  const seeker = new ReplaySeeker(replay, gpu);
  for (const [played, sought] of [
    [7, 1260],
    [1267, 1400],
    [607, 780],
    [1207, replay.ticks],
  ]) {
    const cook = await seeker.cookBefore(played);
    await runUntil(cook, played);
    await catchUp.run(cook, sought);
    expect(cook.checkpoints).toEqual(replay.checkpoints.slice(0, cook.checkpoints.length));
  }
  const cook = await seeker.cookBefore(replay.ticks);
  const { result } = await cook.outcome();
  expect(result.backend).toBe('gpu');
  expect(verificationOf(replay, cook, result).verified).toBe(true);
});

test.each([
  ['a long way runs on the mirror', LEAST_MIRRORED_TICKS, 'cpu'],
  ['a short way stays on the GPU', LEAST_MIRRORED_TICKS - 1, 'gpu'],
])('%s', async (_, ticks, kind) => {
  const { cook, kinds } = await watchedCook(gpu);
  await new CatchUp(shown).run(cook, ticks);
  expect(kinds).toEqual(Array(ticks).fill(kind));
});

test('a cook that is called off, or throws, is still handed back', async () => {
  const { cook } = await watchedCook(gpu, (tick) => {
    if (tick === 300) throw new Error('broken');
  });
  await catchUp.run(cook, replay.ticks, () => cook.kitchen.tick < 120);
  expect([cook.kitchen.tick, cook.backend.kind]).toEqual([120, 'gpu']);
  expect(await cook.hash()).toBe(replay.checkpoints[1].hash);
  await expect(catchUp.run(cook, replay.ticks)).rejects.toThrow('broken');
  expect(cook.backend).toBe(gpu);
});

test('progress shows only once the wait has passed half a second, and the page has turns meanwhile', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const seen = [];
  // A millisecond to a tick.
  const { cook } = await watchedCook(mirror(), () => {
    seen.push(shown.value);
    vi.advanceTimersByTime(1);
  });
  await catchUp.run(cook, UNREMARKED_MS - 1);
  vi.advanceTimersByTime(UNREMARKED_MS);
  expect(new Set([...seen.splice(0), shown.value])).toEqual(new Set([null]));

  const turns = vi.spyOn(MessagePort.prototype, 'postMessage');
  await catchUp.run(cook, cook.kitchen.tick + 2 * UNREMARKED_MS);
  expect(turns.mock.calls.length).toBeGreaterThan(20);
  turns.mockRestore();
  expect(seen.findIndex((share) => share !== null)).toBe(UNREMARKED_MS);
  expect(seen[UNREMARKED_MS]).toBeCloseTo(0.5, 1);
  expect(seen.at(-1)).toBeCloseTo(1, 1);
  expect(shown.value).toBeNull();
});
