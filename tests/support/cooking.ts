import { DEFAULT_TUNING } from '../../src/content/tuning.ts';
import { CookRun } from '../../src/game/cook-run.ts';
import { dayNumbered } from '../../src/game/days.ts';
import { runUntil, runUntilObeyed } from '../../src/game/pacing.ts';
import { secondsToTicks } from '../../src/sim/clock.ts';
import { mirror } from './backends.ts';

export function planFor(day, seed = 1, tuning = DEFAULT_TUNING) {
  return { day: typeof day === 'number' ? dayNumbered(day) : day, seed, tuning };
}

/** With the reference ingredients and gear, for a cook that goes by the clock. */
export function usualPlan(day, seed = 1, tuning = DEFAULT_TUNING) {
  const plan = planFor(day, seed, tuning);
  return { ...plan, day: { ...plan.day, variation: 0 } };
}

/** A cook on the mirror, worked by a list of commands and waits in seconds. */
export async function cookBy(plan, steps, backend = mirror()) {
  const events = [];
  const cook = new CookRun(plan, backend, {
    onEffects: (effects) => events.push(...effects.events),
  });
  const then = async (more) => {
    for (const step of more.flat()) {
      if (typeof step === 'number') await runUntil(cook, cook.kitchen.tick + secondsToTicks(step));
      else cook.send(step);
    }
    await runUntilObeyed(cook);
  };
  await then(steps);
  const refusals = () => events.filter(({ kind }) => kind === 'refused').map(({ text }) => text);
  return { cook, kitchen: cook.kitchen, events, refusals, andThen: then };
}

export const load = (bread) => [{ type: 'toaster.load', bread }, 0.7];
export const toastFor = (seconds) => [
  { type: 'toaster.lever', down: true },
  seconds,
  { type: 'toaster.lever', down: false },
  1.1,
];
export const putBack = [{ type: 'toaster.putBack' }, 0.7];
export const turn = { type: 'toaster.turn' };
export const serve = { type: 'serve' };

export async function verdictOf(plan, steps) {
  const { cook } = await cookBy(plan, [...steps, serve]);
  const { result, maps } = await cook.outcome();
  return {
    ...result,
    maps,
    by: Object.fromEntries(result.criteria.map((each) => [each.key, each])),
  };
}

export const carry = (item, to) => [{ type: 'carry', item, to }, 1.1];
