// WGSL's types. Each is a row of 32-bit words, and two are the same if their names are.
import { WORD_BYTES, WORKGROUP_BYTES } from '../../kernels/memory-map.ts';
import type { SourceLine } from '../../kernels/shader-source.ts';

export type Concrete = 'bool' | 'i32' | 'u32' | 'f32';
/** A literal with no suffix is abstract until something gives it a type. */
export type Scalar = Concrete | 'abstract-int' | 'abstract-float';

export type AddressSpace = 'function' | 'workgroup' | 'storage';

/** No one value is larger than a workgroup's memory. */
export const MOST_WORDS_IN_A_TYPE = WORKGROUP_BYTES / WORD_BYTES;

export interface Member {
  readonly name: string;
  readonly type: Type;
  readonly origin: SourceLine;
  /** In words. */
  readonly offset: number;
}

export type Type = { readonly name: string; readonly words: number } &
  /** A scalar, or a vector of `words` of them. */
  (
    | { readonly kind: 'numeric'; readonly scalar: Scalar }
    /** With no fixed length, its count is 0. */
    | { readonly kind: 'array'; readonly element: Type; readonly count: number }
    | { readonly kind: 'struct'; readonly members: readonly Member[]; readonly origin: SourceLine }
    | { readonly kind: 'atomic'; readonly scalar: Concrete }
    | { readonly kind: 'pointer'; readonly target: Type; readonly space: AddressSpace }
    | { readonly kind: 'texture' | 'nothing' }
  );

export const INTEGERS: readonly Scalar[] = ['i32', 'u32'];
export const NOTHING: Type = { kind: 'nothing', name: 'nothing', words: 0 };

export function numeric(scalar: Scalar, words = 1): Type {
  return { kind: 'numeric', name: words === 1 ? scalar : `vec${words}<${scalar}>`, scalar, words };
}

export const BOOL = numeric('bool');
export const U32 = numeric('u32');

export function arrayOf(element: Type, count: number): Type {
  const name = `array<${element.name}${count > 0 ? `, ${count}` : ''}>`;
  return { kind: 'array', name, element, count, words: element.words * count };
}

export function structOf(
  name: string,
  origin: SourceLine,
  fields: readonly Omit<Member, 'offset'>[],
): Type {
  let words = 0;
  const members: Member[] = [];
  for (const field of fields) {
    members.push({ ...field, offset: words });
    words += field.type.words;
  }
  return { kind: 'struct', name, members, words, origin };
}

export function pointerTo(target: Type, space: AddressSpace = 'function'): Type {
  return { kind: 'pointer', name: `ptr<${space}, ${target.name}>`, target, space, words: 0 };
}

export function scalarOf(type: Type): Scalar | undefined {
  return type.kind === 'numeric' ? type.scalar : undefined;
}

/** Whether it can be held in a `let`, copied and returned. */
export function isPlain(type: Type): boolean {
  if (type.kind === 'array') return type.count > 0 && isPlain(type.element);
  if (type.kind === 'struct') return type.members.every((member) => isPlain(member.type));
  return type.kind === 'numeric';
}
