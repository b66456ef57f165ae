import { batch, computed, signal } from '@preact/signals';

import { DEFAULT_TUNING, type Tuning } from '../../content/tuning.ts';
import { InputError } from '../../formats/text/input-error.ts';
import {
  readTuningFile,
  type TuningFile,
  checkTuningChanges,
  type TuningChanges,
} from '../../formats/tuning-file.ts';
import { applyTuning, tuningChangesOf } from '../../game/tuning.ts';
import { tunablesOf } from '../../content/tuning-ranges.ts';

function withoutPaths(changes: TuningChanges, drop: (path: string) => boolean): TuningChanges {
  return Object.fromEntries(Object.entries(changes).filter(([path]) => !drop(path)));
}

/** The tuning tables as last saved, and the sliders' changes to them. Whatever throws changes nothing. */
export class LiveTuning {
  readonly defaults = signal(DEFAULT_TUNING);
  readonly changes = signal<TuningChanges>({});
  readonly current = computed(() => applyTuning(this.changes.value, this.defaults.value));

  set(path: string, value: number): void {
    this.replace({ ...this.changes.value, [path]: value });
  }

  /** One value, or all of them. */
  reset(path?: string): void {
    this.replace(withoutPaths(this.changes.value, (each) => path === undefined || each === path));
  }

  import(text: string): TuningFile {
    const file = readTuningFile(text, this.defaults.value);
    this.replace(file.changes);
    return file;
  }

  /** A value that the table has just changed wins over its slider. */
  replaceDefaults(defaults: Tuning): void {
    const paths = new Set(tunablesOf(defaults).map(({ path }) => path));
    const lost = tunablesOf(DEFAULT_TUNING).find(({ path }) => !paths.has(path));
    if (lost) {
      throw new InputError(`the running game needs a number at ${lost.path}; reload to drop it`);
    }
    const edited = checkTuningChanges(tuningChangesOf(defaults, this.defaults.value), defaults);
    const kept = withoutPaths(this.changes.value, (path) => path in edited || !paths.has(path));
    batch(() => {
      this.defaults.value = defaults;
      this.changes.value = kept;
    });
  }

  replace(changes: TuningChanges): void {
    const defaults = this.defaults.value;
    const real = tuningChangesOf(applyTuning(changes, defaults), defaults);
    if (JSON.stringify(real) !== JSON.stringify(this.changes.value)) this.changes.value = real;
  }
}
