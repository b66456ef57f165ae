import type { FaultMap, Finding } from './finding.ts';
import { FULL_MARKS, mark, type Marking } from './scorecard.ts';

export interface Tally {
  readonly key: string;
  readonly label: string;
  readonly group: string;
  readonly value: number;
  readonly marking: Marking;
  readonly measured: string;
  readonly target: string;
  readonly advice: string;
  /** What is said when marks are lost, and when none are. A line may quote {measured} and {target}. */
  readonly fault?: string;
  readonly praise?: string;
  readonly maps?: readonly FaultMap[];
}

/** A criterion that is one number against one marking. */
export function tally({
  key,
  label,
  group,
  value,
  marking,
  measured,
  target,
  advice,
  fault,
  praise,
  maps = [],
}: Tally): Finding {
  const score = mark(value, marking);
  const topic = score === FULL_MARKS ? praise : fault;
  return {
    criterion: { key, label, score, weight: marking.weight, group, measured, target },
    advice,
    maps,
    remark: topic === undefined ? null : { topics: [topic], facts: { measured, target } },
  };
}
