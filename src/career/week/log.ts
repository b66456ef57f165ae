// A week is a log that only grows, so two copies of it can be merged, and no tip is counted twice.
import * as v from 'valibot';

import { MORNINGS } from '../../content/service/week.ts';
import { sum } from '../../engine/math/scalar.ts';
import { type Fault, listOf, refusing } from '../../formats/text/document.ts';
import { isSameData } from '../../formats/text/key-order.ts';
import { Count, Score } from '../../formats/v1/save.ts';
import { SeedSchema } from '../../game/plan.ts';
import { GRADE_FROM } from '../../scoring/scorecard.ts';
import { Id, MOST_TICKETS } from '../../sim/commands.ts';

/** Past this, the oldest are let go. */
const MOST_WEEKS = 500;
/** Each morning, and after it a choice or giving up. */
const MOST_ENTRIES = 2 * MORNINGS.length;

// Sums of money are as they were at the time, so that a later change of prices leaves a purse alone.
const EntrySchema = v.variant('kind', [
  v.strictObject({
    kind: v.literal('morning'),
    score: Score,
    takings: Count,
    /** By id, each regular who came, and whether they were pleased. */
    regulars: listOf(v.strictObject({ id: Id, pleased: v.boolean() }), MOST_TICKETS),
  }),
  v.strictObject({ kind: v.literal('choice'), id: Id, paid: Count }),
  v.strictObject({ kind: v.literal('givenUp') }),
]);

const WeekEntries = v.strictObject({
  seed: SeedSchema,
  /** In milliseconds since 1970. It tells apart two weeks of one seed. */
  begun: Count,
  log: listOf(EntrySchema, MOST_ENTRIES),
});

export type Week = v.InferOutput<typeof WeekEntries>;
export type Entry = Week['log'][number];

function faultIn(week: Week): Fault | null {
  const at = week.log.findIndex((entry, index) => {
    const before = { ...week, log: week.log.slice(0, index) };
    if (entry.kind === 'givenUp') return !isUnderWay(before);
    return stageOf(before) !== entry.kind || ('paid' in entry && entry.paid > purseOf(before));
  });
  return at < 0
    ? null
    : { path: ['log', at], message: `entry ${at + 1} of a week cannot follow those before it` };
}

export const WeekSchema = v.pipe(WeekEntries, refusing(faultIn));
export const WeeksSchema = v.optional(listOf(WeekSchema, MOST_WEEKS), () => []);

export function entriesOf<Kind extends Entry['kind']>(
  kind: Kind,
  { log }: Week,
): Extract<Entry, { kind: Kind }>[] {
  return log.filter((entry): entry is Extract<Entry, { kind: Kind }> => entry.kind === kind);
}

/** Or is the same. */
export function grewFrom(later: Week, earlier: Week): boolean {
  // A merge asks this of every pair, and nearly all are told apart without reading their logs.
  if (later.begun !== earlier.begun || later.seed !== earlier.seed) return false;
  return isSameData(later.log.slice(0, earlier.log.length), earlier.log);
}

/** Oldest first. A week only ever replaces what it grew from, so one that was taken two ways leaves two. */
export function mergeWeeks(first: readonly Week[], second: readonly Week[]): Week[] {
  const byText = new Map([...first, ...second].map((week) => [JSON.stringify(week), week]));
  const all = [...byText.keys()].toSorted().map((text) => byText.get(text)!);
  return all
    .filter(
      (week) => !all.some((other) => other.log.length > week.log.length && grewFrom(other, week)),
    )
    .toSorted((earlier, later) => earlier.begun - later.begun)
    .slice(-MOST_WEEKS);
}

/** A morning is to be cooked or a choice made. Or it is over: all seven are done, one was too bad, or it was given up. */
export type Stage = 'morning' | 'choice' | 'finished' | 'closed' | 'givenUp';

export const choicesIn = (week: Week): string[] => entriesOf('choice', week).map(({ id }) => id);

export function stageOf(week: Week): Stage {
  const [last, mornings] = [week.log.at(-1), entriesOf('morning', week).length];
  if (last?.kind !== 'morning') return last?.kind === 'givenUp' ? 'givenUp' : 'morning';
  // Monday is for finding your feet.
  if (mornings > 1 && last.score < GRADE_FROM.C) return 'closed';
  return mornings >= MORNINGS.length ? 'finished' : 'choice';
}

export function isUnderWay(week: Week): boolean {
  return ['morning', 'choice'].includes(stageOf(week));
}

/** In pounds. What is in it at the end is what the week comes to. */
export function purseOf(week: Week): number {
  const spent = sum(entriesOf('choice', week).map(({ paid }) => paid));
  return sum(entriesOf('morning', week).map(({ takings }) => takings)) - spent;
}
