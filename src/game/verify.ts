import { RULES_VERSION } from '../content/tuning.ts';
import type { FieldBackend } from '../engine/fields/backend.ts';
import type { Scorecard } from '../scoring/scorecard.ts';
import { describeAlterations } from './alteration.ts';
import type { Checkpoint, CookRun } from './cook-run.ts';
import { resumeCook } from './recording.ts';
import type { Replay } from '../formats/replay.ts';
import type { PlayResult, Verification } from './result.ts';

/** The numbers of a card. Its wording may be improved without unverifying every replay. */
function marksOf({ score, grade, criteria }: Scorecard): string {
  return JSON.stringify([
    score,
    grade,
    criteria.map((each) => [each.key, each.score, each.weight]),
  ]);
}

/** The first that the cook has reached and the replay has otherwise. A link keeps only a hash's start. */
export function differingCheckpoint(
  replay: Replay,
  { checkpoints }: CookRun,
): Checkpoint | undefined {
  return checkpoints.find(
    ({ hash }, index) => !hash.startsWith(replay.checkpoints[index]?.hash ?? hash),
  );
}

function firstDifference(replay: Replay, cook: CookRun, result: PlayResult): number | null {
  const differing = differingCheckpoint(replay, cook);
  if (differing) return differing.tick;
  const sameEnd = result.ticks === replay.ticks && result.hash === replay.hash;
  return sameEnd && marksOf(result) === marksOf(replay.scorecard) ? null : result.ticks;
}

/** What a replay itself says that would explain a difference. */
export function causesOfDifference({ rules, altered }: Replay): string[] {
  // Altered tuning is in the replay, so by itself it explains nothing.
  const unrecorded = altered.filter((alteration) => alteration !== 'tuning');
  return [
    ...(unrecorded.length > 0 ? [`it was cooked under ${describeAlterations(unrecorded)}`] : []),
    ...(rules === RULES_VERSION ? [] : ['the rules have changed since it was cooked']),
  ];
}

/** Compares a replay with a cook of it that has reached its end. */
export function verificationOf(replay: Replay, cook: CookRun, result: PlayResult): Verification {
  const firstDifferingTick = firstDifference(replay, cook, result);
  return {
    ...result,
    verified: firstDifferingTick === null,
    firstDifferingTick,
    rulesChanged: replay.rules !== RULES_VERSION,
    altered: [...new Set([...replay.altered, ...cook.altered])],
    recorded: replay.scorecard,
  };
}

export async function verify(replay: Replay, backend: FieldBackend): Promise<Verification> {
  const cook = await resumeCook(replay, backend);
  return verificationOf(replay, cook, (await cook.outcome()).result);
}
