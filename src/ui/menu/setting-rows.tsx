// One row of the settings for each kind of value.
import type { JSX } from 'preact';

import type { Settings } from '../../career/settings.ts';
import type { Props } from '../model.ts';

type KeyFor<Value> = {
  [Key in keyof Settings]: Settings[Key] extends Value ? Key : never;
}[keyof Settings];

interface RowProps<Value> extends Props {
  readonly label: string;
  readonly setting: KeyFor<Value>;
}

const SLIDER_STEP = 0.05;

/** `unset` is shown for a setting that is null. */
export function Switch(props: RowProps<boolean | null> & { unset?: boolean }): JSX.Element {
  const { model, intents, label, setting, unset } = props;
  return (
    <label class="row">
      {label}
      <input
        type="checkbox"
        role="switch"
        checked={model.settings.value[setting] ?? unset}
        onChange={(event) =>
          intents.saving.changeSettings({ [setting]: event.currentTarget.checked })
        }
      />
    </label>
  );
}

/** For a share, up to 1. */
export function Slider(props: RowProps<number> & { min?: number }): JSX.Element {
  const { model, intents, label, setting, min = 0 } = props;
  const value = model.settings.value[setting];
  return (
    <label class="row">
      {label}
      <span class="value" aria-hidden="true">
        {Math.round(value * 100)}%
      </span>
      <input
        type="range"
        min={min}
        max={1}
        step={SLIDER_STEP}
        value={value}
        onInput={(event) =>
          intents.saving.changeSettings({ [setting]: event.currentTarget.valueAsNumber })
        }
      />
    </label>
  );
}

interface ChoiceProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [Value, string])[];
  readonly onChoose: (value: Value) => void;
}

export function Choice<Value>({
  label,
  value,
  options,
  onChoose,
}: ChoiceProps<Value>): JSX.Element {
  return (
    <label class="row">
      {label}
      <select onChange={(event) => onChoose(options[event.currentTarget.selectedIndex]![0])}>
        {options.map(([option, name]) => (
          <option key={name} selected={option === value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
