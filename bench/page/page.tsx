import type { JSX } from 'preact';

import { idsOf } from '../../src/engine/ids.ts';
import { DetailsView } from './details-view.tsx';
import { RunsView } from './runs-view.tsx';
import { problem, view, VIEWS } from './session.ts';
import { VerdictView } from './verdict-view.tsx';

const COMPONENTS = { verdict: VerdictView, details: DetailsView, runs: RunsView };

export function Page(): JSX.Element {
  const View = COMPONENTS[view.value];
  return (
    <div class="page" data-view={view.value}>
      <header>
        <h1>
          <a href="../">TOASTSIM</a> benchmark
        </h1>
        <nav aria-label="Views">
          {idsOf(VIEWS).map((name) => (
            <button
              key={name}
              aria-pressed={view.value === name}
              onClick={() => {
                view.value = name;
                problem.value = undefined;
              }}
            >
              {VIEWS[name]}
            </button>
          ))}
        </nav>
      </header>
      {problem.value && (
        <p role="alert" class="paper problem">
          {problem.value}
        </p>
      )}
      <View />
    </div>
  );
}
