import type { EditorView } from '@codemirror/view';
import { computed, effect, untracked } from '@preact/signals';

import type { ShaderEdits } from '../edits/shader-edits.ts';
import { kept } from '../keeping/kept.ts';
import type { LiveShaders } from '../kernels/live-shaders.ts';
import { createEditor, goToLine, replaceText, underline } from './editor.ts';

const FIRST_FILE = 'cook.wgsl';
const TYPING_PAUSE_MS = 400;

/** An editor for each file that has been opened, so that each keeps its place and its undo history. */
export class EditorDesk {
  readonly file = kept('shaders.file', FIRST_FILE);
  readonly applyWhileTyping = kept('shaders.asIType', false);
  /** The files whose editors hold text that has not been applied. */
  readonly drafts = computed(() => Object.keys(this.edits.drafts.value));
  readonly edits: ShaderEdits;
  readonly #shaders: LiveShaders;
  readonly #views = new Map<string, EditorView>();
  #typingTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(shaders: LiveShaders, edits: ShaderEdits) {
    this.#shaders = shaders;
    this.edits = edits;
    edits.all.subscribe(() => {
      for (const [file, view] of this.#views) replaceText(view, edits.textOf(file));
    });
    effect(() => this.#underline(shaders.problems.value));
  }

  viewOf(file: string): EditorView {
    if (!this.#views.has(file)) {
      const view = createEditor({
        label: `shaders/${file}`,
        text: untracked(() => this.edits.textOf(file)),
        onEdit: () => this.#noteEdit(file),
        onApply: () => this.apply(),
      });
      this.#views.set(file, view);
      this.#underline(this.#shaders.problems.peek());
    }
    return this.#views.get(file)!;
  }

  /** `path` may be from the project's root. */
  visit(path: string, line = 1): void {
    const file = (this.file.value = path.replace(/^shaders\//, ''));
    // Once that file's editor is in the page.
    setTimeout(() => goToLine(this.viewOf(file), line));
  }

  apply(): void {
    void this.edits.apply();
  }

  revert(file: string): void {
    void this.edits.revert(file);
  }

  #noteEdit(file: string): void {
    const text = this.viewOf(file).state.doc.toString();
    if (text === this.edits.textOf(file)) return;
    this.edits.type(file, text);
    clearTimeout(this.#typingTimer);
    if (!this.applyWhileTyping.peek()) return;
    this.#typingTimer = setTimeout(() => this.apply(), TYPING_PAUSE_MS);
  }

  #underline(problems: LiveShaders['problems']['value']): void {
    for (const [file, view] of this.#views) {
      underline(
        view,
        problems.filter((problem) => problem.file === `shaders/${file}`),
      );
    }
  }
}
