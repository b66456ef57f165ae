import type { JSX } from 'preact';

import { countsTowardCareer, describeAlterations } from '../game/alteration.ts';
import type { Outcome } from '../game/cook-run.ts';
import type { Plan } from '../game/plan.ts';
import type { FaultMap } from '../scoring/finding.ts';
import type { Criterion } from '../scoring/scorecard.ts';
import { FaultMapView } from './fault-map.tsx';
import { KeepingAdvice } from './keeping-advice.tsx';
import type { Props } from './model.ts';
import { RecordedCard } from './sharing/recorded-card.tsx';
import { ShareRow } from './sharing/share-row.tsx';
import { Stamp } from './stamp.tsx';
import { Takings, WayOnFooter } from './way-on.tsx';
import { headingOf } from './wording.ts';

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

interface ScorecardProps extends Props {
  readonly plan: Plan;
  readonly outcome: Outcome;
}

export function Scorecard({
  plan: { day },
  outcome: { result, maps, altered },
  model,
  intents,
}: ScorecardProps): JSX.Element {
  // What cost the most comes first, so that the reason for the grade is never below the fold.
  const criteria = result.criteria.toSorted((a, b) => Number(!a.advice) - Number(!b.advice));
  const groups = [...new Set(criteria.map(({ group }) => group))];
  return (
    <section class="scorecard paper" aria-label="The judge's card">
      <div class="sheet" tabIndex={0}>
        <header>
          <h1>{headingOf(day, model.order.value?.occasion)}</h1>
          <p class="score" role="status">
            <b>{result.score.toFixed(1)}</b> out of 10
          </p>
          <Stamp grade={result.grade} />
        </header>
        {!countsTowardCareer({ altered }) && (
          <p class="advice altered" role="note">
            Cooked under {describeAlterations(altered)}. It does not count.
          </p>
        )}
        {model.viewing.value && <RecordedCard viewing={model.viewing.value} />}
        <Takings model={model} score={result.score} />
        <blockquote>
          {result.lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </blockquote>
        <KeepingAdvice model={model} intents={intents} />
        {groups.map((group) => (
          <section key={group}>
            <h2>{group}</h2>
            <ul>
              {criteria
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
          <span class="too-little" /> too little <span class="too-much" /> too much{' '}
          <small>× is weight</small>
        </p>
      </div>
      <ShareRow key={result.hash} sharing={intents.sharing} />
      <WayOnFooter model={model} intents={intents} score={result.score} />
    </section>
  );
}
