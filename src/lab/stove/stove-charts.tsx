import type { JSX } from 'preact';

import { FULL_OUTPUT, type SourceProfile } from '../../sim/sources/source.ts';
import { mean } from '../../engine/math/scalar.ts';
import { Chart, type Line } from '../widgets/chart.tsx';
import { type Conditions, type KnobTurn, runStove, type StoveSample } from './stove-run.ts';

const CHART_PIXELS = 160;
const KNOBS = Array.from({ length: FULL_OUTPUT + 1 }, (_, knob) => knob);
const HELD_SECONDS = 60;
/** The end of the hold, over which gusts are averaged. */
const SETTLED_SECONDS = 20;

interface StoveChartsProps {
  readonly profiles: readonly SourceProfile[];
  readonly conditions: Conditions;
  readonly programme: readonly KnobTurn[];
  readonly seconds: number;
}

function settledOutput(profile: SourceProfile, conditions: Conditions, knob: number): number {
  const samples = runStove(profile, conditions, [{ seconds: 0, knob }], HELD_SECONDS);
  const settled = samples.filter(({ seconds }) => seconds > HELD_SECONDS - SETTLED_SECONDS);
  return mean(settled.map(({ output }) => output));
}

export function StoveCharts(props: StoveChartsProps): JSX.Element {
  const { profiles, conditions, programme, seconds } = props;
  const runs = profiles.map((profile) => runStove(profile, conditions, programme, seconds));
  const column = (key: keyof StoveSample, run = 0): number[] => runs[run]!.map((each) => each[key]);
  const overTime: Line[] = [
    { label: 'knob', values: column('knob'), dashed: true },
    ...profiles.map(({ name }, run) => ({ label: name, values: column('output', run) })),
  ];
  if (profiles.length === 1)
    overTime.push({ label: 'target', values: column('target'), dashed: true });
  if (column('gust').some(Boolean)) overTime.push({ label: 'gust', values: column('gust') });
  const settled = profiles.map((profile) => ({
    label: profile.name,
    values: KNOBS.map((knob) => settledOutput(profile, conditions, knob)),
  }));

  return (
    <>
      <h2>Output over time</h2>
      <Chart xLabel="seconds" x={column('seconds')} lines={overTime} height={CHART_PIXELS} />
      <h2>
        Output against the knob, as a mean from {HELD_SECONDS - SETTLED_SECONDS} to {HELD_SECONDS} s
      </h2>
      <Chart
        xLabel="knob"
        x={KNOBS}
        lines={[{ label: 'asked', values: KNOBS, dashed: true }, ...settled]}
        height={CHART_PIXELS}
      />
    </>
  );
}
