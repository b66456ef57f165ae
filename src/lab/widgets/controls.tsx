// Small labelled form controls, each bound to a signal.
import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';

import { type FileKind, fileText } from '../../formats/text/file-text.ts';
import { brief } from './format.ts';
import { asSentence } from '../../formats/text/input-error.ts';
import type { Task } from './hooks.ts';

interface Bound<Value> {
  readonly label: string;
  readonly value: Signal<Value>;
}

interface ChoiceProps<Value> extends Bound<Value> {
  readonly options: readonly Value[];
  readonly nameOf?: (option: Value) => string;
  readonly onChoose?: (option: Value) => void;
}

export function Choice<Value>(props: ChoiceProps<Value>): JSX.Element {
  const { label, value, options, nameOf = String, onChoose } = props;
  function choose(index: number): void {
    value.value = options[index]!;
    onChoose?.(value.value);
  }
  return (
    <label>
      {label}
      <select
        aria-label={label}
        value={options.indexOf(value.value)}
        onChange={(event) => choose(event.currentTarget.selectedIndex)}
      >
        {options.map((option, index) => (
          <option key={index} value={index}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Toggle({ label, value }: Bound<boolean>): JSX.Element {
  return (
    <label>
      <input
        type="checkbox"
        checked={value.value}
        onChange={(event) => (value.value = event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

export function Slider(props: Bound<number> & { max: number; step: number }): JSX.Element {
  const { label, value, max, step } = props;
  return (
    <label>
      {label}
      <input
        type="range"
        min={0}
        max={max}
        step={step}
        value={value.value}
        onInput={(event) => (value.value = event.currentTarget.valueAsNumber)}
      />
      <output>{brief(value.value)}</output>
    </label>
  );
}

export function TextBox({ label, value }: Bound<string>): JSX.Element {
  return (
    <label class="grow">
      {label}
      <input
        type="text"
        spellcheck={false}
        value={value.value}
        onInput={(event) => (value.value = event.currentTarget.value)}
      />
    </label>
  );
}

interface FileButtonProps {
  readonly label: string;
  /** As in "the replay". */
  readonly noun: FileKind;
  readonly task: Task;
  readonly onText: (text: string) => void | Promise<void>;
}

export function FileButton({ label, noun, task, onText }: FileButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  function open(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // So that choosing the same file again, mended, is still a change.
    input.value = '';
    if (!file) return;
    task.start(async () => onText(await fileText(file, noun)));
  }
  return (
    <>
      <button onClick={() => picker.current!.click()}>{label}</button>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        aria-label={label}
        hidden
        onChange={(event) => open(event.currentTarget)}
      />
    </>
  );
}

/** Starts a task, and while that runs shows its progress and a way to stop it. */
export function TaskButton(props: {
  task: Task;
  onStart: () => void;
  children: ComponentChildren;
}): JSX.Element {
  const { task, onStart, children } = props;
  if (task.progress === null) {
    return (
      <button class="primary" onClick={onStart}>
        {children}
      </button>
    );
  }
  return (
    <>
      <button onClick={task.stop}>Stop</button>
      <progress value={task.progress} />
    </>
  );
}

export function Complaint({ message }: { message: string }): JSX.Element | null {
  if (!message) return null;
  return (
    <p class="complaint" role="alert">
      {asSentence(message)}
    </p>
  );
}
