// Earlier runs, each under a key of its own. So two tabs cannot overwrite each other's, and one
// that this release cannot read is left as it is.
import { ifGiven } from '../../src/browser/optional.ts';
import { isVerdictAlone } from './measurements.ts';
import { compactJson, readResult, type Result } from './result.ts';

const KEY_PREFIX = 'toastsim-bench/';
/** Of verdicts, and as many of other runs, which a few visits must not push out. */
export const MOST_KEPT = 10;

const keyOf = ({ date }: Result): string => KEY_PREFIX + date;

/** Newest first. */
export function keptRuns(storage: Storage): Result[] {
  return Array.from({ length: storage.length }, (_, index) => storage.key(index)!)
    .filter((key) => key.startsWith(KEY_PREFIX))
    .toSorted()
    .toReversed()
    .flatMap((key) => ifGiven(() => readResult(storage.getItem(key))) ?? []);
}

export function forgetRun(storage: Storage, result: Result): void {
  storage.removeItem(keyOf(result));
}

/** Throws if the storage refuses it, and then forgets nothing. */
export function keepRun(storage: Storage, result: Result): void {
  storage.setItem(keyOf(result), compactJson(result));
  const others = keptRuns(storage).filter(
    (each) => each.date !== result.date && isVerdictAlone(each) === isVerdictAlone(result),
  );
  for (const old of others.slice(MOST_KEPT - 1)) forgetRun(storage, old);
}
