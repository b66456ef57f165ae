// Somebody's work in the lab: what a reload keeps, and what a lab link carries.
import * as v from 'valibot';

import { CommandSchema } from '../content/catalogue.ts';
import { whole } from '../sim/commands.ts';
import { ColumnsSchema, fromColumns, toColumns } from './link/columns.ts';
import { RECORDING_ENTRIES } from './recording.ts';
import { readDocument } from './text/document.ts';
import { describeSize, KILOBYTE } from './text/file-text.ts';
import { checked } from './text/input-error.ts';
import { isSameData } from './text/key-order.ts';
import type { TuningChanges } from './tuning-file.ts';
import { commandsOf, MOST_TICKS } from './v1/cook.ts';

const LAB_FORMAT = 'toastsim-lab';
const LAB_VERSION = 1;

/** Limits on a link. The longest shader has a twentieth of each. */
const LONGEST_SHADER = 128 * KILOBYTE;
const MOST_SHADER_LINES = 2500;
const MOST_SHADERS = 200;

/** From shaders/. */
export const ShaderName = v.pipe(
  v.string(),
  v.regex(/^(\w[\w.-]{0,60}\/){0,3}\w[\w.-]{0,60}\.wgsl$/, 'is not the name of a shader'),
);

const ShaderEditSchema = v.strictObject({
  /** The file that the changes were made to, by which they can be made to a later one. */
  saved: v.string(),
  applied: v.string(),
  typed: v.string(),
});

const LabWorkSchema = v.strictObject({
  format: v.literal(LAB_FORMAT),
  version: v.literal(LAB_VERSION),
  shaders: v.record(ShaderName, ShaderEditSchema),
  /** By path. A value that is no longer `saved` in its table has been changed there since. */
  tuning: v.record(v.string(), v.strictObject({ saved: v.number(), value: v.number() })),
  /** Read by itself, so that a cook which these rules cannot take costs no edit. */
  cook: v.optional(v.unknown()),
  /** For a reload only: what was running in the place of shaders that had been refused. */
  lastGood: v.optional(v.record(ShaderName, v.string())),
  /** For work that waits in the browser to be taken up. */
  aside: v.optional(
    v.strictObject({ why: v.picklist(['closed', 'save', 'replaced', 'reset']), atMs: v.number() }),
  ),
});

const { rules, day, seed, tuning, ticks } = RECORDING_ENTRIES;

const LabCookSchema = v.strictObject({
  rules,
  day,
  seed,
  /** Only if it is not the sliders', as a replay's is not. */
  tuning: v.optional(tuning),
  ticks,
  commands: v.pipe(
    ColumnsSchema,
    v.transform((columns): unknown => fromColumns(columns)),
    commandsOf(CommandSchema),
  ),
  /** The one on show, which may be earlier than the last of `ticks`. */
  tick: whole(0, MOST_TICKS),
  isPaused: v.boolean(),
  /** Whether a scripted cook is to go on from the last tick. */
  isScripted: v.boolean(),
  /** The file that is being played. */
  replay: v.optional(v.unknown()),
});

export type ShaderEdit = v.InferOutput<typeof ShaderEditSchema>;
export type ShaderEditsByFile = Readonly<Record<string, ShaderEdit>>;
export type LabWork = v.InferOutput<typeof LabWorkSchema>;
export type TuningEdits = LabWork['tuning'];
export type LabCook = v.InferOutput<typeof LabCookSchema>;

function isWithinLimits(text: string): boolean {
  return text.length <= LONGEST_SHADER && text.split('\n').length <= MOST_SHADER_LINES;
}

/** Comparing texts takes time, so another person's are bounded. One's own are kept whatever their size. */
const LinkedWorkSchema = v.pipe(
  LabWorkSchema,
  v.check(
    ({ shaders }) => Object.keys(shaders).length <= MOST_SHADERS,
    `has more shaders than the limit of ${MOST_SHADERS}`,
  ),
  v.check(
    ({ shaders }) =>
      Object.values(shaders)
        .flatMap(Object.values<string>)
        .every(isWithinLimits),
    `has a shader past the limit of ${MOST_SHADER_LINES} lines or ${describeSize(LONGEST_SHADER)}`,
  ),
);

export function labWorkOf(parts: Partial<Omit<LabWork, 'format' | 'version'>>): LabWork {
  return { format: LAB_FORMAT, version: LAB_VERSION, shaders: {}, tuning: {}, ...parts };
}

export function hasEdits({ shaders, tuning: changes }: LabWork): boolean {
  return Object.keys(shaders).length + Object.keys(changes).length > 0;
}

function notIn<Edit>(
  edits: Record<string, Edit>,
  others: Record<string, Edit>,
): Record<string, Edit> {
  return Object.fromEntries(
    Object.entries(edits).filter(([name, edit]) => !isSameData(edit, others[name])),
  );
}

export function editsNotIn(work: LabWork, other: LabWork): LabWork {
  return labWorkOf({
    shaders: notIn(work.shaders, other.shaders),
    tuning: notIn(work.tuning, other.tuning),
  });
}

export function readLabWork(source: unknown, noun: 'lab work' | 'link'): LabWork {
  const schema = noun === 'link' ? LinkedWorkSchema : LabWorkSchema;
  return readDocument({ noun, format: LAB_FORMAT, earlier: [], schema }, source);
}

export function packLabCook(cook: LabCook): unknown {
  return { ...cook, commands: toColumns(cook.commands) };
}

export function readLabCook(packed: unknown): LabCook {
  return checked(LabCookSchema, packed, 'the cook');
}

export function changesIn(edits: TuningEdits): TuningChanges {
  return Object.fromEntries(Object.entries(edits).map(([path, { value }]) => [path, value]));
}
