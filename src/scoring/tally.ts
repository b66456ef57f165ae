import { ZERO_CELSIUS } from '../heat/core.ts';
import { type FaultMap, type Finding, percent, quoting, type Role, ROLES } from './finding.ts';
import { FULL_MARKS, mark, type Marking } from './scorecard.ts';

export const BENCH = 'THE BENCH';
/** Complaints are written for real faults, so most roles have no lines from this mark up. */
const NEAR_MISS_FROM = 8;

export interface Tally {
  readonly key: string;
  readonly role: Role;
  readonly label: string;
  readonly group: string;
  readonly value: number;
  readonly marking: Marking;
  readonly measured: string;
  readonly target: string;
  /** For a harm that was avoided: see `Finding`. Without this, 1. */
  readonly risk?: number;
  readonly advice: string;
  /** The topics for when marks are lost, and for when none are. */
  readonly fault?: string | readonly string[] | undefined;
  readonly praise?: string | readonly string[] | undefined;
  /** What a line or the advice may quote, besides {measured} and {target}. */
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
  const isFault = score < NEAR_MISS_FROM || ROLES[role].hasNearMisses;
  const complaint = isFault ? said.fault : undefined;
  const topics = score === FULL_MARKS ? said.praise : complaint;
  const facts = { measured, target, ...said.facts };
  return {
    criterion: { key, label, score, weight: marking.weight, group, measured, target },
    role,
    risk: said.risk ?? 1,
    advice: quoting(said.advice, facts),
    maps: said.maps ?? [],
    remark: topics === undefined ? null : { topics: [topics].flat(), facts },
  };
}

/** A criterion that is listed only when it has gone wholly wrong. */
export function nought(weight: number, said: Omit<Tally, 'value' | 'marking'>): Finding {
  return tally({ ...said, risk: 0, value: 1, marking: { weight, full: 0, none: 1 } });
}

/** Something that went wrong at the bench. It can only cost, and within its limit it is not listed. */
export function mishap(said: Omit<Tally, 'role' | 'group' | 'risk'> & { role?: Role }): Finding[] {
  const finding = tally({ role: 'mess', ...said, group: BENCH, risk: 0 });
  return finding.criterion.score < FULL_MARKS ? [finding] : [];
}

type Measured = Pick<Tally, 'value' | 'marking' | 'measured' | 'target'>;

/** The marking says whether more of it is better or worse. */
export function asShare(value: number, marking: Marking): Measured {
  const target = `${percent(marking.full)} or ${marking.full > marking.none ? 'more' : 'less'}`;
  return { value, marking, measured: percent(value), target };
}

export function asWarmth(kelvin: number, marking: Marking): Measured {
  const value = kelvin - ZERO_CELSIUS;
  return {
    value,
    marking,
    measured: `${value.toFixed(0)} °C`,
    target: `${marking.full.toFixed(0)} °C or more`,
  };
}
