// A value's words, laid out by its type for reading.
import type { Type } from '../../engine/fields/compiler/check/types.ts';
import { formattedText, formatWith, type NumberFormat, rawText } from './number-formats.ts';
import { heldType, type Scales } from './scales.ts';

export interface ShownValue {
  readonly name: string;
  readonly type: string;
  /** Empty for a struct or an array, which has parts. */
  readonly raw: string;
  readonly format: NumberFormat | undefined;
  /** In that format. */
  readonly formatted: string;
  readonly parts: readonly ShownValue[];
}

function tuple(texts: readonly string[]): string {
  return texts.length === 1 ? texts[0]! : `(${texts.join(', ')})`;
}

/** That of an integer, or of a vector or an array of them whose words all have the same. */
export function formatOf(given: Type, scales: Scales): NumberFormat | undefined {
  const type = heldType(given);
  if (type.kind === 'array') return formatOf(type.element, scales);
  const isInteger = 'scalar' in type && (type.scalar === 'u32' || type.scalar === 'i32');
  const [bits, another] = new Set(scales.slice(0, type.words).map((scale) => scale.bits ?? 0));
  return isInteger && another === undefined ? formatWith(bits) : undefined;
}

export function shownValue(
  name: string,
  given: Type,
  words: readonly number[],
  scales: Scales,
): ShownValue {
  const type = heldType(given);
  const plain = { name, type: given.name, raw: '', format: undefined, formatted: '', parts: [] };
  const part = (label: string, inner: Type, start: number): ShownValue => {
    const end = start + inner.words;
    return shownValue(label, inner, words.slice(start, end), scales.slice(start, end));
  };
  if (type.kind === 'struct') {
    return { ...plain, parts: type.members.map((each) => part(each.name, each.type, each.offset)) };
  }
  if (type.kind === 'array') {
    const { element, count } = type;
    const parts = Array.from({ length: count }, (_, at) =>
      part(`[${at}]`, element, at * element.words),
    );
    return { ...plain, parts };
  }
  if (!('scalar' in type)) return plain;
  const format = formatOf(type, scales);
  const raw = tuple(words.map((word) => rawText(word, type.scalar)));
  const formatted = format ? tuple(words.map((word) => formattedText(word, format))) : '';
  return { ...plain, raw, format, formatted };
}

/** On one line, as a constructor would have it. */
export function valueText({ raw, parts }: ShownValue): string {
  return raw || `(${parts.map(valueText).join(', ')})`;
}
