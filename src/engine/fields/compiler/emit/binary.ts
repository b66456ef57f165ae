// The little of WebAssembly's binary format that a kernel needs.

export const I32 = 0x7f;
export const V128 = 0x7b;

export const OPCODES = {
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  else: 0x05,
  end: 0x0b,
  br: 0x0c,
  return: 0x0f,
  localGet: 0x20,
  localSet: 0x21,
  localTee: 0x22,
  load: 0x28,
  store: 0x36,
  const: 0x41,
  asFloat: 0xbe,
  /** In place of a type, for a block that gives no value. */
  noResult: 0x40,
} as const;

export const SIMD_OPCODES = {
  load: 0x00,
  store: 0x0b,
  const: 0x0c,
  splat: 0x11,
  extractLane: 0x1b,
  replaceLane: 0x1c,
  anyTrue: 0x53,
} as const;

const SIMD_PREFIX = 0xfd;
const HEADER = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const SECTIONS = { custom: 0, types: 1, imports: 2, functions: 3, exports: 7, code: 10 };
const FUNCTION_NAMES = 1;
const FUNCTION_TYPE = 0x60;
const [FUNCTION, MEMORY] = [0x00, 0x02];

/** LEB128: seven bits to a byte, with the eighth set on all but the last. */
export function unsigned(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)];
}

export function signed(value: number): number[] {
  return value >= -0x40 && value < 0x40
    ? [value & 0x7f]
    : [(value & 0x7f) | 0x80, ...signed(value >> 7)];
}

export function simd(opcode: number): number[] {
  return [SIMD_PREFIX, ...unsigned(opcode)];
}

export function littleEndian(word: number): number[] {
  return [0, 8, 16, 24].map((shift) => (word >>> shift) & 0xff);
}

function list(items: readonly (number | readonly number[])[]): number[] {
  return [...unsigned(items.length), ...items.flat()];
}

function name(text: string): number[] {
  return list([...new TextEncoder().encode(text)]);
}

function section(id: number, onlyItem: readonly number[]): number[] {
  return [id, ...list(list([onlyItem]))];
}

/** A module that imports `mirror.memory`, and exports one function of words, `run`. */
export function moduleOf(
  title: string,
  parameters: number,
  locals: readonly number[],
  code: readonly number[],
): Uint8Array<ArrayBuffer> {
  const body = [...list(locals.map((type) => [1, type])), ...code, OPCODES.end];
  return Uint8Array.from([
    ...HEADER,
    ...section(SECTIONS.types, [
      FUNCTION_TYPE,
      ...list(Array<number>(parameters).fill(I32)),
      ...list([I32]),
    ]),
    ...section(SECTIONS.imports, [...name('mirror'), ...name('memory'), MEMORY, 0, 0]),
    ...section(SECTIONS.functions, [0]),
    ...section(SECTIONS.exports, [...name('run'), FUNCTION, 0]),
    ...section(SECTIONS.code, list(body)),
    // So that a profiler shows the kernel's name.
    SECTIONS.custom,
    ...list([...name('name'), ...section(FUNCTION_NAMES, [0, ...name(title)])]),
  ]);
}
