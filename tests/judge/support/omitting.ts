// A cook who is careful in all but one thing.
import { botFor } from '../../../src/bots/bots.ts';
import { CookRun } from '../../../src/game/cook-run.ts';
import { runUntil } from '../../../src/game/pacing.ts';
import { secondsToTicks } from '../../../src/sim/clock.ts';
import { mirror } from '../../support/backends.ts';

/** It is served as it stands after this long. */
const LONGEST_SECONDS = 100;

/** `omits` names the types of commands that are never sent, or tells them. `sees` changes what is noticed. */
export async function carefulBut(plan, omits, sees = (percept) => percept) {
  const careful = botFor(plan, 'careful');
  const isOmitted = Array.isArray(omits) ? ({ type }) => omits.includes(type) : omits;
  const cook = new CookRun(plan, mirror(), {
    player: (tick, percept, scene) =>
      careful(tick, percept && sees(percept), scene).filter((each) => !isOmitted(each, scene)),
  });
  await runUntil(cook, secondsToTicks(LONGEST_SECONDS));
  const { result } = await cook.outcome();
  return {
    ...result,
    kitchen: cook.kitchen,
    by: Object.fromEntries(result.criteria.map((each) => [each.key, each])),
    advice: result.criteria.find(({ advice }) => advice)?.advice,
  };
}
