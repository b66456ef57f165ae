import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';

import { placeOf, type Problem } from './problem.ts';

interface OverlayProps {
  readonly problems: ReadonlySignal<readonly Problem[]>;
}

/** Lies over the game, which goes on underneath. */
export function ProblemOverlay({ problems }: OverlayProps): JSX.Element | null {
  if (problems.value.length === 0) return null;
  return (
    <div class="lab lab-problems" role="alert">
      {problems.value.map((problem) => (
        <div key={placeOf(problem)}>
          <b>{placeOf(problem)}</b>
          <pre>{problem.message}</pre>
        </div>
      ))}
      <small>The last good version is still running.</small>
    </div>
  );
}
