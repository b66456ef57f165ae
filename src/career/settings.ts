// Every setting has a default, so a save from before it was added still opens.
import * as v from 'valibot';

import { listOf } from '../formats/text/document.ts';
import { KeyMapSchema } from '../game/keys.ts';
import { Count, GearId } from './career.ts';

export const SLOWEST_SPEED = 0.5;
export const TEXT_SCALES = [1, 1.15, 1.3] as const;
const MOST_GEAR_IN_USE = 20;

const Share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

export const SettingsSchema = v.strictObject({
  /** How often they have been changed. Of two copies, the one changed more is kept. */
  revision: v.optional(Count, 0),
  volume: v.optional(Share, 0.8),
  /** Each is a share of `volume`. */
  cookingVolume: v.optional(Share, 1),
  handlingVolume: v.optional(Share, 1),
  surroundingsVolume: v.optional(Share, 1),
  captions: v.optional(v.boolean(), true),
  cooksNotes: v.optional(v.boolean(), false),
  /** Null follows the system. */
  reducedMotion: v.optional(v.nullable(v.boolean()), null),
  textScale: v.optional(v.picklist(TEXT_SCALES), 1),
  /** Seconds of cooking to a second of the clock. */
  speed: v.optional(v.pipe(Share, v.minValue(SLOWEST_SPEED)), 1),
  keys: v.optional(KeyMapSchema, () => ({})),
  /** The pieces bought that are in use. */
  gear: v.optional(listOf(GearId, MOST_GEAR_IN_USE), () => []),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const DEFAULT_SETTINGS: Settings = v.parse(SettingsSchema, {});

export function laterSettings(first: Settings, second: Settings): Settings {
  if (first.revision !== second.revision) return first.revision > second.revision ? first : second;
  // Two tabs must settle a tie the same way, or they would answer each other for ever.
  return JSON.stringify(first) > JSON.stringify(second) ? first : second;
}
