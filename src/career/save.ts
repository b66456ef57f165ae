// The save: the career and the settings, as stored and as exported.
import * as v from 'valibot';

import { readDocument } from '../formats/text/document.ts';
import { SaveFromV1 } from '../formats/v1/save.ts';
import { type Career, CareerSchema, mergeCareers, NEW_CAREER } from './career.ts';
import { DEFAULT_SETTINGS, laterSettings, type Settings, SettingsSchema } from './settings.ts';

export const SAVE_FORMAT = 'toastsim-save';
const SAVE_VERSION = 2;

const SaveSchema = v.strictObject({
  format: v.literal(SAVE_FORMAT),
  version: v.literal(SAVE_VERSION),
  career: CareerSchema,
  settings: SettingsSchema,
});

export type Save = v.InferOutput<typeof SaveSchema>;

export const NEW_SAVE: Save = {
  format: SAVE_FORMAT,
  version: SAVE_VERSION,
  career: NEW_CAREER,
  settings: DEFAULT_SETTINGS,
};

export function readSave(source: unknown): Save {
  return readDocument(
    { noun: 'save', format: SAVE_FORMAT, earlier: [SaveFromV1], schema: SaveSchema },
    source,
  );
}

export function mergeSaves(first: Save, second: Save): Save {
  return {
    ...NEW_SAVE,
    career: mergeCareers(first.career, second.career),
    settings: laterSettings(first.settings, second.settings),
  };
}

export function withSettings(save: Save, changes: Partial<Settings>): Save {
  const revision = Math.min(save.settings.revision + 1, Number.MAX_SAFE_INTEGER);
  return { ...save, settings: { ...save.settings, ...changes, revision } };
}

export function withCareer(save: Save, change: (career: Career) => Career): Save {
  return { ...save, career: change(save.career) };
}

/** Adds the file's progress to what is here. Together they must be within the limits. */
export function withImport(save: Save, imported: Save): Save {
  // A new browser gets the file's settings. Those that the player has changed here stay.
  const settings = save.settings.revision === 0 ? imported.settings : save.settings;
  return readSave({ ...mergeSaves(save, imported), settings });
}

export function saveText(save: Save): string {
  return `${JSON.stringify(save, null, 2)}\n`;
}
