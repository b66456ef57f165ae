import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { DAYS } from '../content/days.ts';
import { Button } from './button.tsx';
import { BACKEND_CHOICES, type BackendChoice, type Props } from './model.ts';

const BACKEND_LABELS: Readonly<Record<BackendChoice, string>> = {
  auto: 'Whichever is best',
  gpu: 'WebGPU',
  cpu: 'CPU mirror',
};

function Switch({ label, setting }: { label: string; setting: Signal<boolean> }): JSX.Element {
  return (
    <label>
      {label}
      <input
        type="checkbox"
        checked={setting.value}
        onChange={(event) => (setting.value = event.currentTarget.checked)}
      />
    </label>
  );
}

function EngineSettings({ model, intents }: Props): JSX.Element {
  const engine = model.engine.value;
  return (
    <section>
      <h2>Engine</h2>
      <dl>
        <dt>Simulation</dt>
        <dd>{engine?.simulation}</dd>
        <dt>Picture</dt>
        <dd>{engine?.picture}</dd>
        <dt>Why</dt>
        <dd>{engine?.why}</dd>
      </dl>
      <label>
        Use (restarts the day)
        <select
          value={model.backendChoice.value}
          onChange={(event) => intents.chooseBackend(event.currentTarget.value as BackendChoice)}
        >
          {BACKEND_CHOICES.map((choice) => (
            <option key={choice} value={choice}>
              {BACKEND_LABELS[choice]}
            </option>
          ))}
        </select>
      </label>
      <p>
        Tune it in <a href="?lab">the lab</a>, or <a href="bench/">benchmark this GPU</a>.
      </p>
    </section>
  );
}

/** The kitchen is paused while this is open. */
export function Settings({ model, intents }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => void (model.settingsOpen.value = false);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="settings paper" aria-label="Settings" onClose={close}>
      <header>
        <h1>Paused</h1>
        <Button main shortcut="escape" onPress={close}>
          Carry on
        </Button>
      </header>
      <section>
        <h2>Settings</h2>
        <label>
          Volume
          <input
            type="range"
            min={0}
            max={1}
            step={0.05}
            value={model.volume.value}
            onInput={(event) => (model.volume.value = event.currentTarget.valueAsNumber)}
          />
        </label>
        <Switch label="Captions" setting={model.captions} />
        <Switch label="Reduced motion" setting={model.reducedMotion} />
      </section>
      <EngineSettings model={model} intents={intents} />
      <section>
        <h2>Days</h2>
        <div class="days">
          {DAYS.map((day) => (
            <Button
              key={day.number}
              onPress={() => {
                close();
                intents.playDay(day);
              }}
            >
              {day.number}. {day.title}
            </Button>
          ))}
        </div>
      </section>
    </dialog>
  );
}
