// One CodeMirror view of one shader file.
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { type Diagnostic, forEachDiagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { highlightSelectionMatches, searchKeymap } from '@codemirror/search';
import { oneDark } from '@codemirror/theme-one-dark';
import { drawSelection, EditorView, keymap, lineNumbers } from '@codemirror/view';

import { clamp } from '../../engine/math/scalar.ts';
import type { Problem } from '../problem.ts';
import { WGSL } from './wgsl-language.ts';

export interface EditorOptions {
  readonly label: string;
  readonly text: string;
  readonly onEdit: () => void;
  readonly onApply: () => void;
}

export function createEditor({ label, text, onEdit, onApply }: EditorOptions): EditorView {
  const run = (): boolean => {
    onApply();
    return true;
  };
  // Ours, compute.toys' and Shadertoy's, and the one that fingers press by themselves.
  const applyKeys = ['Mod-Enter', 'Ctrl-Enter', 'Alt-Enter', 'Mod-s'].map((key) => ({ key, run }));
  return new EditorView({
    doc: text,
    extensions: [
      keymap.of([...applyKeys, ...defaultKeymap, ...historyKeymap, ...searchKeymap, indentWithTab]),
      lineNumbers(),
      EditorView.lineWrapping,
      lintGutter(),
      history(),
      drawSelection(),
      indentOnInput(),
      bracketMatching(),
      highlightSelectionMatches(),
      WGSL,
      oneDark,
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && onEdit()),
    ],
  });
}

/** As an edit of only what differs, so that it can be undone, and the cursor stays where it is. */
export function replaceText(view: EditorView, text: string): void {
  const held = view.state.doc.toString();
  if (held === text) return;
  const shorter = Math.min(held.length, text.length);
  let [from, fromEnd] = [0, 0];
  while (from < shorter && held[from] === text[from]) from++;
  while (from + fromEnd < shorter && held.at(-1 - fromEnd) === text.at(-1 - fromEnd)) fromEnd++;
  const insert = text.slice(from, text.length - fromEnd);
  view.dispatch({ changes: { from, to: held.length - fromEnd, insert } });
}

/** Takes the place of what was underlined with the same severity, and leaves the rest. */
export function underline(
  view: EditorView,
  problems: readonly Pick<Problem, 'line' | 'message'>[],
  severity: Diagnostic['severity'] = 'error',
): void {
  const { doc } = view.state;
  const diagnostics = problems.map(({ line = 1, message }): Diagnostic => {
    const { from, to, text } = doc.line(clamp(line, 1, doc.lines));
    return { from: from + Math.max(text.search(/\S/), 0), to, severity, message };
  });
  forEachDiagnostic(view.state, (other, from, to) => {
    if (other.severity !== severity) diagnostics.push({ ...other, from, to });
  });
  view.dispatch(setDiagnostics(view.state, diagnostics));
}

export function goToLine(view: EditorView, line: number): void {
  const { doc } = view.state;
  const { to } = doc.line(clamp(line, 1, doc.lines));
  view.dispatch({ selection: { anchor: to }, scrollIntoView: true });
  view.focus();
}
