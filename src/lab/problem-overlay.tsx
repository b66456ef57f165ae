import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';

import { placeOf, type Problem } from './problem.ts';

interface OverlayProps {
  readonly problems: ReadonlySignal<readonly Problem[]>;
  /** For one that is in a shader. */
  readonly onVisit: (problem: Problem) => void;
}

/** Lies over the game, which goes on underneath. */
export function ProblemOverlay({ problems, onVisit }: OverlayProps): JSX.Element | null {
  if (problems.value.length === 0) return null;
  return (
    <div class="lab lab-problems" role="alert">
      {problems.value.map((problem) => (
        <div key={placeOf(problem)}>
          {problem.file.startsWith('shaders/') ? (
            <button class="plain" title="Open it at that line" onClick={() => onVisit(problem)}>
              <b>{placeOf(problem)}</b>
            </button>
          ) : (
            <b>{placeOf(problem)}</b>
          )}
          <pre>{problem.message}</pre>
        </div>
      ))}
      <small>Until it is mended, the game runs an earlier version.</small>
    </div>
  );
}
