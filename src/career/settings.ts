import * as v from 'valibot';

import { SETTINGS } from '../formats/v1/save.ts';
import { KeyMapSchema } from '../game/keys.ts';

export const SLOWEST_SPEED = 0.5;
export const TEXT_SCALES = SETTINGS.textScale.wrapped.options;

/** A new setting needs a default, and no new version of the save. */
export const SettingsSchema = v.strictObject({
  ...SETTINGS,
  keys: v.optional(KeyMapSchema, () => ({})),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const DEFAULT_SETTINGS: Settings = v.parse(SettingsSchema, {});

export function laterSettings(first: Settings, second: Settings): Settings {
  if (first.revision !== second.revision) return first.revision > second.revision ? first : second;
  // Two tabs must settle a tie the same way, or they would answer each other for ever.
  return JSON.stringify(first) > JSON.stringify(second) ? first : second;
}
