import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

import { play, botFor } from '../../src/bots/bots.ts';
import { countsTowardCareer } from '../../src/game/alteration.ts';
import { CLOSING_TICK, CookRun } from '../../src/game/cook-run.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { readReplay, replayText } from '../../src/formats/replay.ts';
import { replayOf } from '../../src/game/recording.ts';
import { applyTuning } from '../../src/game/tuning.ts';
import { verify } from '../../src/game/verify.ts';
import { mirror } from '../support/backends.ts';
import { toastsim } from '../support/cli.ts';
import { planFor } from '../support/cooking.ts';
import { editedKernel } from '../support/edited-shaders.ts';
import { scratchFolder } from '../support/scratch.ts';

const folder = scratchFolder();

test('a cook under the defaults counts, as does a replay with no mark in it', async () => {
  const { replay } = await play(planFor(1, 1, applyTuning({})), 'careful', mirror());
  const { altered: _, ...unmarked } = replay;
  expect(countsTowardCareer(replay)).toBe(true);
  expect(countsTowardCareer(readReplay(unmarked))).toBe(true);
});

test('a cook under altered tuning does not count, and still verifies', async () => {
  const plan = planFor(1, 1, applyTuning({ 'cooking.browningRate': 0.02 }));
  const replay = readReplay(replayText((await play(plan, 'careful', mirror())).replay));
  expect(replay.altered).toEqual(['tuning']);
  expect(countsTowardCareer(replay)).toBe(false);
  expect((await verify(replay, mirror())).verified).toBe(true);
});

test('a stored replay that is marked "twins", as release 0.1.0 wrote, still reads and does not count', async () => {
  const stored = JSON.parse(readFileSync('tests/fixtures/0.1.0/toaster.replay.json', 'utf8'));
  const replay = readReplay(JSON.stringify({ ...stored, altered: ['twins'] }));
  expect(countsTowardCareer(replay)).toBe(false);
  expect(await verify(replay, mirror())).toMatchObject({ rulesChanged: true, altered: ['twins'] });
  expect(readReplay(replayText(replay)).altered).toEqual(['twins']);
});

test('verify names altered shaders as the cause of a difference', async () => {
  const backend = mirror();
  backend.kernels.set('cook', editedKernel('cook', 'job.browning', '(2u * job.browning)'));
  const plan = planFor(1);
  const cook = new CookRun(plan, backend, { player: botFor(plan, 'careful') });
  cook.markAltered('shaders');
  await runUntil(cook, CLOSING_TICK);
  const path = join(folder, 'altered.json');
  writeFileSync(path, replayText(replayOf(cook, (await cook.outcome()).result)));

  const { status, stderr } = toastsim('verify', path);
  expect(status).toBe(1);
  expect(stderr).toMatch(/first differs at tick \d+; it was cooked under altered shaders;/);
});
