// A kernel's file as it was compiled, with the line that is about to run. It cannot be edited.
import { standardKeymap } from '@codemirror/commands';
import { Compartment, EditorState } from '@codemirror/state';
import { oneDark } from '@codemirror/theme-one-dark';
import { Decoration, drawSelection, EditorView, keymap, lineNumbers } from '@codemirror/view';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';

import { explainIn } from '../names/glossary.ts';
import type { KernelNames } from '../names/kernel-names.ts';
import { nameHover } from '../shaders/name-hover.tsx';
import { WGSL } from '../shaders/wgsl-language.ts';

const CURRENT_LINE = Decoration.line({ class: 'current-line' });

/** The editor's own way would scroll the whole panel too, and the buttons from under the pointer. */
const CENTRING = EditorView.scrollHandler.of((view, { head }, { y }) => {
  if (y !== 'center') return false;
  const { top, bottom } = view.lineBlockAt(head);
  view.scrollDOM.scrollTop = (top + bottom - view.scrollDOM.clientHeight) / 2;
  return true;
});

interface SourceViewProps {
  readonly names: KernelNames;
  readonly file: string;
  /** Undefined where the invocation is in another file. */
  readonly line: number | undefined;
  /** A new one brings the line back into view. */
  readonly step: number;
  readonly onCursor: (line: number) => void;
  readonly onLineNumber: (line: number) => void;
}

export function SourceView(props: SourceViewProps): JSX.Element {
  const { names, file, line, step } = props;
  const holder = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [view, marking] = useMemo(() => [new EditorView(), new Compartment()] as const, []);

  useLayoutEffect(() => {
    holder.current!.append(view.dom);
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => {
    const lineAt = (position: number): number => view.state.doc.lineAt(position).number;
    function click(_: EditorView, { from }: { from: number }): boolean {
      latest.current.onLineNumber(lineAt(from));
      return true;
    }
    const extensions = [
      EditorState.readOnly.of(true),
      keymap.of(standardKeymap),
      lineNumbers({ domEventHandlers: { click } }),
      EditorView.lineWrapping,
      CENTRING,
      drawSelection(),
      marking.of([]),
      nameHover((spot) => explainIn(names, { ...spot, file })),
      WGSL,
      oneDark,
      EditorView.contentAttributes.of({
        'aria-label': `${file} as it ran`,
        inputmode: 'none',
        tabindex: '0',
      }),
      EditorView.updateListener.of(({ state }) =>
        latest.current.onCursor(lineAt(state.selection.main.head)),
      ),
    ];
    view.setState(EditorState.create({ doc: names.textOf(file), extensions }));
  }, [names, file]);

  useLayoutEffect(() => {
    if (line === undefined) return view.dispatch({ effects: marking.reconfigure([]) });
    const { from } = view.state.doc.line(line);
    const marked = EditorView.decorations.of(Decoration.set(CURRENT_LINE.range(from)));
    view.dispatch({
      selection: { anchor: from },
      effects: [marking.reconfigure(marked), EditorView.scrollIntoView(from, { y: 'center' })],
    });
  }, [names, file, line, step]);

  return <div class="editor" ref={holder} />;
}
