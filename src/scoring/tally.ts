import type { FaultMap, Finding, Role } from './finding.ts';
import { FULL_MARKS, mark, type Marking } from './scorecard.ts';

export interface Tally {
  readonly key: string;
  readonly role: Role;
  readonly label: string;
  readonly group: string;
  readonly value: number;
  readonly marking: Marking;
  readonly measured: string;
  readonly target: string;
  readonly advice: string;
  /** The topics for when marks are lost, and for when none are. */
  readonly fault?: string | readonly string[] | undefined;
  readonly praise?: string | readonly string[] | undefined;
  /** What a line may quote, besides {measured} and {target}. */
  readonly facts?: Readonly<Record<string, string>>;
  readonly maps?: readonly FaultMap[];
}

/** A criterion that is one number against one marking. */
export function tally({
  key,
  role,
  label,
  group,
  value,
  marking,
  measured,
  target,
  ...said
}: Tally): Finding {
  const score = mark(value, marking);
  const topics = score === FULL_MARKS ? said.praise : said.fault;
  return {
    criterion: { key, label, score, weight: marking.weight, group, measured, target },
    role,
    advice: said.advice,
    maps: said.maps ?? [],
    remark:
      topics === undefined
        ? null
        : { topics: [topics].flat(), facts: { measured, target, ...said.facts } },
  };
}

/** A criterion that is listed only when it has gone wholly wrong. */
export function nought(weight: number, said: Omit<Tally, 'value' | 'marking'>): Finding {
  return tally({ ...said, value: 1, marking: { weight, full: 0, none: 1 } });
}
