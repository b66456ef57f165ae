import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';

import { counted } from '../../ui/wording.ts';
import type { LiveShaders } from '../kernels/live-shaders.ts';
import { RaceBoard } from '../races/race-board.ts';
import { WarningList } from '../races/warning-list.tsx';
import type { EditorDesk } from './editor-desk.ts';
import { underline } from './editor.ts';

/** A check waits for this long a lull in the edits, so that it never competes with a swap. */
const LULL_MS = 300;

interface RaceWarningsProps {
  readonly shaders: LiveShaders;
  readonly desk: EditorDesk;
}

/** Checks after each swap, underlines what it finds, and lists it. A refused edit comes first. */
export function RaceWarnings({ shaders, desk }: RaceWarningsProps): JSX.Element {
  const board = useMemo(() => new RaceBoard(), []);
  const [files, swap, file] = [shaders.files.value, shaders.lastSwap.value, desk.file.value];
  const isRefused = shaders.problems.value.length > 0;
  const waiting = isRefused ? [] : board.waiting.value;
  const found = board.warnings.value;
  const warnings = useMemo(() => (isRefused ? [] : found), [isRefused, found]);

  // A plain effect would wait for a frame, and leave the last check running beside the swap.
  useLayoutEffect(() => {
    if (isRefused || swap?.isComplete === false) return undefined;
    const stopper = new AbortController();
    const timer = setTimeout(() => void board.check(files, file, stopper.signal), LULL_MS);
    return () => {
      clearTimeout(timer);
      stopper.abort();
    };
  }, [files, swap, file, isRefused]);

  const view = desk.viewOf(file);
  // A draft's lines are not those that were checked. The editor moves what is already underlined.
  const isApplied = !desk.drafts.value.includes(file) && view.state.doc.toString() === files[file];
  useEffect(() => {
    if (!isApplied && warnings.length > 0) return;
    const marks = warnings.flatMap(({ lines, message }) => {
      const own = new Set(lines.filter((each) => each.file === file).map(({ line }) => line));
      return [...own].map((line) => ({ line, message }));
    });
    underline(view, marks, 'warning');
  }, [warnings, view, isApplied]);

  return (
    <>
      <WarningList warnings={warnings} onVisit={({ file: path, line }) => desk.visit(path, line)} />
      {warnings.length > 0 && (
        <p class="hint">A kernel that races can equal the mirror here, and not on another GPU.</p>
      )}
      {waiting.length > 1 && (
        <p class="hint">Looking for races in {counted(waiting.length, 'kernel')}…</p>
      )}
    </>
  );
}
