import type { JSX } from 'preact';

import type { SourceLine } from '../../engine/fields/kernels/shader-source.ts';
import type { Warning } from './warnings.ts';

const PLACE = /([\w/-]+\.wgsl:\d+)/;

interface WarningListProps {
  readonly warnings: readonly Warning[];
  readonly onVisit: (line: SourceLine) => void;
}

/** Each place that a warning names is a button that goes there. */
export function WarningList({ warnings, onVisit }: WarningListProps): JSX.Element | null {
  if (warnings.length === 0) return null;
  return (
    <ul class="notice-box warnings" aria-label="Warnings">
      {warnings.map(({ message }) => (
        <li key={message}>
          {message.split(PLACE).map((words, at) => {
            if (at % 2 === 0) return words;
            const [file, line] = words.split(':');
            return (
              <button onClick={() => onVisit({ file: file!, line: Number(line) })}>{words}</button>
            );
          })}
        </li>
      ))}
    </ul>
  );
}
