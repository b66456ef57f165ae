// The novice, on every day: the prompts alone make a passing plate, and lead on from any muddle.
import { expect, test } from 'vitest';

import { botFor } from '../../src/bots/bots.ts';
import { DAYS } from '../../src/content/days.ts';
import { randomStream } from '../../src/engine/math/random.ts';
import { CookRun } from '../../src/game/cook-run.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { promptFor } from '../../src/prompts/prompts.ts';
import { GRADE_FROM } from '../../src/scoring/scorecard.ts';
import { secondsToTicks } from '../../src/sim/clock.ts';
import { anythingOffered } from '../judge/support/plates.ts';
import { EVERYTHING, mirror } from '../support/backends.ts';
import { planFor } from '../support/cooking.ts';
import { loadWords } from '../support/words.ts';

const LONGEST_SECONDS = 230;
/** Things in the air take less than this to land. */
const LONGEST_SILENCE_SECONDS = 3;
const MUDDLES = Number(process.env.MUDDLES ?? (EVERYTHING ? 6 : 1));
const SLIPS = 4;
/** What is refused this soon after a slip may be the slip itself, or what the hands had already begun. */
const AFTER_A_SLIP_TICKS = secondsToTicks(2);

/** At each of `slipTicks` some control is pressed at random. */
async function followed(day, seed, slipTicks = []) {
  const plan = planFor(day, seed);
  const novice = botFor(plan, 'novice');
  const random = randomStream(seed, 'slips');
  const faults = new Set();
  let spoke = { tick: 0, text: '' };
  const isAfterASlip = (tick) =>
    slipTicks.some((slip) => tick >= slip && tick - slip <= AFTER_A_SLIP_TICKS);
  const cook = new CookRun(plan, mirror(), {
    player: (tick, percept, scene) => [
      ...novice(tick, percept, scene),
      ...(slipTicks.includes(tick) ? anythingOffered(scene, random) : []),
    ],
    onEffects({ events }, tick) {
      for (const { kind, text } of events)
        if (kind === 'refused' && !isAfterASlip(tick))
          faults.add(`"${spoke.text}" is refused: ${text}`);
    },
    onPercept(percept) {
      const text = promptFor(cook, percept)?.text;
      if (text) spoke = { tick: percept.tick, text };
      if (percept.tick - spoke.tick > secondsToTicks(LONGEST_SILENCE_SECONDS))
        faults.add(`nothing is said after "${spoke.text}"`);
    },
  });
  await loadWords(cook.setup);
  await runUntil(cook, secondsToTicks(LONGEST_SECONDS));
  if (!cook.kitchen.served) faults.add(`it sticks at "${spoke.text}"`);
  return { faults: [...faults], result: (await cook.outcome()).result };
}

test.each(DAYS.map(({ number }) => number))(
  'day %i can be cooked from its prompts',
  async (day) => {
    const { faults, result } = await followed(day, day);
    expect(faults).toEqual([]);
    expect(result.score).toBeGreaterThanOrEqual(GRADE_FROM.C);

    if (!EVERYTHING && day % 2 === 1) return;
    for (let seed = 0; seed < MUDDLES; seed++) {
      const random = randomStream(seed, `muddle ${day}`);
      const slipTicks = Array.from({ length: SLIPS }, () => random.whole(0, result.ticks));
      expect((await followed(day, seed, slipTicks)).faults, `after slips, on seed ${seed}`).toEqual(
        [],
      );
    }
  },
);
