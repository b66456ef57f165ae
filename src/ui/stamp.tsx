import type { JSX } from 'preact';

import type { Grade } from '../scoring/scorecard.ts';

export function Stamp({ grade }: { grade: Grade }): JSX.Element {
  return (
    <span class="stamp" data-grade={grade} role="img" aria-label={`Grade ${grade}`}>
      {grade}
    </span>
  );
}
