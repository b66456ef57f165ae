// What moves a week on.
import type { Choice } from '../../content/service/choices.ts';
import { regularCalled } from '../../content/service/regulars.ts';
import { sum } from '../../engine/math/scalar.ts';
import type { PlayResult } from '../../game/result.ts';
import type { Day } from '../../recipe/day.ts';
import { type Entry, isUnderWay, purseOf, stageOf, type Week } from './log.ts';

const withEntry = (week: Week, entry: Entry): Week => ({ ...week, log: [...week.log, entry] });

export type Verdict = Pick<PlayResult, 'score' | 'plates'>;

export function takingsOf({ pays = 0 }: Day, { plates = [] }: Verdict): number {
  return sum(plates.map(({ tip }) => tip)) + pays;
}

export function withMorning(week: Week, day: Day, verdict: Verdict): Week {
  const [{ tickets = [] }, { score, plates = [] }] = [day, verdict];
  const takings = takingsOf(day, verdict);
  const regulars = tickets.flatMap(({ for: id }, ticket) =>
    regularCalled(id) ? { id, pleased: plates[ticket]?.pleased ?? false } : [],
  );
  return withEntry(week, { kind: 'morning', score, takings, regulars });
}

export function canAfford({ price = 0 }: Choice, week: Week): boolean {
  return price <= purseOf(week);
}

/** Unchanged, unless a choice is due and the purse runs to this one. */
export function withChoice(week: Week, choice: Choice): Week {
  const { id, price: paid = 0 } = choice;
  return stageOf(week) === 'choice' && canAfford(choice, week)
    ? withEntry(week, { kind: 'choice', id, paid })
    : week;
}

export function givenUp(week: Week): Week {
  return isUnderWay(week) ? withEntry(week, { kind: 'givenUp' }) : week;
}
