import { count } from '../report/figures.ts';
import type { Target } from '../report/target.ts';
import type { Difference } from './checks.ts';
import { provenanceText } from './conditions.ts';
import type { Result } from './result.ts';

/** A broken driver can get every kernel wrong, and an issue has room for only so much. */
const MOST_REPORTED = 8;

/** The targets whose miss is a wrong result. */
function faultsOf({ targets }: Result): Target[] {
  return targets.filter(({ exact, met }) => exact && !met);
}

function differenceLines(difference: Difference): string[] {
  const { kernel, job, tick, field, surface, place, gpu, mirror, differing, words } = difference;
  return [
    '',
    `Kernel:  ${kernel}${tick === undefined ? '' : `, at tick ${tick} of the whole cook`}`,
    `Job:     ${job ?? 'none is meant to write this surface'}`,
    `First:   ${place} in ${field} of surface ${surface}: GPU ${gpu ?? 'nothing'}, mirror ${mirror}`,
    `In all:  ${count(differing)} of ${count(words)} words differ`,
  ];
}

/** Markdown to paste into an issue, or undefined if the GPU and the mirror agreed. */
export function bugReport(result: Result): string | undefined {
  const { adapter, host, differences } = result;
  const faults = faultsOf(result);
  if (faults.length + differences.length === 0) return undefined;
  const unreported = differences.slice(MOST_REPORTED).map(({ kernel }) => kernel);
  const lines = [
    `Adapter: ${adapter}`,
    `Run:     ${provenanceText(result)}`,
    ...differences.slice(0, MOST_REPORTED).flatMap(differenceLines),
    '',
    ...(unreported.length > 0 ? [`Also:    ${unreported.join(', ')}`] : []),
    `Host:    ${host}`,
    ...faults.map(({ name, value, note }) => `Fault:   ${name}: ${value} (${note})`),
  ];
  // Every line starts with words of ours, so no text in one can close the fence.
  return ["TOASTSIM's GPU and CPU mirror differ.", '', '```text', ...lines, '```'].join('\n');
}
