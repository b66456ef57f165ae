// Says what a name is when it is pointed at, or when Ctrl+I is pressed on it.
import { syntaxTree } from '@codemirror/language';
import { type Extension, Prec, StateEffect } from '@codemirror/state';
import {
  activateHover,
  closeHoverTooltips,
  EditorView,
  hoverTooltip,
  keymap,
  type Tooltip,
} from '@codemirror/view';
import { type JSX, render } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';

import { LAYOUT_FILE } from '../../engine/fields/kernels/shader-source.ts';
import type { LiveShaders } from '../kernels/live-shaders.ts';
import { Glossary, type Spot } from '../names/glossary.ts';
import type { Explanation } from '../names/kernel-names.ts';
import { FRACTION_BITS } from '../names/number-formats.ts';
import { lineText } from '../races/warnings.ts';
import type { EditorDesk } from './editor-desk.ts';

type Explain = (spot: Omit<Spot, 'file'>) => Explanation | undefined;

function NameCard({ declaration, comment, formats, formatted, origin }: Explanation): JSX.Element {
  return (
    <div class="name-card" role="tooltip">
      <code>{declaration}</code>
      {comment && <p>{comment}</p>}
      <div class="control-row">
        {formatted && <b>{formatted}</b>}
        {formats.map((format) => (
          <span key={format} class={`badge ${format}`}>
            {format}: {FRACTION_BITS[format]} fraction bits
          </span>
        ))}
        <small>{origin.file === LAYOUT_FILE ? 'layout.ts' : lineText(origin)}</small>
      </div>
    </div>
  );
}

function tooltipAt({ state }: EditorView, position: number, explain: Explain): Tooltip | null {
  const word = state.wordAt(position);
  if (!word || /comment|string/.test(syntaxTree(state).resolve(word.from, 1).name)) return null;
  const { number, from, text } = state.doc.lineAt(position);
  const name = state.sliceDoc(word.from, word.to);
  const explanation = explain({ name, line: number, column: word.from - from, text });
  if (!explanation) return null;
  const dom = document.createElement('div');
  render(<NameCard {...explanation} />, dom);
  return { pos: word.from, end: word.to, above: true, create: () => ({ dom }) };
}

export function nameHover(explain: Explain): Extension {
  const tooltip = hoverTooltip((view, position) => tooltipAt(view, position, explain), {
    hideOnChange: true,
  });
  function close(view: EditorView): boolean {
    view.dispatch({ effects: closeHoverTooltips });
    return false;
  }
  function open(view: EditorView): boolean {
    close(view);
    activateHover(view, view.state.selection.main.head, 1, {
      tooltip,
      until: ({ docChanged, selection }) => docChanged || selection !== undefined,
    });
    return true;
  }
  // Before the default keys, which select the enclosing syntax with it.
  const keys = Prec.high(
    keymap.of([
      { key: 'Mod-i', run: open },
      { key: 'Escape', run: close },
    ]),
  );
  return [
    tooltip,
    keys,
    EditorView.focusChangeEffect.of((_, isFocused) => (isFocused ? null : closeHoverTooltips)),
  ];
}

/** Gives each of the desk's editors its hover, when it is first shown. */
export function useNameHover(shaders: LiveShaders, desk: EditorDesk): void {
  const [glossary, fitted] = useMemo(
    () => [new Glossary(), new WeakSet<EditorView>()] as const,
    [],
  );
  const file = desk.file.value;
  useLayoutEffect(() => {
    const view = desk.viewOf(file);
    if (fitted.has(view)) return;
    fitted.add(view);
    const hover = nameHover((spot) => {
      const applied = shaders.files.peek();
      const drafts = desk.drafts
        .peek()
        .map((each) => [each, desk.viewOf(each).state.doc.toString()] as const);
      return glossary.explain({ ...spot, file }, [
        { ...applied, ...Object.fromEntries(drafts) },
        applied,
      ]);
    });
    view.dispatch({ effects: StateEffect.appendConfig.of(hover) });
  }, [file]);
}
