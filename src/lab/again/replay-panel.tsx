import type { JSX } from 'preact';

import type { CookRun } from '../../game/cook-run.ts';
import type { Replay } from '../../formats/replay.ts';
import { causesOfDifference, differingCheckpoint } from '../../game/verify.ts';
import { asSentence } from '../../formats/text/input-error.ts';
import { usePolled } from '../widgets/hooks.ts';
import { Card } from './card.tsx';

const CHECK_INTERVAL_MS = 250;

function agreementOf(replay: Replay, cook: CookRun): string {
  const differing = differingCheckpoint(replay, cook);
  if (differing) return `It differs from the recording from tick ${differing.tick}.`;
  const agreed = Math.min(cook.checkpoints.length, replay.checkpoints.length);
  return `${agreed} of its ${replay.checkpoints.length} hashes have been reached, and all match.`;
}

/** What a replay that is being played says of itself, and whether it is coming out the same. */
export function ReplayPanel({ replay, cook }: { replay: Replay; cook: CookRun }): JSX.Element {
  const agreement = usePolled(() => agreementOf(replay, cook), CHECK_INTERVAL_MS);
  return (
    <div class="two-up">
      <Card title="As recorded" scorecard={replay.scorecard} altered={replay.altered} />
      <div class="stack">
        <b>
          {replay.day.title}, seed {replay.seed}
        </b>
        {causesOfDifference(replay).map((cause) => (
          <p key={cause} class="notice-box">
            {asSentence(cause)} It still plays, and may end differently.
          </p>
        ))}
        <p>{agreement}</p>
      </div>
    </div>
  );
}
