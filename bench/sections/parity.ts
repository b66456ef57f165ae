import { checkParity } from '../../src/engine/fields/parity/parity.ts';
import { checkAll, type Checked, checkTargets } from '../parity/checking.ts';
import { count } from '../report/figures.ts';
import type { Findings, Section } from '../section.ts';

function findingsOf({ checks, differences }: Checked): Findings {
  const { kernels, cook } = checks;
  const byKernel = {
    headings: ['Kernel', 'Words', 'Differing'],
    rows: kernels.map(({ name, words, differing }) => [name, count(words), count(differing)]),
  };
  const byCook = cook && {
    headings: ['Whole cook', 'Ticks', 'GPU hash', 'Mirror hash'],
    rows: [[`Day ${cook.day}`, count(cook.ticks), cook.gpuHash!, cook.mirrorHash]],
  };
  return {
    data: checks,
    tables: byCook ? [byCook, byKernel] : [byKernel],
    plots: [],
    targets: checkTargets(checks, 'Parity'),
    differences,
  };
}

export const PARITY_SECTION: Section = {
  name: 'parity',
  title: 'Parity',
  about:
    'Each kernel on random inputs, on the ends of its ranges and on their tops, and then a whole cook. Nothing is timed.',
  run: async ({ device, settings: { kernels }, progress, show }) =>
    findingsOf(
      await checkAll(device, {
        kernels,
        compare: checkParity,
        progress,
        show: (soFar) => show(findingsOf(soFar)),
      }),
    ),
};
