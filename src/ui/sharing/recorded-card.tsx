import type { JSX } from 'preact';

import type { Viewing } from './viewing.ts';

/** The card that a replay carries, where cooking it again has given another. */
export function RecordedCard({ viewing }: { viewing: Viewing }): JSX.Element | null {
  if (viewing.verification.value?.verified !== false) return null;
  const { grade, score, criteria, lines } = viewing.replay.scorecard;
  return (
    <details class="recorded-card">
      <summary>
        As recorded: {grade}, {score.toFixed(1)} out of 10
      </summary>
      {lines.map((line, index) => (
        <q key={index}>{line}</q>
      ))}
      <ul>
        {criteria.map(({ label, measured, score: marks }, index) => (
          <li key={index}>
            <span>
              <b>{label}</b> {measured}
            </span>
            <b>{marks.toFixed(1)}</b>
          </li>
        ))}
      </ul>
    </details>
  );
}
