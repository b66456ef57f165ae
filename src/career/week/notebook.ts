// What has been learnt of the regulars, over every week. Trust is never lost.
import { TRUSTED_AFTER } from '../../content/service/week.ts';
import { entriesOf, type Week } from './log.ts';

export interface Acquaintance {
  readonly visits: number;
  readonly pleased: number;
  /** As a ticket has it. */
  readonly trust: number;
}

/** By id, those who have come in. A morning that two ways of one week have in common counts once. */
export function notebookOf(weeks: readonly Week[]): Map<string, Acquaintance> {
  const visits = new Map<string, Map<string, boolean>>();
  for (const week of weeks) {
    entriesOf('morning', week).forEach(({ regulars }, morning) => {
      const occasion = `${week.begun} ${week.seed} ${morning}`;
      for (const { id, pleased } of regulars) {
        const own = visits.get(id) ?? new Map<string, boolean>();
        visits.set(id, own.set(occasion, pleased || own.get(occasion) === true));
      }
    });
  }
  return new Map(
    [...visits].map(([id, own]) => {
      const pleased = [...own.values()].filter(Boolean).length;
      const trust = TRUSTED_AFTER.filter((times) => pleased >= times).length;
      return [id, { visits: own.size, pleased, trust }];
    }),
  );
}
