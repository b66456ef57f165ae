import { batch, computed, signal } from '@preact/signals';

import { DEFAULT_TUNING, type Tuning } from '../../content/tuning.ts';
import { changesIn, type TuningEdits } from '../../formats/lab-work.ts';
import { InputError } from '../../formats/text/input-error.ts';
import {
  checkTuningChanges,
  readTuningFile,
  stillTunable,
  type TuningChanges,
  type TuningFile,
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

  /** The changes, each with the value that its table has. */
  readonly edits = computed((): TuningEdits => {
    const changes = this.changes.value;
    const changed = tunablesOf(this.defaults.value).filter(({ path }) => path in changes);
    return Object.fromEntries(
      changed.map(({ path, value }) => [path, { saved: value, value: changes[path]! }]),
    );
  });
  readonly #sent = new Map<string, number>();
  readonly #setAside: (edits: TuningEdits) => void;

  /** `setAside` is given changes that have had to give way to a save. */
  constructor(setAside: (edits: TuningEdits) => void) {
    this.#setAside = setAside;
  }

  set(path: string, value: number): void {
    this.#replace({ ...this.changes.value, [path]: value });
  }

  /** One value, or all of them. */
  reset(path?: string): void {
    this.#replace(withoutPaths(this.changes.value, (each) => path === undefined || each === path));
  }

  import(text: string): TuningFile {
    const file = readTuningFile(text, this.defaults.value);
    this.#replace(file.changes);
    return file;
  }

  /** This value is on its way to its table. A slider that moves meanwhile is newer than that save. */
  expectSave(path: string, value: number): void {
    this.#sent.set(path, value);
  }

  /** A value that the table has just changed wins over its slider. */
  replaceDefaults(defaults: Tuning): void {
    const paths = new Set(tunablesOf(defaults).map(({ path }) => path));
    const lost = tunablesOf(DEFAULT_TUNING).find(({ path }) => !paths.has(path));
    if (lost) {
      throw new InputError(`the running game needs a number at ${lost.path}; reload to drop it`);
    }
    checkTuningChanges(tuningChangesOf(defaults, this.defaults.value), defaults);
    const kept = this.#standing(this.edits.value, defaults);
    batch(() => {
      this.defaults.value = defaults;
      this.changes.value = kept;
    });
  }

  /** From before a reload, since when the tables may have been saved. */
  restore(edits: TuningEdits): void {
    this.takeUp(this.#standing(edits, this.defaults.value));
  }

  /** They may have been made under other rules. */
  takeUp(changes: TuningChanges): void {
    this.#replace(stillTunable(changes));
  }

  /** Those that were made to the value that their table has now. */
  #standing(edits: TuningEdits, defaults: Tuning): TuningChanges {
    const now = new Map(tunablesOf(defaults).map(({ path, value }) => [path, value]));
    const pending = Object.entries(edits).filter(([path, { value }]) => now.get(path) !== value);
    const overtaken = pending.filter(
      ([path, { saved }]) => ![saved, this.#sent.get(path) ?? saved].includes(now.get(path)!),
    );
    for (const [path, value] of this.#sent) if (now.get(path) === value) this.#sent.delete(path);
    if (overtaken.length > 0) this.#setAside(Object.fromEntries(overtaken));
    return changesIn(Object.fromEntries(pending.filter((edit) => !overtaken.includes(edit))));
  }

  #replace(changes: TuningChanges): void {
    const defaults = this.defaults.value;
    const real = tuningChangesOf(applyTuning(changes, defaults), defaults);
    if (JSON.stringify(real) !== JSON.stringify(this.changes.value)) this.changes.value = real;
  }
}
