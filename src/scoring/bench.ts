import type { Finding } from './finding.ts';
import type { Marking } from './scorecard.ts';
import { tally } from './tally.ts';

export interface BenchStandards {
  /** The weight of the nought given for setting the alarm off. */
  readonly alarmWeight: number;
  /** By the bites that it took. */
  readonly gull: Marking;
}

export interface BenchCase {
  readonly alarms: number;
  readonly gullBites: number;
  readonly standards: BenchStandards;
}

const GROUP = 'THE BENCH';

function alarm(weight: number): Finding {
  return tally({
    key: 'bench.alarm',
    label: 'Smoke alarm',
    group: GROUP,
    value: 1,
    marking: { weight, full: 0, none: 1 },
    measured: 'went off',
    target: 'silence',
    advice: 'Take food off the heat at the first grey wisp.',
    fault: 'bench.alarm',
  });
}

function gull(bites: number, marking: Marking): Finding {
  return tally({
    key: 'bench.gull',
    label: 'The gull',
    group: GROUP,
    value: bites,
    marking,
    measured: bites === 1 ? 'one bite' : `${bites} bites`,
    target: 'none',
    advice: 'It cries and circles before it dives. Shoo it, or put the lid on.',
    fault: 'bench.gull',
  });
}

/** Only mishaps are listed. A quiet kitchen earns no marks that the food has not. */
export function judgeBench({ alarms, gullBites, standards }: BenchCase): Finding[] {
  return [
    ...(alarms > 0 ? [alarm(standards.alarmWeight)] : []),
    ...(gullBites > 0 ? [gull(gullBites, standards.gull)] : []),
  ];
}
