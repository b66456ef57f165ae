// `npm run weeks [-- count]`: so many weeks by the careful cook and the plodding one, and what each choice was worth.
import { mkdirSync, writeFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

import { table } from '../../src/cli/print.ts';
import { CHOICES } from '../../src/content/service/choices.ts';
import { MORNINGS } from '../../src/content/service/week.ts';
import { mean, standardDeviation } from '../../src/engine/math/scalar.ts';
import { onAllCores, takeTurns } from './threads.ts';
import { cookWeek, weighOffers } from './weeks.ts';

const STYLES = ['careful', 'plodding'];
const USUAL_WEEKS = 20;
const RESULTS = 'test-results/weeks.json';

const jobsFor = (count) =>
  STYLES.flatMap((style) => Array.from({ length: count }, (_, index) => [index + 1, style]));

function cooksTable(weeks) {
  const rows = STYLES.map((style) => {
    const own = weeks.filter((week) => week.style === style);
    const scores = MORNINGS.map((_, morning) =>
      mean(own.flatMap((week) => week.scores[morning] ?? [])).toFixed(1),
    );
    const finished = own.filter(({ stage }) => stage === 'finished').length;
    return [
      style,
      ...scores,
      `${finished} of ${own.length}`,
      `£${mean(own.map(({ purse }) => purse)).toFixed(0)}`,
    ];
  });
  return table([
    ['Cook', ...MORNINGS.map(({ name }) => name.slice(0, 3)), 'Finished', 'Purse'],
    ...rows,
  ]);
}

function standingOf({ id }, forks) {
  const offered = forks.filter((fork) => fork.some((offer) => offer.id === id));
  const own = offered.map((fork) => fork.find((offer) => offer.id === id));
  const best = offered.filter((fork, at) =>
    fork.every(({ worth }) => worth <= own[at].worth),
  ).length;
  const gains = own.map(({ gain }) => gain);
  const error = standardDeviation(gains) / Math.sqrt(gains.length);
  return {
    id,
    offered: offered.length,
    best,
    gain: mean(gains),
    error,
    worth: mean(own.map(({ worth }) => worth)),
  };
}

async function cookAndWeigh([seed, style]) {
  const week = await cookWeek(seed, style);
  const forks = [];
  if (style === 'careful')
    for (const after of week.choices.keys()) forks.push(await weighOffers(week, after));
  return { ...week, forks };
}

async function lead(count) {
  const weeks = [];
  await onAllCores(import.meta.url, count, (week) => {
    console.error(`${weeks.push(week)} of ${STYLES.length * count} weeks`);
  });
  mkdirSync('test-results', { recursive: true });
  writeFileSync(RESULTS, JSON.stringify(weeks));
  const forks = weeks.flatMap((week) => week.forks);
  const standings = CHOICES.map((choice) => standingOf(choice, forks));
  const rows = standings.map(({ id, offered, best, gain, error, worth }) => [
    id,
    `${best} of ${offered}`,
    `${gain.toFixed(1)} ± ${error.toFixed(1)}`,
    worth.toFixed(0),
  ]);
  console.log(
    `${cooksTable(weeks)}\n\n${table([['Choice', 'Best', '£ a morning', 'Worth, £'], ...rows])}`,
  );
  const lopsided = standings.filter(
    ({ offered, best }) => offered > 0 && (best === 0 || best === offered),
  );
  for (const { id, best } of lopsided)
    console.log(`${id} was ${best === 0 ? 'never' : 'always'} the best.`);
  const finished = weeks.filter(({ style, stage }) => style === 'careful' && stage === 'finished');
  const finishesMost = finished.length > count / 2;
  if (!finishesMost) console.log('The careful cook did not finish most weeks.');
  process.exitCode = lopsided.length === 0 && finishesMost ? 0 : 1;
}

await (isMainThread
  ? lead(Number(process.argv[2] ?? USUAL_WEEKS))
  : takeTurns(jobsFor, cookAndWeigh));
