// Each piece of advice has a case that makes the mistake, gets that advice, follows it, and does better.
import { expect, test } from 'vitest';

import { scriptedPlayer } from '../../../src/bots/script.ts';
import { MISHAPS } from '../../../src/content/catalogue.ts';
import { CookRun } from '../../../src/game/cook-run.ts';
import { runUntil } from '../../../src/game/pacing.ts';
import { secondsToTicks } from '../../../src/sim/clock.ts';
import { mirror } from '../../support/backends.ts';
import { usualPlan, verdictOf } from '../../support/cooking.ts';

const LONGEST_SECONDS = 240;
/** Out of 10, on the criterion that was advised on. */
const LEAST_RISE = 1;

/** Matches a piece of advice or a line, whatever it quotes. */
export function patternOf(template) {
  const parts = template.split(/\{\w+\}/).map((part) => part.replace(/[$()*+.?[\\\]^|]/g, '\\$&'));
  return new RegExp(`^${parts.join('.+')}$`);
}

/** `way` is a list of commands and waits in seconds, or a generator function that is a bot's script. */
export async function cardFor(plan, way) {
  if (Array.isArray(way)) return verdictOf(plan, way);
  function* script() {
    yield* way();
    yield [{ type: 'serve' }];
  }
  const cook = new CookRun(plan, mirror(), { player: scriptedPlayer(script(), plan.seed) });
  await runUntil(cook, secondsToTicks(LONGEST_SECONDS));
  return (await cook.outcome()).result;
}

/**
 * `cases` has one or more for each key of the table: `{ day, seed, mistaken, advised }`, on the reference ingredients. The second
 * cook differs from the first only by doing what the advice says.
 */
export function testAdvice(table, cases) {
  test('every piece of advice has a case', () => {
    expect(Object.keys(cases).toSorted()).toEqual(Object.keys(table).toSorted());
  });

  const all = Object.entries(cases).flatMap(([key, some]) =>
    [some].flat().map((each) => [key, each]),
  );
  test.each(all)('%s is advised, and works', async (key, { day, seed, mistaken, advised }) => {
    const plan = usualPlan(day, seed);
    const before = await cardFor(plan, mistaken);
    const faulted = before.criteria.find(({ advice }) => advice);
    // A morning's card says whose plate the advice is for.
    expect(before.plates ? faulted?.advice.replace(/^[^:]+: /, '') : faulted?.advice).toMatch(
      patternOf(table[key]),
    );
    const after = await cardFor(plan, advised);
    const mended = after.criteria.find((each) => each.key === faulted.key);
    // Only a mishap leaves the card by being put right.
    const mark = mended?.score ?? (MISHAPS.includes(faulted.key) ? 10 : 0);
    expect(mark).toBeGreaterThanOrEqual(faulted.score + LEAST_RISE);
    expect(after.score).toBeGreaterThan(before.score);
  });
}
