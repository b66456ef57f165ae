// `npm run fairness [-- pattern]`: every trial, or those whose names match, on all cores.
import { isMainThread } from 'node:worker_threads';

import { onAllCores, takeTurns } from './threads.ts';
import {
  DAILY_TRIALS,
  DAY_TRIALS,
  GEAR_TRIALS,
  PAIR_TRIALS,
  RECIPE_TRIALS,
  TWO_STEP_TRIALS,
  unfairness,
} from './trials.ts';

const TRIALS_PER_LOGGED_LINE = 20;

function trialsMatching(pattern) {
  return [
    ...DAY_TRIALS,
    ...GEAR_TRIALS,
    ...DAILY_TRIALS,
    ...PAIR_TRIALS,
    ...TWO_STEP_TRIALS,
    ...RECIPE_TRIALS,
  ].filter(({ name }) => new RegExp(pattern).test(name));
}

async function work(trial) {
  const faults = await unfairness(trial).catch((error) => [error.stack]);
  return faults.map((fault) => `${trial.name}: ${fault}`);
}

async function lead(pattern) {
  const total = trialsMatching(pattern).length;
  if (total === 0) throw new Error(`No trial's name matches ${pattern}.`);
  const { isTTY } = process.stderr;
  let done = 0;
  let unfair = 0;

  function hear(faults) {
    done++;
    if (faults.length > 0) unfair++;
    if (isTTY) process.stderr.write('\r\x1b[K');
    for (const fault of faults) console.log(fault);
    const progress = `${done} of ${total} trials, ${unfair} unfair`;
    if (done === total || (!isTTY && done % TRIALS_PER_LOGGED_LINE === 0)) console.error(progress);
    else if (isTTY) process.stderr.write(progress);
  }

  await onAllCores(import.meta.url, pattern, hear);
  process.exitCode = unfair === 0 && done === total ? 0 : 1;
}

await (isMainThread ? lead(process.argv[2] ?? '') : takeTurns(trialsMatching, work));
