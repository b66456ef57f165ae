import { describe, expect, test } from 'vitest';

import { DAYS } from '../../src/content/days.ts';
import { DEFAULT_TUNING, RULES_VERSION } from '../../src/content/tuning.ts';
import { play } from '../../src/bots/bots.ts';
import { readReplay, replayText } from '../../src/formats/replay.ts';
import { applyTuning } from '../../src/game/tuning.ts';
import { checkTuningChanges } from '../../src/formats/tuning-file.ts';
import { tunablesOf } from '../../src/content/tuning-ranges.ts';
import { verify } from '../../src/game/verify.ts';
import { mirror } from '../support/backends.ts';
import { planFor } from '../support/cooking.ts';

const { replay, result } = await play(planFor(3, 9), 'careful', mirror());
const text = replayText(replay);
const changed = (change) => {
  const copy = JSON.parse(text);
  change(copy);
  return JSON.stringify(copy);
};
const verifyText = async (source) => verify(readReplay(source), mirror());

test('a replay cooks again to the same result, on a backend that another cook has used', async () => {
  const used = mirror();
  await play(planFor(14), 'careless', used);
  expect(await verify(readReplay(text), used)).toMatchObject({
    ...result,
    verified: true,
    firstDifferingTick: null,
  });
});

test('a replay carries its tuning as a difference from the defaults', async () => {
  const changes = { 'foods.brioche.sugar': 2.5 };
  const tuned = await play(planFor(3, 9, applyTuning(changes)), 'careful', mirror());
  expect(tuned.replay.tuning).toEqual(changes);
  expect(tuned.result.hash).not.toBe(result.hash);
  expect(await verifyText(replayText(tuned.replay))).toMatchObject({ verified: true });
});

describe('verifying names the first tick that differs', () => {
  const pop = replay.commands.findIndex(({ command }) => command.down === false);
  const nextCheckpoint = (Math.floor(replay.commands[pop].tick / 60) + 1) * 60;

  test.each([
    ['a checkpoint', (copy) => (copy.checkpoints[4].hash = '0'.repeat(16)), 300],
    ['the seed', (copy) => copy.seed++, 60],
    ['a command', (copy) => copy.commands[pop].tick++, nextCheckpoint],
    ['the score', (copy) => (copy.scorecard.score = 1), replay.ticks],
    ['the serving', (copy) => copy.commands.pop(), replay.ticks],
  ])('after a change to %s', async (_, change, tick) => {
    expect(await verifyText(changed(change))).toMatchObject({
      verified: false,
      firstDifferingTick: tick,
      rulesChanged: false,
    });
  });
});

test('a replay from other rules still opens, plays, keeps its scorecard and says so', async () => {
  const old = changed((copy) =>
    Object.assign(copy, {
      rules: RULES_VERSION - 1,
      hash: 'f'.repeat(16),
      tuning: { 'retired.value': 3 },
    }),
  );
  expect(await verifyText(old)).toMatchObject({
    verified: false,
    rulesChanged: true,
    recorded: replay.scorecard,
  });
});

test.each(
  [
    ['', /is empty/],
    [text.slice(0, 200), /not valid JSON/],
    ['[]', /not a TOASTSIM replay/],
    [JSON.stringify(DAYS[0]), /its format is "toastsim-day"/],
    [changed((copy) => (copy.version = 99)), /newer TOASTSIM/],
    [changed((copy) => delete copy.seed), /seed is missing/],
    [
      changed((copy) => (copy.commands[1].command = { type: 'toaster.dial', level: 11 })),
      /commands\.1\.command\.level must be <=10, not 11/,
    ],
    [changed((copy) => copy.commands.reverse()), /commands\.1 comes earlier/],
    [changed((copy) => copy.checkpoints.pop()), /checkpoints do not cover/],
    [changed((copy) => (copy.ticks = 1e12)), /ticks must be <=216000/],
    [
      changed((copy) => (copy.tuning = { 'foods.white.sugar': 1e9 })),
      /foods\.white\.sugar must be <=4/,
    ],
    [' '.repeat(17 * 1024 * 1024), /larger than the limit/],
  ].map(([source, message]) => [message, source]),
)('a damaged replay is refused with %s', async (message, source) => {
  await expect(verifyText(source)).rejects.toThrow(message);
});

test('every default tuning value is within its own range', () => {
  const defaults = Object.fromEntries(
    tunablesOf(DEFAULT_TUNING).map(({ path, value }) => [path, value]),
  );
  expect(checkTuningChanges(defaults)).toEqual(defaults);
});
