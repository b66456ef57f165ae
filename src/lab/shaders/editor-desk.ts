import type { EditorView } from '@codemirror/view';
import { effect, signal, untracked } from '@preact/signals';

import { SHADER_FILES } from '../../engine/fields/kernels/shader-files.ts';
import type { LiveShaders } from '../kernels/live-shaders.ts';
import { createEditor, holdsText, replaceText, underline } from './editor.ts';

const FIRST_FILE = 'cook.wgsl';
const TYPING_PAUSE_MS = 400;

/** An editor for each file that has been opened, so that each keeps its draft and its undo history. */
export class EditorDesk {
  readonly file = signal(FIRST_FILE);
  readonly applyWhileTyping = signal(false);
  /** The files whose editors hold text that has not been applied. */
  readonly drafts = signal<readonly string[]>([]);
  readonly #shaders: LiveShaders;
  readonly #views = new Map<string, EditorView>();
  #typingTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(shaders: LiveShaders) {
    this.#shaders = shaders;
    let before = shaders.files.peek();
    effect(() => {
      const files = shaders.files.value;
      const changed = [...this.#views].filter(([file]) => files[file] !== before[file]);
      before = files;
      untracked(() => {
        for (const [file, view] of changed) replaceText(view, files[file] ?? '');
        this.#findDrafts();
      });
    });
    effect(() => this.#underline(shaders.problems.value));
  }

  viewOf(file: string): EditorView {
    if (!this.#views.has(file)) {
      const view = createEditor({
        label: `shaders/${file}`,
        text: this.#shaders.files.peek()[file] ?? '',
        onEdit: () => this.#noteEdit(),
        onApply: () => this.apply(),
      });
      this.#views.set(file, view);
      this.#underline(this.#shaders.problems.peek());
    }
    return this.#views.get(file)!;
  }

  /** Every draft at once, since a change to an include and to its users may only compile together. */
  apply(): void {
    for (const file of this.drafts.peek()) {
      void this.#shaders.put(file, this.viewOf(file).state.doc.toString());
    }
  }

  /** Back to the text that the page loaded. */
  revert(file: string): void {
    replaceText(this.viewOf(file), SHADER_FILES[file] ?? '');
    void this.#shaders.put(file, SHADER_FILES[file] ?? null);
  }

  #noteEdit(): void {
    this.#findDrafts();
    clearTimeout(this.#typingTimer);
    if (!this.applyWhileTyping.peek()) return;
    this.#typingTimer = setTimeout(() => this.apply(), TYPING_PAUSE_MS);
  }

  #findDrafts(): void {
    const files = this.#shaders.files.peek();
    const drafts = [...this.#views].filter(([file, view]) => !holdsText(view, files[file] ?? ''));
    this.drafts.value = drafts.map(([file]) => file);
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
