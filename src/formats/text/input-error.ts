import * as v from 'valibot';

import { capitalised } from '../../recipe/words.ts';

/** Something that a person gave us cannot be used. The message is one line, written for them. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** An error's message is written to follow "toastsim: ". */
export function asSentence(message: string): string {
  return `${capitalised(message)}${message.endsWith('.') ? '' : '.'}`;
}

const LONGEST_QUOTE = 60;
/** A longer list of what would do is no help in a message. */
const LONGEST_CHOICE = 400;

/** Someone's text, made safe to put in a one-line message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

export function oneLine(text: string): string {
  return text.replaceAll(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim();
}

function complaint(issue: v.GenericIssue): string {
  if (issue.expected === 'never') return 'is not a known key';
  if (issue.received === 'undefined') return 'is missing';
  if (issue.type === 'integer' || issue.type === 'safe_integer')
    return `must be a whole number, not ${issue.received}`;
  if (issue.type === 'non_empty') return 'is empty';
  if (!issue.expected || issue.type === 'regex') return issue.message;
  const received = issue.received.slice(0, LONGEST_QUOTE);
  if (issue.expected.length > LONGEST_CHOICE) return `is ${received}, which is not a known name`;
  const subject = issue.type.endsWith('_length') ? 'must have a length' : 'must be';
  const expected = issue.expected.replace(/^\((.*)\)$/, 'one of $1').replaceAll(' |', ',');
  return `${subject} ${expected}, not ${received}`;
}

/** The keys and indices that lead to a value. */
export type KeyPath = readonly (string | number)[];

/** Of the forms that a value may take, the one that it got into has most to say, or else the first. */
function innermost(issue: v.GenericIssue): [v.GenericIssue, KeyPath] {
  const keysOf = ({ path }: v.GenericIssue): KeyPath =>
    path?.map(({ key }) => key as string | number) ?? [];
  const forms = issue.type === 'union' ? issue.issues : undefined;
  const inner = forms?.find(({ path }) => path) ?? forms?.[0];
  return inner ? [inner, [...keysOf(issue), ...keysOf(inner)]] : [issue, keysOf(issue)];
}

/**
 * The value as the schema reads it, or an InputError that names the first key at fault, and its
 * line if `lineOf` knows it.
 */
export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  what: string,
  lineOf?: (path: KeyPath) => number | undefined,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue, path] = innermost(result.issues[0]);
  const key = path.join('.').slice(0, 2 * LONGEST_QUOTE);
  const line = lineOf?.(path);
  const subject = key ? `${what}: ${key}` : what;
  // A raw check words its own subject.
  const words =
    issue.type === 'raw_check' ? `${what}: ${issue.message}` : `${subject} ${complaint(issue)}`;
  throw new InputError(oneLine(words + (line ? ` (line ${line})` : '')));
}
