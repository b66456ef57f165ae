import type { Finding } from '../finding.ts';
import type { Served } from '../served.ts';
import { mishap } from '../tally.ts';
import { ADVICE } from './advice.ts';

/** Only mishaps are listed. A quiet kitchen earns no marks that the food has not. */
export function judgeAlarm({ kitchen: { env, smoked }, setup, standards }: Served): Finding[] {
  const [cause = ''] = Object.keys(smoked).toSorted((one, other) => smoked[other]! - smoked[one]!);
  const advice: Readonly<Record<string, string>> = ADVICE;
  return mishap({
    key: 'bench.alarm',
    label: 'Smoke alarm',
    value: env.alarms,
    marking: { weight: standards.alarmWeight, full: 0, none: 1 },
    measured: 'went off',
    target: 'silence',
    advice: advice[cause] ?? ADVICE.food,
    facts: { noun: setup.foods[cause]?.noun ?? 'food' },
    fault: 'bench.alarm',
  });
}
