import type { JSX } from 'preact';

import { countsTowardCareer, describeAlterations } from '../game/alteration.ts';
import type { Outcome } from '../game/cook.ts';
import { dayAfter } from '../game/days.ts';
import type { Plan } from '../game/plan.ts';
import type { FaultMap } from '../judge/finding.ts';
import { type Criterion, GRADE_FROM } from '../judge/scorecard.ts';
import { Button } from './button.tsx';
import { FaultMapView } from './fault-map.tsx';
import type { Intents } from './model.ts';

function CriterionRow({
  criterion,
  maps,
}: {
  criterion: Criterion;
  maps: readonly FaultMap[];
}): JSX.Element {
  const { label, score, weight, measured, target, advice } = criterion;
  return (
    <li class={advice ? 'criterion worst' : 'criterion'}>
      <div class="what">
        <b>{label}</b> {measured}
        <small>wanted {target}</small>
      </div>
      <div class="maps">
        {maps.map((map) => (
          <FaultMapView key={map.label} map={map} criterion={label} />
        ))}
      </div>
      <div class="marks">
        <b>{score.toFixed(1)}</b>
        <small>×{weight}</small>
      </div>
      {advice && <p class="advice">{advice}</p>}
    </li>
  );
}

interface ScorecardProps {
  readonly plan: Plan;
  readonly outcome: Outcome;
  readonly intents: Intents;
}

export function Scorecard({
  plan: { day },
  outcome: { result, maps, altered },
  intents,
}: ScorecardProps): JSX.Element {
  const groups = [...new Set(result.criteria.map(({ group }) => group))];
  const next = dayAfter(day);
  const moveOn = next !== undefined && result.score >= GRADE_FROM.B;
  return (
    <section class="scorecard paper" aria-label="The judge's card">
      <div class="sheet" tabIndex={0}>
        <header>
          <h1>
            {day.number > 0 && `Day ${day.number} · `}
            {day.title}
          </h1>
          <p class="score" role="status">
            <b>{result.score.toFixed(1)}</b> out of 10
          </p>
          <p
            class="stamp"
            data-grade={result.grade}
            role="img"
            aria-label={`Grade ${result.grade}`}
          >
            {result.grade}
          </p>
        </header>
        {!countsTowardCareer({ altered }) && (
          <p class="advice altered" role="note">
            Cooked under {describeAlterations(altered)}. It does not count.
          </p>
        )}
        <blockquote>
          {result.lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </blockquote>
        {groups.map((group) => (
          <section key={group}>
            <h2>{group}</h2>
            <ul>
              {result.criteria
                .filter((criterion) => criterion.group === group)
                .map((criterion) => (
                  <CriterionRow
                    key={criterion.key}
                    criterion={criterion}
                    maps={maps[criterion.key] ?? []}
                  />
                ))}
            </ul>
          </section>
        ))}
        <p class="legend">
          <span class="too-little" /> too little <span class="too-much" /> too much
          <button type="button" class="link" onClick={() => intents.saveReplay()}>
            Save replay
          </button>
        </p>
      </div>
      <footer>
        <Button shortcut="r" main={!moveOn} onPress={() => intents.retry()}>
          Try again
        </Button>
        {next ? (
          <Button shortcut="n" main={moveOn} onPress={() => intents.nextDay()}>
            Next day
          </Button>
        ) : (
          <small>That was the last order.</small>
        )}
      </footer>
    </section>
  );
}
