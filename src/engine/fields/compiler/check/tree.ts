// A kernel that has been checked: every name resolved, every expression typed, and WGSL's many
// forms brought down to a few.
import type { SourceLine } from '../../kernels/shader-source.ts';
import type { PrimitiveName } from '../ir/primitives.ts';
import type { Value } from '../ir/value.ts';
import type { Type } from './types.ts';

/** What an operator or a built-in function does to one component of each operand. */
export type Meaning = (...operands: Value[]) => Value;

/** Something with a name and, at run time, a place. */
export interface Declaration {
  readonly name: string;
  readonly type: Type;
}

/** A `constant` is known when compiling. The last two refer to memory or to a `var`. */
export type Access = 'constant' | 'value' | 'readable' | 'writable';

export type Expression = { readonly type: Type; readonly access: Access } & (
  | { readonly kind: 'word'; readonly word: number }
  /** None is left in a checked tree. */
  | { readonly kind: 'abstract'; readonly value: bigint | number }
  | { readonly kind: 'name'; readonly declaration: Declaration }
  /** Component by component. A scalar operand stands for each component. */
  | { readonly kind: 'each'; readonly operands: readonly Expression[]; readonly meaning: Meaning }
  /** The words of its operands, end to end. With none it is all zeros. */
  | { readonly kind: 'join'; readonly operands: readonly Expression[] }
  | { readonly kind: 'part'; readonly whole: Expression; readonly offset: number }
  | { readonly kind: 'swizzle'; readonly whole: Expression; readonly components: readonly number[] }
  /** One of `count` elements of `stride` words. */
  | {
      readonly kind: 'index';
      readonly whole: Expression;
      readonly index: Expression;
      readonly count: number;
      readonly stride: number;
    }
  | { readonly kind: '&&' | '||'; readonly left: Expression; readonly right: Expression }
  | { readonly kind: 'call'; readonly callee: Routine; readonly operands: readonly Expression[] }
  | {
      readonly kind: 'loadField' | 'storeField' | 'storeDisplay';
      readonly operands: readonly Expression[];
    }
  /** With no operator it is a plain store. */
  | {
      readonly kind: 'atomic';
      readonly target: Expression;
      readonly value: Expression;
      readonly operator?: PrimitiveName;
    }
);

export type Step =
  | { readonly kind: 'let' | 'var'; readonly declaration: Declaration; readonly value: Expression }
  | { readonly kind: 'assign'; readonly target: Expression; readonly value: Expression }
  | { readonly kind: 'evaluate'; readonly value: Expression }
  | {
      readonly kind: 'if';
      readonly condition: Expression;
      readonly body: Steps;
      readonly otherwise: Steps;
    }
  | Loop
  | { readonly kind: 'break' | 'continue' }
  | { readonly kind: 'return'; readonly value: Expression | undefined };

export type Steps = readonly Step[];

/** `before` runs once. Then `head`, `body` and `continuing` go round, and only `body` has a `continue`. */
export interface Loop {
  readonly kind: 'loop';
  readonly origin: SourceLine;
  readonly before: Steps;
  readonly head: Steps;
  readonly body: Steps;
  readonly continuing: Steps;
}

export interface Routine {
  readonly parameters: readonly Declaration[];
  readonly returns: Type;
  /** Its steps, split at each barrier. Only the entry point can have more than one. */
  readonly phases: readonly Steps[];
}

export interface Global extends Declaration {
  /** Undefined for a workgroup's own variable. */
  readonly binding: number | undefined;
}

export const BUILT_IN_INPUTS = [
  'global_invocation_id',
  'local_invocation_id',
  'local_invocation_index',
  'workgroup_id',
] as const;

export interface CheckedKernel {
  readonly origin: SourceLine;
  readonly globals: readonly Global[];
  readonly main: Routine;
  /** What each of `main`'s parameters is given. */
  readonly inputs: readonly (typeof BUILT_IN_INPUTS)[number][];
  /** Across and up: invocations in a workgroup, and workgroups for one job. */
  readonly workgroupSize: readonly [number, number];
  readonly workgroups: readonly [number, number];
}
