import { DEFAULT_TUNING, RULES_VERSION } from '../content/tuning.ts';
import type { FieldBackend } from '../fields/backend.ts';
import type { Scorecard } from '../judge/scorecard.ts';
import type { Command } from '../kitchen/commands.ts';
import { clamp } from '../math/scalar.ts';
import { describeAlterations } from './alteration.ts';
import { Cook, type Player, type TimedCommand } from './cook.ts';
import { runUntil } from './pacing.ts';
import type { Plan } from './plan.ts';
import type { Replay } from './replay.ts';
import type { PlayResult, Verification } from './result.ts';
import { applyTuning, tunablesOf, type TuningChanges } from './tuning.ts';

/** Gives recorded commands again at their ticks, wherever the cook starts from. */
export function recordedPlayer(commands: readonly TimedCommand[]): Player {
  const byTick = new Map<number, Command[]>();
  for (const { tick, command } of commands) {
    if (!byTick.has(tick)) byTick.set(tick, []);
    byTick.get(tick)!.push(command);
  }
  return (tick) => byTick.get(tick) ?? [];
}

/** Other rules had other tuning values and ranges, and such a replay must still play. */
function stillTunable(changes: TuningChanges): TuningChanges {
  const kept = tunablesOf(DEFAULT_TUNING).filter(({ path }) => Object.hasOwn(changes, path));
  return Object.fromEntries(
    kept.map(({ path, range }) => [
      path,
      clamp(range.whole ? Math.round(changes[path]!) : changes[path]!, range.min, range.max),
    ]),
  );
}

export function planOf({ day, seed, rules, tuning }: Replay): Plan {
  return {
    day,
    seed,
    tuning: applyTuning(rules === RULES_VERSION ? tuning : stillTunable(tuning)),
  };
}

/** The numbers of a card. Its wording may be improved without unverifying every replay. */
function marksOf({ score, grade, criteria }: Scorecard): string {
  return JSON.stringify([
    score,
    grade,
    criteria.map((each) => [each.key, each.score, each.weight]),
  ]);
}

function firstDifference(replay: Replay, cook: Cook, result: PlayResult): number | null {
  const differing = cook.checkpoints.find(
    ({ hash }, index) => hash !== replay.checkpoints[index]?.hash,
  );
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

export async function verify(replay: Replay, backend: FieldBackend): Promise<Verification> {
  const cook = new Cook(planOf(replay), backend, { player: recordedPlayer(replay.commands) });
  await runUntil(cook, replay.ticks);
  const { result } = await cook.outcome();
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
