// All that decides a cook so far. The autosave is one, and a replay is one with its ending added.
import * as v from 'valibot';

import { DaySchema } from '../formats/day.ts';
import { DEFAULT_TUNING, RULES_VERSION } from '../content/tuning.ts';
import type { FieldBackend } from '../engine/fields/backend.ts';
import { type Command } from '../sim/commands.ts';
import { CommandSchema } from '../content/catalogue.ts';
import { clamp } from '../engine/math/scalar.ts';
import { ALTERATIONS } from './alteration.ts';
import {
  CLOSING_TICK,
  CookRun,
  type CookOptions,
  MOST_COMMANDS_IN_A_TICK,
  type Player,
  type TimedCommand,
} from './cook-run.ts';
import { listOf } from '../formats/text/document.ts';
import { runUntil } from './pacing.ts';
import { type Plan, SeedSchema } from './plan.ts';
import { applyTuning, tunablesOf, type TuningChanges, tuningChangesOf } from './tuning.ts';

const RECORDING_FORMAT = 'toastsim-recording';
const RECORDING_VERSION = 1;
export const MOST_COMMANDS = CLOSING_TICK;

export const Tick = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(CLOSING_TICK));

export const RECORDING_ENTRIES = {
  /** The version of the rules, kernels and default tuning that it was cooked under. */
  rules: v.pipe(v.number(), v.integer(), v.minValue(1)),
  day: DaySchema,
  seed: SeedSchema,
  tuning: v.record(v.string(), v.number()),
  /** What was not as shipped at some time during the cook. */
  altered: v.optional(listOf(v.picklist(ALTERATIONS), ALTERATIONS.length), () => []),
  commands: v.pipe(
    listOf(v.strictObject({ tick: Tick, command: CommandSchema }), MOST_COMMANDS),
    v.checkItems(
      ({ tick }, index, all) => tick >= (all[index - 1]?.tick ?? 0),
      'comes earlier than the command before it',
    ),
    v.checkItems(
      ({ tick }, index, all) => tick !== all[index - MOST_COMMANDS_IN_A_TICK]?.tick,
      `is past the limit of ${MOST_COMMANDS_IN_A_TICK} commands in one tick`,
    ),
  ),
  ticks: Tick,
};

/** What a recording and a replay have in common. */
export type Recorded = v.InferOutput<v.ObjectSchema<typeof RECORDING_ENTRIES, undefined>>;

export const LATE_COMMANDS = 'run past the end of the cook';

export function commandsEndInTime({ commands, ticks }: Recorded): boolean {
  return commands.every(({ tick }) => tick < ticks);
}

export const RecordingSchema = v.pipe(
  v.strictObject({
    format: v.literal(RECORDING_FORMAT),
    version: v.literal(RECORDING_VERSION),
    ...RECORDING_ENTRIES,
  }),
  v.forward(
    v.check((recording) => commandsEndInTime(recording), LATE_COMMANDS),
    ['commands'],
  ),
);

export type Recording = v.InferOutput<typeof RecordingSchema>;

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

/** So that what has been read can be planned, and a refusal comes before anything has changed. */
export function withUsableTuning<Read extends Recorded>(recorded: Read): Read {
  planOf(recorded);
  return recorded;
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

/** Other rules had other tuning values and ranges, and such a cook must still play. */
function stillTunable(changes: TuningChanges): TuningChanges {
  const kept = tunablesOf(DEFAULT_TUNING).filter(({ path }) => Object.hasOwn(changes, path));
  return Object.fromEntries(
    kept.map(({ path, range }) => [
      path,
      clamp(range.whole ? Math.round(changes[path]!) : changes[path]!, range.min, range.max),
    ]),
  );
}

export function planOf({ day, seed, rules, tuning }: Recorded): Plan {
  return {
    day,
    seed,
    tuning: applyTuning(rules === RULES_VERSION ? tuning : stillTunable(tuning)),
  };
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
