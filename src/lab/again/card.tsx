import type { JSX } from 'preact';

import { type Alteration, describeAlterations } from '../../game/alteration.ts';
import type { Scorecard } from '../../scoring/scorecard.ts';
import { roundTo } from '../../engine/math/scalar.ts';

interface CardProps {
  readonly title: string;
  readonly scorecard: Scorecard;
  readonly altered: readonly Alteration[];
  /** Each mark shows how far it has moved from this card's. */
  readonly against?: Scorecard | undefined;
}

function Mark({ score, was }: { score: number; was: number | undefined }): JSX.Element {
  const change = roundTo(score - (was ?? score), 1);
  return (
    <span class="mark">
      {change > 0 && <ins>+{change.toFixed(1)}</ins>}
      {change < 0 && <del>−{(-change).toFixed(1)}</del>}
      <b>{score.toFixed(1)}</b>
    </span>
  );
}

export function Card({ title, scorecard, altered, against }: CardProps): JSX.Element {
  return (
    <section class="card" aria-label={title}>
      <header>
        <b class="grade">{scorecard.grade}</b>
        <span class="grow">{title}</span>
        <Mark score={scorecard.score} was={against?.score} />
      </header>
      {scorecard.criteria.map(({ key, label, measured, score }) => (
        <div key={key} class="line">
          <span class="grow">
            {label} <small>{measured}</small>
          </span>
          <Mark score={score} was={against?.criteria.find((each) => each.key === key)?.score} />
        </div>
      ))}
      <q>{scorecard.lines.join(' ')}</q>
      {altered.length > 0 && <span class="badge warning">{describeAlterations(altered)}</span>}
    </section>
  );
}
