import * as v from 'valibot';

export const FINITE = v.pipe(v.number('must be a number'), v.finite('must be finite'));
export const AT_LEAST_ZERO = v.pipe(FINITE, v.minValue(0, 'must be at least 0'));
export const POSITIVE = v.pipe(FINITE, v.gtValue(0, 'must be above 0'));
export const SHARE = v.pipe(AT_LEAST_ZERO, v.maxValue(1, 'must be at most 1'));
export const KELVIN = v.pipe(FINITE, v.minValue(0, 'must be at least 0 K'));
export const FLAG = v.boolean('must be true or false');
export const NAME = v.pipe(
  v.string('must be a string'),
  v.check((name) => name !== '', 'must have at least one character'),
);

export function listener<Event>(): v.GenericSchema<((event: Event) => void) | null | undefined> {
  const isFunction = (value: unknown): boolean => typeof value === 'function';
  return v.nullish(v.custom<(event: Event) => void>(isFunction, 'must be a function'));
}

export function between(least: number, most: number): v.GenericSchema<number> {
  const message = `must be from ${least} to ${most}`;
  return v.pipe(FINITE, v.minValue(least, message), v.maxValue(most, message));
}

export function countUpTo(most: number): v.GenericSchema<number> {
  return v.pipe(between(1, most), v.integer('must be a whole number'));
}

function describe(issue: v.BaseIssue<unknown>, argument: string): string {
  const path = v.getDotPath(issue);
  const name = path === null ? argument : `${argument}.${path}`;
  if (issue.type === 'strict_object') {
    if (issue.expected === 'never') return `${name} is not a known option`;
    if (issue.path?.at(-1)?.origin === 'key') return `${name} is required`;
    return `${name} must be an object, but is ${issue.received}`;
  }
  const isCompound = typeof issue.input === 'object' && issue.input !== null;
  const found = isCompound && issue.kind === 'validation' ? '' : `, but is ${issue.received}`;
  return `${name} ${issue.message}${found}`;
}

/** Returns a checked copy of `value`, or throws an error that names the argument and its field. */
export function check<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  argument: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const isOutOfRange = issue.kind === 'validation' || Number.isNaN(issue.input);
  const message = describe(issue, argument);
  throw isOutOfRange ? new RangeError(message) : new TypeError(message);
}

/** Whether exactly one of two alternative options was given. */
export function isOneOf(first: unknown, second: unknown): boolean {
  return (first === undefined) !== (second === undefined);
}
