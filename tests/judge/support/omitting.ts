// A cook who is careful in all but one thing.
import { botFor } from '../../../src/bots/bots.ts';
import { CookRun } from '../../../src/game/cook-run.ts';
import { runUntil } from '../../../src/game/pacing.ts';
import { secondsToTicks } from '../../../src/sim/clock.ts';
import { mirror } from '../../support/backends.ts';

/**
 * `omits` names the types of commands that are never sent, or tells them. `sees` changes what is noticed,
 * `believing` is the plan as the cook has it, and a `style` of 'careless' makes its steps' mistakes.
 * It is served as it stands after `seconds`.
 */
export async function carefulBut(
  plan,
  {
    omits = [],
    sees = (percept) => percept,
    believing = plan,
    style = 'careful',
    seconds = 100,
  } = {},
) {
  const bot = botFor(believing, style);
  const isOmitted = Array.isArray(omits) ? ({ type }) => omits.includes(type) : omits;
  const cook = new CookRun(plan, mirror(), {
    player: (tick, percept, scene) =>
      bot(tick, percept && sees(percept), scene).filter((each) => !isOmitted(each, scene)),
  });
  await runUntil(cook, secondsToTicks(seconds));
  const { result } = await cook.outcome();
  return {
    ...result,
    kitchen: cook.kitchen,
    by: Object.fromEntries(result.criteria.map((each) => [each.key, each])),
    advice: result.criteria.find(({ advice }) => advice)?.advice,
  };
}

/** A plan as it is to a cook who has its steps wrong. */
export function misreading(plan, misread) {
  return { ...plan, day: { ...plan.day, steps: misread(plan.day.steps) } };
}
