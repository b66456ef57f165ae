import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

import {
  type Axis,
  bearsOnSweep,
  DEFAULT_SWEEP,
  foodsFor,
  parseAxis,
  runSweep,
  type Sweep,
  SWEEP_GEAR,
} from '../../sweep/index.ts';
import { type Tunable, tunablesOf } from '../../content/tuning-ranges.ts';
import { FULL_OUTPUT } from '../../sim/sources/source.ts';
import { breathe } from '../../ui/turns.ts';
import { kept } from '../keeping/kept.ts';
import { Choice, Complaint, Slider, TaskButton, TextBox } from '../widgets/controls.tsx';
import { brief } from '../widgets/format.ts';
import { type ReportProgress, useTask } from '../widgets/hooks.ts';
import type { Workbench } from '../workbench.ts';
import { SweepResult } from './sweep-result.tsx';

const NO_AXIS = 'nothing';
const FIRST_VALUES: Readonly<Record<string, string>> = {
  power: '2:10:5',
  seconds: '4:16:4',
  [NO_AXIS]: '',
};
const VALUES_OVER_RANGE = 5;
const LONGEST_HELD_SECONDS = 60;
/** Short enough for a job of an edited `cook` to stay well within its budget of work. */
const TICKS_PER_OP = 60;

interface AxisForm {
  readonly name: Signal<string>;
  readonly values: Signal<string>;
}

function axisForm(axis: string, name: string): AxisForm {
  return {
    name: kept(`sweep.${axis}`, name),
    values: kept(`sweep.${axis}Values`, FIRST_VALUES[name]!),
  };
}

function axisOf({ name, values }: AxisForm): Axis {
  return parseAxis(`${name.value}=${values.value}`);
}

function AxisRow(props: {
  label: string;
  form: AxisForm;
  names: readonly string[];
  tunables: readonly Tunable[];
}): JSX.Element {
  const { label, form, names, tunables } = props;
  function suggestValues(name: string): void {
    const range = tunables.find(({ path }) => path === name)?.range;
    form.values.value = range
      ? `${brief(range.min)}:${brief(range.max)}:${VALUES_OVER_RANGE}`
      : FIRST_VALUES[name]!;
  }
  // A value of another bread stays listed while it is chosen, and the sweep says why it will not do.
  const options = [...new Set([...names, ...tunables.map(({ path }) => path), form.name.value])];
  return (
    <div class="control-row axis">
      <Choice label={label} value={form.name} options={options} onChoose={suggestValues} />
      {form.name.value !== NO_AXIS && <TextBox label="at" value={form.values} />}
    </div>
  );
}

export function SweepTab(
  props: Pick<Workbench, 'tuning' | 'scratch' | 'kernelsInUse'>,
): JSX.Element {
  const tuning = props.tuning.current.value;
  const across = axisForm('across', 'power');
  const down = axisForm('down', 'seconds');
  const gear = kept('sweep.gear', DEFAULT_SWEEP.gear, SWEEP_GEAR);
  const bread = kept('sweep.bread', DEFAULT_SWEEP.bread, foodsFor(gear.value));
  const power = kept('sweep.power', DEFAULT_SWEEP.power);
  const seconds = kept('sweep.seconds', DEFAULT_SWEEP.seconds);
  const [done, setDone] = useState<{ sweep: Sweep; seconds: number } | null>(null);
  const task = useTask();
  const held = { bread: bread.value, gear: gear.value, power: power.value, seconds: seconds.value };
  const tunables = tunablesOf(tuning).filter(({ path }) => bearsOnSweep(path, held));
  const varied = [across.name.value, down.name.value];

  async function cook(report: ReportProgress): Promise<void> {
    const y = down.name.value === NO_AXIS ? undefined : axisOf(down);
    const spec = { ...DEFAULT_SWEEP, ...held, tuning, x: axisOf(across), y };
    const onProgress = (share: number): Promise<void> => {
      report(share);
      return breathe();
    };
    await props.scratch.use(props.kernelsInUse(), async ({ backend }) => {
      const startMs = performance.now();
      const sweep = await runSweep(spec, backend, { onProgress, ticksPerOp: TICKS_PER_OP });
      setDone({ sweep, seconds: (performance.now() - startMs) / 1000 });
    });
  }

  return (
    <>
      <AxisRow label="Across" form={across} names={['power', 'seconds']} tunables={tunables} />
      <AxisRow label="Down" form={down} names={[NO_AXIS, 'power', 'seconds']} tunables={tunables} />
      <div class="control-row">
        <TaskButton task={task} onStart={() => task.start(cook)}>
          Cook them all
        </TaskButton>
        <Choice label="Bread" value={bread} options={foodsFor(gear.value)} />
        <Choice label="Gear" value={gear} options={SWEEP_GEAR} />
        {!varied.includes('power') && (
          <Slider label="Power" value={power} max={FULL_OUTPUT} step={0.5} />
        )}
        {!varied.includes('seconds') && (
          <Slider label="Seconds" value={seconds} max={LONGEST_HELD_SECONDS} step={1} />
        )}
      </div>
      <Complaint message={task.error} />
      <p class="hint">
        Values are from:to:count, or a list such as 1,2,5. The slices cook under the shaders and
        tuning as they are now.
      </p>
      {done && <SweepResult {...done} />}
    </>
  );
}
