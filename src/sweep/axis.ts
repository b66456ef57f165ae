import { InputError, quote } from '../formats/text/input-error.ts';
import { numberTyped } from '../formats/text/numeral.ts';
import { lerp } from '../engine/math/scalar.ts';

/** What varies along one side of a sweep: "power", "seconds" or a tuning value's dotted path. */
export interface Axis {
  readonly name: string;
  readonly values: readonly number[];
}

export const MOST_AXIS_VALUES = 64;

/** Few enough that 0.1 + 0.2 is labelled, and cooked, as 0.3. */
const SIGNIFICANT_DIGITS = 10;

export function checkValueCount(name: string, count: number): void {
  if (Number.isInteger(count) && count >= 1 && count <= MOST_AXIS_VALUES) return;
  throw new InputError(
    `the axis ${quote(name)} takes 1 to ${MOST_AXIS_VALUES} values, not ${count}`,
  );
}

/** `count` evenly spaced values, both ends included. */
export function evenAxis(name: string, from: number, to: number, count: number): Axis {
  checkValueCount(name, count);
  const values = Array.from({ length: count }, (_, index) => {
    const value = lerp(from, to, index / Math.max(count - 1, 1));
    return Number(value.toPrecision(SIGNIFICANT_DIGITS));
  });
  return { name, values };
}

function numberIn(text: string, name: string): number {
  const value = numberTyped(text);
  if (value !== undefined) return value;
  throw new InputError(`the axis ${quote(name)} has ${quote(text)} where a number belongs`);
}

/** Reads "name=from:to:count" or "name=a,b,c". */
export function parseAxis(text: string): Axis {
  const [name, list, ...rest] = text.split('=');
  const range = list?.split(':') ?? [];
  if (!name || !list || rest.length > 0 || (range.length !== 1 && range.length !== 3)) {
    throw new InputError(`an axis is name=from:to:count or name=a,b,c, not ${quote(text)}`);
  }
  if (range.length === 1) {
    return { name, values: list.split(',').map((value) => numberIn(value, name)) };
  }
  const [from, to, count] = range.map((value) => numberIn(value, name));
  return evenAxis(name, from!, to!, count!);
}
