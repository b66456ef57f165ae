// From a cook to its recording or its replay, and back.
import { RULES_VERSION } from '../content/tuning.ts';
import type { FieldBackend } from '../engine/fields/backend.ts';
import {
  type Recorded,
  type Recording,
  RECORDING_FORMAT,
  RECORDING_VERSION,
  usableTuning,
} from '../formats/recording.ts';
import { type Replay, REPLAY_FORMAT } from '../formats/replay.ts';
import type { Command } from '../sim/commands.ts';
import { CookRun, type CookOptions, type Player, type TimedCommand } from './cook-run.ts';
import { runUntil } from './pacing.ts';
import type { Plan } from './plan.ts';
import type { PlayResult } from './result.ts';
import { applyTuning, tuningChangesOf } from './tuning.ts';

/** Plain JSON, of the cook as it is now. It reads no field, so it is cheap at any tick. */
export function recordingOf({ plan, altered, commands, kitchen }: CookRun): Recording {
  return {
    format: RECORDING_FORMAT,
    version: RECORDING_VERSION,
    rules: RULES_VERSION,
    day: plan.day,
    seed: plan.seed,
    tuning: tuningChangesOf(plan.tuning),
    altered,
    commands: [...commands],
    ticks: kitchen.tick,
  };
}

export function replayOf(cook: CookRun, result: PlayResult): Replay {
  const { hash, score, grade, criteria, lines } = result;
  return {
    ...recordingOf(cook),
    format: REPLAY_FORMAT,
    checkpoints: [...cook.checkpoints],
    hash,
    scorecard: { score, grade, criteria, lines },
  };
}

/** Gives recorded commands again at their ticks, wherever the cook starts from. */
export function recordedPlayer(commands: readonly TimedCommand[]): Player {
  const byTick = new Map<number, Command[]>();
  for (const { tick, command } of commands) {
    if (!byTick.has(tick)) byTick.set(tick, []);
    byTick.get(tick)!.push(command);
  }
  return (tick) => byTick.get(tick) ?? [];
}

export function planOf(recorded: Recorded): Plan {
  return { day: recorded.day, seed: recorded.seed, tuning: applyTuning(usableTuning(recorded)) };
}

/**
 * Cooks it again up to where it stopped, and the cook can go on from there. A page passes a `run`
 * that lets it draw meanwhile.
 */
export async function resumeCook(
  recorded: Recorded,
  backend: FieldBackend,
  options: Omit<CookOptions, 'player'> = {},
  run: typeof runUntil = runUntil,
): Promise<CookRun> {
  const player = recordedPlayer(recorded.commands);
  const cook = new CookRun(planOf(recorded), backend, { ...options, player });
  for (const alteration of recorded.altered) cook.markAltered(alteration);
  await run(cook, recorded.ticks);
  return cook;
}
