// Moves plain objects in and out of a kernel's jobs and results.
import type { CompiledKernel, Layout } from './compiled-kernel.ts';
import { ARENA_BYTES, WORD_BYTES } from './memory-map.ts';

/** A mismatch between a shader's struct and the data that the game has for it. */
export class LayoutError extends Error {}

function wordsOf(layout: Layout): number {
  return typeof layout === 'string' ? 1 : layout.words;
}

/** The last two name the member that this is, for an error. */
export function pack(
  layout: Layout,
  value: unknown,
  words: Uint32Array,
  start: number,
  struct = '',
  member = '',
): void {
  let at = start;
  if (value === undefined)
    throw new LayoutError(`the game supplies no value for ${struct}.${member}`);
  if (typeof layout === 'string') {
    if (typeof value !== 'number' || value !== (layout === 'i32' ? value | 0 : value >>> 0)) {
      throw new LayoutError(`${struct}.${member} is ${layout}, which cannot hold the game's value`);
    }
    words[at] = value;
  } else if ('members' in layout) {
    for (const { name, layout: inner } of layout.members) {
      pack(inner, (value as Record<string, unknown>)[name], words, at, layout.name, name);
      at += wordsOf(inner);
    }
  } else {
    if (!Array.isArray(value) || value.length !== layout.count) {
      throw new LayoutError(`the game supplies no list of ${layout.count} for ${struct}.${member}`);
    }
    for (const element of value) {
      pack(layout.element, element, words, at, struct, member);
      at += wordsOf(layout.element);
    }
  }
}

export function unpack(layout: Layout, words: Uint32Array, start: number): unknown {
  if (typeof layout === 'string') return layout === 'i32' ? words[start]! | 0 : words[start];
  const end = start + layout.words;
  let at = start;
  if ('element' in layout) {
    const list = [];
    for (; at < end; at += wordsOf(layout.element)) list.push(unpack(layout.element, words, at));
    return list;
  }
  const record: Record<string, unknown> = {};
  for (const member of layout.members) {
    record[member.name] = unpack(member.layout, words, at);
    at += wordsOf(member.layout);
  }
  return record;
}

/** How many jobs, with their results, fit in one dispatch. */
export function mostJobsOf({ jobs, results }: CompiledKernel): number {
  return Math.floor(ARENA_BYTES / (Math.max(jobs.words, results?.words ?? 0) * WORD_BYTES));
}
