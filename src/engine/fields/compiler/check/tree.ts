// A kernel that has been checked: every name resolved, every expression typed, and WGSL's many
// forms brought down to a few.
import type * as Ast from 'wgsl_reflect';

import type { SourceLine } from '../../kernels/shader-source.ts';
import type { PrimitiveName } from '../ir/primitives.ts';
import type { Value } from '../ir/value.ts';
import type { Member, Type } from './types.ts';

/** What an operator or a built-in function does to one component of each operand. */
export type Meaning = (...operands: Value[]) => Value;

/** Something with a name and, at run time, a place. */
export interface Declaration {
  readonly name: string;
  readonly type: Type;
}

/** A `constant` is known when compiling. The last two refer to memory or to a `var`. */
export type Access = 'constant' | 'value' | 'readable' | 'writable';

export type Expression = { readonly type: Type; readonly access: Access } &
  /** One that was worked out from other constants keeps how. */
  (
    | { readonly kind: 'word'; readonly word: number; readonly folded?: Expression }
    /** None is left in a checked tree. */
    | { readonly kind: 'abstract'; readonly value: bigint | number }
    | { readonly kind: 'name'; readonly declaration: Declaration }
    /** Component by component. A scalar operand stands for each component. */
    | {
        readonly kind: 'each';
        /** As a message would name it: `"+"`, `min` or `u32()`. */
        readonly name: string;
        readonly operands: readonly Expression[];
        readonly meaning: Meaning;
      }
    /** The words of its operands, end to end. With none it is all zeros. */
    | { readonly kind: 'join'; readonly operands: readonly Expression[] }
    | { readonly kind: 'part'; readonly whole: Expression; readonly offset: number }
    | {
        readonly kind: 'swizzle';
        readonly whole: Expression;
        readonly components: readonly number[];
      }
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

export type Call = Extract<Expression, { kind: 'call' }>;

/** Comes before the steps of a statement, and does nothing. A stepper stops there. */
export interface Line {
  readonly kind: 'line';
  readonly origin: SourceLine;
  /** The function's parameters and variables that are in scope, oldest first. */
  readonly locals: readonly Declaration[];
}

export type Step =
  | Line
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
  readonly name: string;
  /** Its closing brace. */
  readonly end: SourceLine;
  readonly parameters: readonly Declaration[];
  readonly returns: Type;
  /** Its steps, split at each barrier. Only the entry point can have more than one. */
  readonly phases: readonly Steps[];
}

export type Entity =
  | { readonly value: Expression }
  | { readonly type: Type }
  | { readonly routine: Routine };

/** A name where it is declared. What it stands for is worked out when first asked for. */
export interface Definition {
  readonly name: string;
  readonly origin: SourceLine;
  readonly isLocal: boolean;
  entity(): Entity;
}

/** A use of a value's name or a member's. */
export interface Mention {
  readonly node: Ast.VariableExpr | Ast.StringExpr;
  readonly of: Definition | Member;
}

/** Every name of a kernel, for an editor to look up. */
export interface Names {
  readonly definitions: Definition[];
  readonly mentions: Mention[];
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
  readonly names: Names;
  /** What each of `main`'s parameters is given. */
  readonly inputs: readonly (typeof BUILT_IN_INPUTS)[number][];
  /** Across and up: invocations in a workgroup, and workgroups for one job. */
  readonly workgroupSize: readonly [number, number];
  readonly workgroups: readonly [number, number];
}
