// The runs that can be compared: those that this browser has kept, and those opened from a link or a file.
import { computed, signal } from '@preact/signals';

import { ifGiven } from '../../src/browser/optional.ts';
import { forgetRun, keepRun, keptRuns } from '../results/history.ts';
import { sectionsIn } from '../results/measurements.ts';
import { compactJson, type Result } from '../results/result.ts';

export interface ListedRun {
  /** The same whenever it is listed. */
  readonly id: string;
  readonly result: Result;
  /** Where it came from, if it will be gone with the page. */
  readonly visiting?: string;
}

const listed = (result: Result, visiting?: string): ListedRun => ({
  id: `${visiting ?? 'kept'} ${compactJson(result)}`,
  result,
  visiting,
});
const stored = (): ListedRun[] =>
  (ifGiven(() => keptRuns(localStorage)) ?? []).map((run) => listed(run));

const kept = signal(stored());
const visitors = signal<readonly ListedRun[]>([]);
addEventListener('storage', () => (kept.value = stored()));

/** Newest first, and the undated last. */
export const runs = computed(() =>
  [...kept.value, ...visitors.value].toSorted((one, other) =>
    (other.result.date ?? '').localeCompare(one.result.date ?? ''),
  ),
);

export function addVisitor(result: Result, from: string): ListedRun {
  const run = listed(result, from);
  visitors.value = [run, ...visitors.value.filter(({ id }) => id !== run.id)];
  return run;
}

export function keep(result: Result): void {
  if (sectionsIn(result).length === 0) return;
  try {
    keepRun(localStorage, result);
    kept.value = stored();
  } catch {
    addVisitor(result, 'not kept: this browser has no room, or keeps nothing');
  }
}

export function forget({ id, result, visiting }: ListedRun): void {
  if (visiting === undefined) forgetRun(localStorage, result);
  kept.value = stored();
  visitors.value = visitors.value.filter((each) => each.id !== id);
}
