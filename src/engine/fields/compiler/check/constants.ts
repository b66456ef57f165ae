// Literals, and WGSL's abstract numbers: exact until they meet a type, which they must then fit.
import type * as Ast from 'wgsl_reflect';

import { ALL_ONES, wordOfFloat } from '../ir/primitives.ts';
import { type Literal, refuse, unsupported } from '../syntax.ts';
import type { Expression } from './tree.ts';
import { BOOL, numeric, type Scalar, scalarOf, type Type } from './types.ts';

const SUFFIXES: Readonly<Record<string, Scalar>> = { i: 'i32', u: 'u32', f: 'f32' };
const NUMBER =
  /^(?:(?<hex>0x[\da-f]+)|(?<whole>\d+)|(?<real>[\d.]+(?:e[+-]?\d+)?))(?<suffix>[iuf]?)$/i;
export const ABSTRACT_BITS = 64;

const ON_INTEGERS: Readonly<Record<string, (a: bigint, b: bigint) => bigint>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => a >> b,
};

export const ON_FLOATS: Readonly<Record<string, (a: number, b: number) => number>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
};

export function word(type: Type, bits: number, folded?: Expression): Expression {
  return { kind: 'word', type, access: 'constant', word: bits >>> 0, folded };
}

export function abstract(node: Ast.Node, value: bigint | number): Expression {
  const isWhole = typeof value === 'bigint';
  if (isWhole ? BigInt.asIntN(ABSTRACT_BITS, value) !== value : !Number.isFinite(value)) {
    refuse(node, 'this constant is too large');
  }
  return {
    kind: 'abstract',
    type: numeric(isWhole ? 'abstract-int' : 'abstract-float'),
    access: 'constant',
    value,
  };
}

/** Undefined for an operator that gives no abstract number. */
export function foldAbstract(
  node: Ast.Node,
  operator: string,
  a: bigint | number,
  b: bigint | number,
): Expression | undefined {
  const areWhole = typeof a === 'bigint' && typeof b === 'bigint';
  const value = areWhole
    ? ON_INTEGERS[operator]?.(a, b)
    : ON_FLOATS[operator]?.(Number(a), Number(b));
  return value === undefined ? undefined : abstract(node, value);
}

export function literal(node: Ast.Node, text: Literal['text']): Expression {
  if (text === 'true' || text === 'false') return word(BOOL, text === 'true' ? ALL_ONES : 0);
  const { hex, whole, real, suffix } =
    NUMBER.exec(text)?.groups ?? unsupported(node, `the number ${text}`);
  const value = abstract(node, real ? Number(real) : BigInt((hex ?? whole)!));
  return suffix ? concrete(node, value, SUFFIXES[suffix]) : value;
}

/** Gives an abstract number the type wanted if it may take it, and otherwise its default. */
export function concrete(node: Ast.Node, expression: Expression, wanted?: Scalar): Expression {
  if (expression.kind !== 'abstract') return expression;
  const { value } = expression;
  if (typeof value === 'number' || wanted === 'f32') {
    if (!Number.isFinite(Math.fround(Number(value)))) refuse(node, `f32 cannot hold ${value}`);
    return word(numeric('f32'), wordOfFloat(Number(value)));
  }
  const [scalar, wrapped] =
    wanted === 'u32'
      ? [wanted, BigInt.asUintN(32, value)]
      : (['i32', BigInt.asIntN(32, value)] as const);
  if (wrapped !== value) refuse(node, `${scalar} cannot hold ${value}`);
  return word(numeric(scalar), Number(value));
}

export function expect(node: Ast.Node, expression: Expression, type: Type): Expression {
  const given = concrete(node, expression, scalarOf(type));
  return given.type.name === type.name
    ? given
    : refuse(node, `expected ${type.name}, not ${given.type.name}`);
}

/** The value of a constant whole number, such as an array's count. */
export function wholeNumberOf(expression: Expression): number | undefined {
  if (expression.kind === 'abstract')
    return typeof expression.value === 'bigint' ? Number(expression.value) : undefined;
  if (expression.kind !== 'word') return undefined;
  return { i32: expression.word | 0, u32: expression.word }[expression.type.name];
}
