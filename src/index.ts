// The `toastsim` library. Whatever is exported here is promised to later releases.
import * as v from 'valibot';

import { DEFAULT_TUNING } from './content/tuning.ts';
import { play } from './bots/bots.ts';
import { BOT_STYLES } from './bots/styles.ts';
import { CpuBackend } from './engine/fields/cpu/cpu-backend.ts';
import { KITCHEN_SURFACES } from './sim/surfaces.ts';
import { dayNumbered, readDay } from './game/days.ts';
import { withGear } from './game/gear.ts';
import { checked } from './formats/text/input-error.ts';
import { readSharedCook } from './formats/link/link.ts';
import { DEFAULT_SEED, SeedSchema } from './game/plan.ts';
import { replayText } from './formats/replay.ts';
import type { PlayResult, Verification } from './game/result.ts';
import { verify } from './game/verify.ts';
import { clarkEvansIndex } from './engine/math/clark-evans.ts';

export {
  addSmoke,
  envStep,
  FUELS,
  HEATSOURCE_SKUS,
  heatStep,
  newHeatSource,
  newIndoorEnv,
  newOutdoorEnv,
  setKnob,
  stoke,
} from './game/source-library.ts';
export type { Environment } from './sim/sources/environment.ts';
export type { HeatSource, SourceProfile } from './sim/sources/source.ts';
export type { PlayResult, Verification } from './game/result.ts';
export type { Criterion, Grade, Scorecard } from './scoring/scorecard.ts';

export interface PlayOptions {
  readonly cook?: 'careful' | 'novice' | 'careless' | 'plodding';
  readonly seed?: number;
  readonly gear?: string;
}

const PlayOptionsSchema = v.strictObject({
  cook: v.optional(v.picklist(BOT_STYLES), 'careful'),
  seed: v.optional(SeedSchema, DEFAULT_SEED),
  gear: v.optional(v.string()),
});

/**
 * Has a scripted cook play a day on the CPU mirror. `day` is a day's number, or a day file as text
 * or parsed. `replay` is the text of the recording.
 */
export async function playDay(
  day: number | string | object,
  options: PlayOptions = {},
): Promise<PlayResult & { readonly replay: string }> {
  const { cook, seed, gear } = checked(PlayOptionsSchema, options, 'the options');
  const chosen = typeof day === 'number' ? dayNumbered(day) : readDay(day);
  const plan = { day: withGear(chosen, gear), seed, tuning: DEFAULT_TUNING };
  const { result, replay } = await play(plan, cook, new CpuBackend(KITCHEN_SURFACES));
  return { ...result, replay: replayText(replay) };
}

/** Cooks a replay again on the CPU mirror. Takes a link, or a replay file as text or parsed. */
export async function verifyReplay(replay: string | object): Promise<Verification> {
  return verify(await readSharedCook(replay), new CpuBackend(KITCHEN_SURFACES));
}

const Finite = v.pipe(v.number(), v.finite());
const PointsSchema = v.array(v.object({ x: Finite, y: Finite }));

/**
 * The Clark–Evans index R of points in an area, with no edge correction: 0 for a heap, about 1 for
 * random scatter, 2 for a square lattice. Fewer than two points give 0.
 */
export function clarkEvans(
  points: readonly { readonly x: number; readonly y: number }[],
  area: number,
): number {
  return clarkEvansIndex(
    checked(PointsSchema, points, 'points'),
    checked(v.pipe(Finite, v.gtValue(0)), area, 'area'),
  );
}
