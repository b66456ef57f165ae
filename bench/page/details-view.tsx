import type { JSX } from 'preact';

import { type Choices, FULL, QUICK, SECTIONS } from '../selection.ts';
import { Results } from './results.tsx';
import { Progress } from './run-parts.tsx';
import { attempt, choices, details, runDetails, running } from './session.ts';

const PRESETS: Readonly<Record<string, Choices>> = {
  'Quick run': { quick: true },
  'Full run': {},
  'Parity alone': { only: 'parity' },
};

function choicesFrom(form: HTMLFormElement): Choices {
  const data = new FormData(form);
  const typed = (name: string): string | undefined =>
    (data.get(name) as string).trim() || undefined;
  const only = data.getAll('only') as string[];
  if (only.length === 0) throw new Error('tick at least one section');
  return {
    only: only.join(),
    kernels: typed('kernels'),
    slices: typed('slices'),
    quick: data.has('quick'),
    'whole-days': data.has('whole-days'),
  };
}

function Tick({
  label,
  ...input
}: {
  label: string;
  name: string;
  value?: string;
  defaultChecked: boolean;
}): JSX.Element {
  return (
    <label class="tick">
      <input type="checkbox" {...input} /> {label}
    </label>
  );
}

/** It starts from what was last run. */
function SelectionForm({ chosen }: { chosen: Choices }): JSX.Element {
  const only = chosen.only?.toLowerCase().split(/[\s,]+/) ?? ['kernels'];
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        void attempt(() => runDetails(choicesFrom(form)));
      }}
    >
      <fieldset>
        <legend>Sections</legend>
        {SECTIONS.map(({ name }) => (
          <Tick
            key={name}
            label={name}
            name="only"
            value={name}
            defaultChecked={only.includes(name)}
          />
        ))}
      </fieldset>
      <div class="buttons">
        <label>
          Kernels{' '}
          <input name="kernels" placeholder="all, or cook,flow" defaultValue={chosen.kernels} />
        </label>
        <label>
          Slices <input name="slices" placeholder="1,16,256" defaultValue={chosen.slices} />
        </label>
        <Tick label="quick" name="quick" defaultChecked={chosen.quick ?? false} />
        <Tick label="whole days" name="whole-days" defaultChecked={chosen['whole-days'] ?? false} />
        <button>Run these</button>
      </div>
    </form>
  );
}

function Choosing(): JSX.Element {
  return (
    <>
      <div class="buttons">
        {Object.entries(PRESETS).map(([label, preset], index) => (
          <button
            key={label}
            class={index === 0 ? 'main' : undefined}
            onClick={() => void attempt(() => runDetails(preset))}
          >
            {label}
          </button>
        ))}
      </div>
      <p class="aside">
        A quick run times every section, on {QUICK.slices.join(' and ')} slices. A full run goes up
        to {FULL.slices.at(-1)}, takes many minutes and needs over 1 GB. The address holds the
        selection, so it can be passed on.
      </p>
      <details open={choices.value.only !== undefined || choices.value.kernels !== undefined}>
        <summary>Choose what to run</summary>
        <SelectionForm chosen={choices.value} />
      </details>
    </>
  );
}

function Controls(): JSX.Element {
  return (
    <section class="paper sheet" data-running={running.value !== undefined}>
      {running.value ? <Progress {...running.value} /> : <Choosing />}
    </section>
  );
}

export function DetailsView(): JSX.Element {
  return (
    <main>
      <Controls />
      {details.value && <Results shown={details.value} />}
    </main>
  );
}
