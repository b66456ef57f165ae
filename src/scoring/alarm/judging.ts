import type { Finding } from '../finding.ts';
import type { Served } from '../served.ts';
import { mishap } from '../tally.ts';
import { ADVICE } from './advice.ts';

/** The key with the most smoke, and how much that is. */
function worstOf(smoked: Readonly<Record<string, number>>): [string, number] {
  return Object.entries(smoked).toSorted(([, one], [, other]) => other - one)[0] ?? ['', 0];
}

/** Only mishaps are listed. A quiet kitchen earns no marks that the food has not. */
export function judgeAlarm(
  { kitchen: { env, smoked }, setup, standards }: Served,
  stationsAdvice: readonly (Readonly<Record<string, string>> | undefined)[],
): Finding[] {
  const [food, ofFood] = worstOf(smoked.foods);
  const [cause, ofCause] = worstOf(smoked.causes);
  const [own] = ofCause > ofFood ? stationsAdvice.flatMap((table) => table?.[cause] ?? []) : [];
  return mishap({
    key: 'bench.alarm',
    label: 'Smoke alarm',
    value: env.alarms,
    marking: { weight: standards.alarmWeight, full: 0, none: 1 },
    measured: 'went off',
    target: 'silence',
    advice: own ?? ADVICE.food,
    facts: { noun: setup.foods[food]?.noun ?? 'food' },
    fault: 'bench.alarm',
  });
}
