import type { Finding } from './finding.ts';

export interface BenchStandards {
  /** The weight of the nought given for setting the alarm off. */
  readonly alarmWeight: number;
}

export interface BenchCase {
  readonly alarms: number;
  readonly standards: BenchStandards;
}

/** Only mishaps are listed. A quiet kitchen earns no marks that the food has not. */
export function judgeBench({ alarms, standards }: BenchCase): Finding[] {
  if (alarms === 0) return [];
  const finding: Finding = {
    criterion: {
      key: 'bench.alarm',
      label: 'Smoke alarm',
      score: 0,
      weight: standards.alarmWeight,
      group: 'THE BENCH',
      measured: 'went off',
      target: 'silence',
    },
    advice: 'Take food off the heat at the first grey wisp.',
    maps: [],
    remark: { topics: ['bench.alarm'], facts: {} },
  };
  return [finding];
}
