import type { JSX } from 'preact';

import type { FaultMap } from '../scoring/finding.ts';
import type { Verdict } from '../scoring/judge.ts';
import type { Scorecard } from '../scoring/scorecard.ts';
import { FaultMapView } from './fault-map.tsx';
import { type Mark, marksOf } from './marks.ts';

function MarkRow({ mark, maps }: { mark: Mark; maps: readonly FaultMap[] }): JSX.Element {
  const { label, score, measured, target, advice, counts } = mark;
  return (
    <li class={advice ? 'criterion worst' : 'criterion'}>
      <div>
        <b>{label}</b> {measured}
        <small>wanted {target}</small>
      </div>
      <div class="maps">
        {maps.map((map) => (
          <FaultMapView key={map.label} map={map} criterion={label} />
        ))}
      </div>
      <b class="mark">{score.toFixed(1)}</b>
      <small class="counts">{counts}</small>
    </li>
  );
}

export function Marks({ result, maps }: { result: Scorecard; maps: Verdict['maps'] }): JSX.Element {
  const isHatched = Object.values(maps).some((each) => each.some(({ inside }) => !inside));
  return (
    <div class="marks">
      {marksOf(result).map(([group, marks]) => (
        <section key={group}>
          <h2>{group}</h2>
          <ul>
            {marks.map((mark) => (
              <MarkRow key={mark.key} mark={mark} maps={maps[mark.key] ?? []} />
            ))}
          </ul>
        </section>
      ))}
      {isHatched && (
        <p class="legend">
          <span class="too-little" /> too little <span class="too-much" /> too much
        </p>
      )}
      <blockquote>
        {result.lines.slice(1).map((line) => (
          <p key={line}>{line}</p>
        ))}
      </blockquote>
    </div>
  );
}
