// The verdict in words, for the page and for Markdown. It claims nothing that has not been measured.
import { sum } from '../../src/engine/math/scalar.ts';
import { listed } from '../../src/recipe/words.ts';
import { count, figure, percent, roughly, slicesText } from '../report/figures.ts';
import type { Checks, Rung } from '../results/checks.ts';
import { sectionsIn } from '../results/measurements.ts';
import type { Result } from '../results/result.ts';
import { overtakingIn, slicesInRealTime } from './ladder.ts';

export interface Answer {
  readonly text: string;
  readonly detail: string;
  readonly tone?: 'good' | 'bad';
}

export interface Line {
  readonly label: string;
  /** Undefined until it is known. */
  readonly answer: Answer | undefined;
}

const MOST_NAMED_KERNELS = 3;

function kernelsAnswer({ asked, kernels }: Checks): Answer | undefined {
  const wrong = kernels.filter(({ differing }) => differing > 0).map(({ name }) => name);
  if (wrong.length > 0) {
    const unnamed = wrong.length - MOST_NAMED_KERNELS;
    const names = unnamed > 0 ? [...wrong.slice(0, MOST_NAMED_KERNELS), `${unnamed} more`] : wrong;
    const text = `${wrong.length} of ${kernels.length} ${wrong.length === 1 ? 'differs' : 'differ'}`;
    return { text, detail: listed(names), tone: 'bad' };
  }
  if (kernels.length === 0) return undefined;
  const detail = `${count(sum(kernels.map(({ words }) => words)))} words compared`;
  return kernels.length < asked
    ? { text: `${kernels.length} of ${asked} checked`, detail }
    : { text: `${asked} of ${asked} equal to the bit`, detail, tone: 'good' };
}

function cookAnswer({ cook }: Checks): Answer | undefined {
  if (!cook) return undefined;
  const { day, ticks, gpuHash, mirrorHash } = cook;
  const detail = `day ${day}, ${count(ticks)} ticks, hash ${mirrorHash}`;
  if (!gpuHash) return { text: 'Cooked on the mirror alone', detail };
  return gpuHash === mirrorHash
    ? { text: 'Equal to the bit', detail, tone: 'good' }
    : { text: 'Differs', detail: `${detail}, but ${gpuHash} on the GPU`, tone: 'bad' };
}

function speedAnswer(rungs: readonly Rung[]): Answer | undefined {
  if (rungs.length === 0) return undefined;
  const { slices, gpu, mirror } = rungs.at(-1)!;
  if (!gpu) {
    return {
      text: `${slicesText(slicesInRealTime(rungs))} in real time`,
      detail: `a tick of ${slicesText(slices)} takes ${figure(mirror.medianMs)} ms`,
    };
  }
  const gain = mirror.medianMs / gpu.medianMs;
  const noise = percent(gpu.spread + mirror.spread);
  return {
    text: gain >= 1 ? `${roughly(gain)}× as fast` : `${roughly(1 / gain)}× slower`,
    detail: `${slicesText(slices)}: ${figure(gpu.medianMs)} ms against ${figure(mirror.medianMs)}, ±${noise}`,
  };
}

function overtakingAnswer(rungs: readonly Rung[]): Answer | undefined {
  if (rungs.length === 0) return undefined;
  const { behind, ahead } = overtakingIn(rungs);
  if (ahead === undefined) {
    const detail = `timed at ${listed(rungs.map(({ slices }) => count(slices)))}, and no further`;
    return { text: `Never, up to ${slicesText(behind!)}`, detail };
  }
  if (behind === undefined) return { text: 'From the first slice', detail: 'it is never behind' };
  const text = `${ahead - behind === 1 ? 'At' : 'By'} ${slicesText(ahead)}`;
  return { text, detail: `the mirror still leads at ${count(behind)}` };
}

function adapterAnswer({ adapter, software }: Result): Answer {
  if (adapter === null) return { text: 'No WebGPU', detail: 'so there is no GPU to time or check' };
  const detail = software ? 'software: its times say nothing of a real GPU' : '';
  return { text: adapter, detail };
}

/** The lines that a run is going to fill in are there from its start. */
export function verdictLines(result: Result | undefined): Line[] {
  const checks = result?.verdict ?? { asked: 0, kernels: [] };
  const rungs = result?.verdict?.rungs ?? [];
  const adapter = { label: 'Adapter', answer: result && adapterAnswer(result) };
  const cook = { label: 'A whole cook', answer: cookAnswer(checks) };
  if (result?.adapter === null)
    return [adapter, { label: 'The SIMD mirror, on one core', answer: speedAnswer(rungs) }, cook];
  return [
    adapter,
    { label: 'GPU against the SIMD mirror', answer: speedAnswer(rungs) },
    { label: 'It overtakes the mirror', answer: overtakingAnswer(rungs) },
    { label: 'Every kernel', answer: kernelsAnswer(checks) },
    cook,
  ];
}

export function parityLines(checks: Checks): Line[] {
  return [
    { label: 'Parity on extreme inputs too', answer: kernelsAnswer(checks) },
    { label: 'Parity of a whole cook', answer: cookAnswer(checks) },
  ];
}

/** One difference settles it, and equality takes every check. */
export function parityOf({ verdict }: Result): 'equal' | 'differs' | undefined {
  const tones = verdict ? [kernelsAnswer(verdict)?.tone, cookAnswer(verdict)?.tone] : [undefined];
  if (tones.includes('bad')) return 'differs';
  return tones.includes(undefined) ? undefined : 'equal';
}

/** The judge's one line, once there is anything to say. */
export function remarkOn(result: Result): string | undefined {
  if (result.adapter === null) return 'No GPU came. The mirror makes the toast.';
  const parity = parityOf(result);
  if (parity === undefined) return undefined;
  if (parity === 'differs') return 'Not the same toast. Do report it.';
  const isAhead = overtakingIn(result.verdict!.rungs).ahead !== undefined;
  return isAhead ? 'The same toast, and sooner.' : 'The same toast, in its own time.';
}

/** What a run was of, and what its verdict found, for a list of runs. */
export function summaryOf(result: Result): string {
  const parity = parityOf(result);
  const speed = speedAnswer(result.verdict?.rungs ?? [])?.text;
  const found = [parity && (parity === 'equal' ? 'equal to the bit' : 'differs'), speed];
  const [sections, findings] = [sectionsIn(result), found.filter(Boolean)];
  return [sections.join(', '), findings.join(', ')].filter(Boolean).join(': ');
}
