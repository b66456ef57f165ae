import { batch, computed, signal } from '@preact/signals';

import type { ShaderFiles } from '../../engine/fields/kernels/shader-source.ts';
import type { ShaderEdit, ShaderEditsByFile } from '../../formats/lab-work.ts';
import { plainText } from '../../formats/text/file-text.ts';
import type { LiveShaders } from '../kernels/live-shaders.ts';
import { merged } from './merge.ts';

function withFile(files: ShaderFiles, file: string, text: string | null): ShaderFiles {
  const { [file]: _replaced, ...others } = files;
  return text === null ? others : { ...others, [file]: text };
}

/** The same changes, made to another saved text. */
function rebased(edit: ShaderEdit, saved: string): { edit: ShaderEdit; clashes: boolean } {
  const applied = merged(edit.applied, edit.saved, saved);
  const typed = merged(edit.typed, edit.saved, saved);
  return {
    edit: { saved, applied: applied.text, typed: typed.text },
    clashes: applied.clashes || typed.clashes,
  };
}

/** Each shader's text three times over: as its file has it, as it was last applied, and as typed. */
export class ShaderEdits {
  readonly saved = signal<ShaderFiles>({});
  /** What has been typed, for the files in which it has not been applied. */
  readonly drafts = signal<ShaderFiles>({});
  /** For the files in which the three differ. */
  readonly all = computed((): ShaderEditsByFile => {
    const files = Object.keys({ ...this.#shaders.files.value, ...this.drafts.value });
    const edits = files.map((file) => [file, this.#editOf(file)] as const);
    return Object.fromEntries(
      edits.filter(([, { saved, applied, typed }]) => applied !== saved || typed !== saved),
    );
  });
  readonly #sent = new Map<string, string>();
  readonly #shaders: LiveShaders;
  readonly #setAside: (edits: ShaderEditsByFile) => void;

  /** `setAside` is given edits that have had to give way to a save. */
  constructor(shaders: LiveShaders, setAside: (edits: ShaderEditsByFile) => void) {
    this.#shaders = shaders;
    this.#setAside = setAside;
    this.saved.value = shaders.files.peek();
  }

  textOf(file: string): string {
    return this.#editOf(file).typed;
  }

  type(file: string, text: string): void {
    const isApplied = text === this.#editOf(file).applied;
    this.drafts.value = withFile(this.drafts.value, file, isApplied ? null : text);
  }

  /** Every draft at once, since a change to an include and to its users may only compile together. */
  apply(): Promise<void> {
    const drafts = Object.entries(this.drafts.value);
    return this.#put(drafts.map(([file, typed]) => [file, { applied: typed, typed }]));
  }

  /** At once, and to a draft as well, which stays a draft. */
  change(file: string, edit: (text: string) => string): Promise<void> {
    const { applied, typed } = this.#editOf(file);
    return this.#put([[file, { applied: edit(applied), typed: edit(typed) }]]);
  }

  revert(file: string): Promise<void> {
    return this.change(file, () => this.#editOf(file).saved);
  }

  /** This text is on its way to the file. Whatever is edited meanwhile is newer than that save. */
  expectSave(file: string, text: string): void {
    this.#sent.set(file, text);
  }

  /** A null text is a file that has been deleted. */
  noteSave(file: string, text: string | null, savedAtMs: number): Promise<void> {
    const edit = this.#editOf(file);
    const saved = plainText(text ?? '');
    const isOwn = this.#sent.get(file) === saved;
    this.#sent.delete(file);
    const { edit: kept, clashes } = rebased(isOwn ? { ...edit, saved } : edit, saved);
    if (clashes) this.#setAside({ [file]: edit });
    const { applied, typed } = clashes ? { applied: saved, typed: saved } : kept;
    return batch(() => {
      this.saved.value = withFile(this.saved.value, file, text === null ? null : saved);
      const swapped = this.#shaders.put(file, text === null ? null : applied, savedAtMs);
      this.type(file, typed);
      return swapped;
    });
  }

  /** Edits as they would be of the files here. Where one clashes with its file, its own lines are kept. */
  fitted(edits: ShaderEditsByFile): ShaderEditsByFile {
    return Object.fromEntries(
      Object.entries(edits).map(([file, edit]) => {
        const { saved } = this.#editOf(file);
        return [file, rebased(edit, saved).edit];
      }),
    );
  }

  /** With those that are here, line by line. Where lines clash, those from here give way. */
  joinedWith(edits: ShaderEditsByFile): Record<'joined' | 'clashing', ShaderEditsByFile> {
    const joined = { ...this.all.value };
    const clashing: Record<string, ShaderEdit> = {};
    for (const [file, edit] of Object.entries(this.fitted(edits))) {
      const own = this.#editOf(file);
      const applied = merged(edit.applied, own.saved, own.applied);
      const typed = merged(edit.typed, own.saved, own.typed);
      if (applied.clashes || typed.clashes) clashing[file] = own;
      joined[file] = { saved: own.saved, applied: applied.text, typed: typed.text };
    }
    return { joined, clashing };
  }

  /** In place of all that there are. */
  takeUp(edits: ShaderEditsByFile): Promise<void> {
    const reverted = Object.entries(this.all.value).map(
      ([file, { saved }]) => [file, { applied: saved, typed: saved }] as const,
    );
    return this.#put([...reverted, ...Object.entries(this.fitted(edits))]);
  }

  /** From before a reload. A file that has been saved meanwhile wins a clash, as it would have then. */
  restore(edits: ShaderEditsByFile): Promise<void> {
    const fits = ([file, edit]: [string, ShaderEdit]): boolean =>
      !rebased(edit, this.#editOf(file).saved).clashes;
    const clashing = Object.entries(edits).filter((each) => !fits(each));
    if (clashing.length > 0) this.#setAside(Object.fromEntries(clashing));
    return this.takeUp(Object.fromEntries(Object.entries(edits).filter(fits)));
  }

  #editOf(file: string): ShaderEdit {
    const applied = this.#shaders.files.value[file] ?? '';
    return {
      saved: this.saved.value[file] ?? '',
      applied,
      typed: this.drafts.value[file] ?? applied,
    };
  }

  async #put(edits: readonly (readonly [string, Omit<ShaderEdit, 'saved'>])[]): Promise<void> {
    const swaps = batch(() =>
      edits.map(([file, { applied, typed }]) => {
        const swapped = this.#shaders.put(file, applied);
        this.type(file, typed);
        return swapped;
      }),
    );
    await Promise.all(swaps);
  }
}
