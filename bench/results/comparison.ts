// Two runs side by side. A change counts only where it is larger than their noise.
import { count, figure, percent, withSpread } from '../report/figures.ts';
import type { Table } from '../section.ts';
import { caveatsOf } from './conditions.ts';
import { type Figure, figuresOf } from './measurements.ts';
import type { Result } from './result.ts';

/** A few samples in a row can agree far better than two runs do. */
const SPREADS_TO_NOISE = 2;
const LEAST_NOISE = 0.05;

const SAME_CODE = 'Both runs are of one commit, so no change here comes from the code.';

const OUTCOMES = ['worse', 'better', 'within noise', 'noise unknown'] as const;

export interface Change {
  readonly before: Figure;
  readonly after: Figure;
  /** From the two spreads. Null where either is unknown. */
  readonly noise: number | null;
  readonly outcome: (typeof OUTCOMES)[number];
}

export interface RunComparison {
  /** Why the two may not be alike. */
  readonly warnings: readonly string[];
  /** What has changed comes first. */
  readonly changes: readonly Change[];
  /** How many figures only one of them has. */
  readonly unpaired: number;
}

function clocksOf({ kernels = [] }: Result): string | undefined {
  const clocks = kernels.map(({ clock }) => (clock === 'timestamps' ? clock : "the queue's time"));
  return [...new Set(clocks)].toSorted().join(' and ') || undefined;
}

/** By name. One that either run leaves unsaid is not compared. */
const CIRCUMSTANCES: Readonly<Record<string, (result: Result) => string | undefined>> = {
  adapters: ({ adapter }) => adapter ?? 'none',
  hosts: ({ host }) => host,
  rules: ({ rules }) => rules?.toString(),
  "kernels' clocks": clocksOf,
  'settings of slices': ({ settings }) => settings.slices.join(),
  'settings of samples': ({ settings: { rounds, sampleMs, longRounds } }) =>
    `${rounds} of ${count(sampleMs)} ms, or ${longRounds} whole runs`,
  'settings of days': ({ settings: { everyDay, mostDayTicks } }) =>
    `${everyDay ? 'every day' : 'some days'} to tick ${count(mostDayTicks)}`,
};

function warningsOf(before: Result, after: Result): string[] {
  const unlike = Object.entries(CIRCUMSTANCES).flatMap(([name, of]) => {
    const [was, is] = [of(before), of(after)];
    return was && is && was !== is ? `The ${name} differ. Before: ${was}. After: ${is}.` : [];
  });
  const troubles = Object.entries({ Before: before, After: after }).flatMap(([side, result]) => {
    const differs = result.targets.some(({ exact, met }) => exact && !met);
    const parity = differs ? ['The GPU and the mirror differed.'] : [];
    return [...parity, ...caveatsOf(result)].map((caveat) => `${side}: ${caveat}`);
  });
  return [...unlike, ...troubles];
}

function changeOf(before: Figure, after: Figure): Change {
  if (before.spread === null || after.spread === null)
    return { before, after, noise: null, outcome: 'noise unknown' };
  const noise = Math.max(LEAST_NOISE, SPREADS_TO_NOISE * (before.spread + after.spread));
  const ratio = after.value / before.value;
  if (Math.max(ratio, 1 / ratio) <= 1 + noise)
    return { before, after, noise, outcome: 'within noise' };
  const isBetter = ratio > 1 === (after.better === 'higher');
  return { before, after, noise, outcome: isBetter ? 'better' : 'worse' };
}

export function compareRuns(before: Result, after: Result): RunComparison {
  const byName = (result: Result): Map<string, Figure> =>
    new Map(figuresOf(result).map((each) => [each.name, each]));
  const [earlier, later] = [byName(before), byName(after)];
  const changes = [...later.values()]
    .filter(({ name }) => earlier.has(name))
    .map((each) => changeOf(earlier.get(each.name)!, each))
    .toSorted((one, other) => OUTCOMES.indexOf(one.outcome) - OUTCOMES.indexOf(other.outcome));
  const unpaired = earlier.size + later.size - 2 * changes.length;
  const hasMoved = changes.some(({ outcome }) => outcome === 'worse' || outcome === 'better');
  const isSameCode = before.commit === after.commit && after.commit?.endsWith('-dirty') === false;
  const warnings = [...warningsOf(before, after), ...(hasMoved && isSameCode ? [SAME_CODE] : [])];
  return { warnings, changes, unpaired };
}

export function tallyText({ changes, unpaired }: RunComparison): string {
  if (changes.length === 0) return 'These runs have no timed figure in common.';
  const tallies = OUTCOMES.flatMap((outcome) => {
    const alike = changes.filter((change) => change.outcome === outcome);
    return alike.length > 0 ? `${count(alike.length)} ${outcome}` : [];
  });
  const rest = unpaired > 0 ? ` Found in only one run: ${count(unpaired)}.` : '';
  return `Figures in common: ${tallies.join(', ')}.${rest} Noise is ${SPREADS_TO_NOISE} times the sum of the two interquartile ranges, and at least ${percent(LEAST_NOISE)}. Other work on the machine can move a whole run by more, so trust the ratios first.`;
}

export function changeTable({ changes }: RunComparison): Table {
  const cell = ({ value, spread }: Figure): string =>
    spread === null ? figure(value) : withSpread(value, spread);
  return {
    headings: ['Figure', 'Before', 'After', 'After ÷ before', 'Noise', 'Verdict'],
    rows: changes.map(({ before, after, noise, outcome }) => [
      after.name,
      cell(before),
      cell(after),
      figure(after.value / before.value),
      noise === null ? '' : `±${percent(noise)}`,
      outcome,
    ]),
  };
}
