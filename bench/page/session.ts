// What the page knows, and what changes it.
import { signal } from '@preact/signals';

import { asSentence, messageOf } from '../../src/formats/text/input-error.ts';
import { type Report, resultOf } from '../report/report.ts';
import { isResultLink, readLink } from '../results/link.ts';
import { isVerdictAlone } from '../results/measurements.ts';
import type { Result } from '../results/result.ts';
import { type Choices, type Selection, selectionOf } from '../selection.ts';
import { runSuite } from '../suite.ts';
import { slicesInRealTime } from '../verdict/ladder.ts';
import { Wall } from '../wall/wall.ts';
import { choicesIn, searchFor } from './address.ts';
import { breathe, BROWSER, inSight, openBrowserGpu } from './host.ts';
import { addVisitor, keep } from './runs.ts';

export const VIEWS = { verdict: 'Verdict', details: 'Details', runs: 'Earlier runs' };

export interface Running {
  /** Where its results go. */
  readonly into: 'verdict' | 'details';
  readonly label: string;
  readonly share: number;
  stop(this: void): void;
}

/** A result, with the whole report if it was made on this page. */
export interface Shown {
  readonly result: Result;
  readonly report?: Report;
}

/** The mirror shares the page's thread, and leaves the rest of it for painting and for input. */
const MIRROR_SHARE = 0.25;
/** Beside somebody else's result. */
const TOKEN_SLICES = 6;

export const view = signal<keyof typeof VIEWS>('verdict');
export const running = signal<Running | undefined>(undefined);
export const verdict = signal<Shown | undefined>(undefined);
export const details = signal<Shown | undefined>(undefined);
export const choices = signal<Choices>({ quick: true });
export const wall = signal<Wall | undefined>(undefined);
/** What was wrong with a link, a file or a selection. */
export const problem = signal<string | undefined>(undefined);

export async function attempt(work: () => unknown): Promise<void> {
  problem.value = undefined;
  try {
    await work();
  } catch (error) {
    problem.value = asSentence(messageOf(error));
  }
}

export function addressOfPage(): string {
  return location.origin + location.pathname;
}

function replaceWall(next: Wall | undefined): void {
  wall.value?.close();
  wall.value = next;
}

/** On a device of its own, so that a run which loses one does not spoil the next. */
async function run(
  selection: Selection,
  into: Running['into'],
  show: (shown: Shown) => void,
): Promise<void> {
  const stopper = new AbortController();
  const stop = (): void => stopper.abort();
  running.value = { into, label: 'Looking for a GPU', share: 0, stop };
  // A wall can hold as much memory as a run does.
  replaceWall(undefined);
  // A page that is opened in the background begins when it is looked at.
  await breathe();
  const gpu = await openBrowserGpu();
  // What has been measured is kept, even if the page is left.
  addEventListener('pagehide', stop);
  try {
    if (into === 'verdict' && !stopper.signal.aborted)
      replaceWall(new Wall(gpu && (await openBrowserGpu())));
    await runSuite(gpu, selection, {
      ...BROWSER,
      stop: stopper.signal,
      undisturbed: (work) => inSight(() => wall.value?.inTurn(work) ?? work()),
      progress: (label, share) => (running.value = { into, label, share, stop }),
      show(report) {
        const result = resultOf(report);
        show({ result, report });
        if (result.ending.kind !== 'running') keep(result);
      },
    });
  } finally {
    removeEventListener('pagehide', stop);
    gpu?.device.destroy();
    running.value = undefined;
  }
}

function showVerdict(shown: Shown): void {
  verdict.value = shown;
  const { verdict: found, ending } = shown.result;
  const toasting = wall.value;
  if (!toasting) return;
  if (found)
    toasting.wanted = Math.floor(
      slicesInRealTime(found.rungs) * (toasting.isOnGpu ? 1 : MIRROR_SHARE),
    );
  toasting.isInRun = ending.kind === 'running';
  if (ending.kind === 'stopped') toasting.isPaused.value = true;
}

export async function runVerdict(): Promise<void> {
  history.replaceState(null, '', addressOfPage());
  view.value = 'verdict';
  verdict.value = undefined;
  await run(selectionOf({ only: 'verdict', quick: true }), 'verdict', showVerdict);
}

export async function runDetails(chosen: Choices): Promise<void> {
  view.value = 'details';
  choices.value = chosen;
  const selection = selectionOf(chosen);
  history.replaceState(null, '', searchFor(chosen));
  details.value = undefined;
  await run(selection, 'details', (shown) => (details.value = shown));
}

/** Another run takes the wall down. It goes up again for a verdict that is still on show. */
export async function relight(): Promise<void> {
  const shown = verdict.value;
  if (!shown || wall.value || running.value) return;
  const toasting = new Wall(shown.report ? await openBrowserGpu() : null);
  if (shown !== verdict.value || running.value) return toasting.close();
  replaceWall(Object.assign(toasting, { wanted: TOKEN_SLICES, isInRun: false }));
  if (shown.report) showVerdict(shown);
}

/** A result that was not made just now. */
export function openResult(result: Result): void {
  const isVerdict = isVerdictAlone(result);
  view.value = isVerdict ? 'verdict' : 'details';
  (isVerdict ? verdict : details).value = { result };
  if (isVerdict) replaceWall(undefined);
}

/** A result's link is shown, a selection is run, and a plain visit gets the verdict. */
export async function followAddress(): Promise<void> {
  if (isResultLink(location.hash)) {
    const result = readLink(location.hash);
    addVisitor(result, 'from a link');
    if (running.value) view.value = 'runs';
    else openResult(result);
  } else if (!running.value) {
    const chosen = choicesIn(location.search);
    await (chosen ? runDetails(chosen) : runVerdict());
  }
}
