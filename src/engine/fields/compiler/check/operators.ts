// Types the operators, and works them out where their operands are known.
import type * as Ast from 'wgsl_reflect';

import { floatOfWord, wordOfFloat } from '../ir/primitives.ts';
import { constant, wordOf } from '../ir/value.ts';
import { refuse, unsupported } from '../syntax.ts';
import {
  abstract,
  ABSTRACT_BITS,
  concrete,
  expect,
  foldAbstract,
  ON_FLOATS,
  wholeNumberOf,
  word,
} from './constants.ts';
import { BINARY, COMPARISONS, type Overloads, UNARY } from './meanings.ts';
import type { Access, Expression } from './tree.ts';
import { BOOL, type Concrete, numeric, type Scalar, scalarOf } from './types.ts';

const WORD_BITS = 32;
const FLOAT_FRACTION_MASK = 0x7fffff;
/** Only these take a scalar beside a vector. */
const ARITHMETIC = new Set(['+', '-', '*', '/', '%']);

export function accessOf(operands: readonly Expression[]): Access {
  return operands.every(({ access }) => access === 'constant') ? 'constant' : 'value';
}

export function namesOf(operands: readonly Expression[]): string {
  return operands.map(({ type }) => type.name).join(' and ') || 'nothing';
}

/** Abstract numbers take the type of the others. */
export function unified(node: Ast.Node, operands: readonly Expression[]): Expression[] {
  const typed = operands.find(({ kind }) => kind !== 'abstract');
  const isFloat = operands.some(({ type }) => type.name === 'abstract-float');
  const wanted = typed ? scalarOf(typed.type) : undefined;
  return operands.map((operand) => concrete(node, operand, wanted ?? (isFloat ? 'f32' : 'i32')));
}

/** Applies the overload for the first operand's type to each component. */
export function each(
  node: Ast.Node,
  name: string,
  overloads: Overloads,
  operands: readonly Expression[],
  gives?: Scalar,
): Expression {
  const scalar = scalarOf(operands[0]!.type) as Concrete | undefined;
  const meaning = scalar && overloads[scalar];
  if (!meaning && scalar === 'f32')
    unsupported(node, `${name} on a float, which GPUs may round differently,`);
  if (!meaning) refuse(node, `${name} cannot take ${namesOf(operands)}`);
  const type = numeric(gives ?? scalar, Math.max(...operands.map((operand) => operand.type.words)));
  const words = operands.flatMap((operand) =>
    operand.kind === 'word' ? constant(operand.word) : [],
  );
  const access = accessOf(operands);
  const applied: Expression = { kind: 'each', type, access, name, operands, meaning };
  if (words.length < operands.length) return applied;
  return word(type, wordOf(meaning(...words))!, applied);
}

export function unary(node: Ast.Node, operator: string, operand: Expression): Expression {
  if (operand.kind === 'abstract') {
    const { value } = operand;
    if (operator === '-') return abstract(node, -value);
    if (operator === '~' && typeof value === 'bigint') return abstract(node, ~value);
  }
  return each(node, `"${operator}"`, UNARY[operator]!, [concrete(node, operand)]);
}

function shift(node: Ast.Node, operator: string, left: Expression, right: Expression): Expression {
  const count = expect(node, right, numeric('u32', left.type.words));
  const known = wholeNumberOf(count);
  const bits = left.kind === 'abstract' ? ABSTRACT_BITS : WORD_BITS;
  if (known !== undefined && known >= bits) refuse(node, `a shift by ${known} is too far`);
  if (left.kind === 'abstract' && count.access === 'constant') {
    const folded =
      known === undefined ? undefined : foldAbstract(node, operator, left.value, BigInt(known));
    return folded ?? unsupported(node, 'this shift of a number with no suffix');
  }
  return each(node, `"${operator}"`, BINARY[operator]!, [concrete(node, left), count]);
}

function isPowerOfTwo(float: Expression): boolean {
  return (
    float.kind === 'word' &&
    floatOfWord(float.word) !== 0 &&
    (float.word & FLOAT_FRACTION_MASK) === 0
  );
}

/** Floats are worked out while compiling, or else only scaled by a power of two, which is exact. */
function onFloats(
  node: Ast.Node,
  operator: string,
  left: Expression,
  right: Expression,
): Expression | undefined {
  if (left.kind === 'word' && right.kind === 'word' && operator in ON_FLOATS) {
    const value = ON_FLOATS[operator]!(floatOfWord(left.word), floatOfWord(right.word));
    return concrete(node, abstract(node, floatOfWord(wordOfFloat(value))));
  }
  if (operator !== '*' || [left, right].some(isPowerOfTwo)) return undefined;
  return unsupported(node, 'multiplying a float by anything but a constant power of two');
}

export function binary(
  node: Ast.Node,
  operator: string,
  first: Expression,
  second: Expression,
): Expression {
  if (operator === '&&' || operator === '||') {
    const [left, right] = [expect(node, first, BOOL), expect(node, second, BOOL)];
    return { kind: operator, type: BOOL, access: accessOf([left, right]), left, right };
  }
  if (operator === '<<' || operator === '>>') return shift(node, operator, first, second);
  if ('/%'.includes(operator) && wholeNumberOf(second) === 0) refuse(node, 'this divides by zero');
  if (first.kind === 'abstract' && second.kind === 'abstract') {
    const folded = foldAbstract(node, operator, first.value, second.value);
    if (folded) return folded;
  }
  const operands = unified(node, [first, second]);
  const [left, right] = operands as [Expression, Expression];
  const scalar = scalarOf(left.type);
  const broadcasts = ARITHMETIC.has(operator) && Math.min(left.type.words, right.type.words) === 1;
  if (scalar !== scalarOf(right.type) || (left.type.words !== right.type.words && !broadcasts)) {
    refuse(node, `"${operator}" cannot take ${namesOf(operands)}`);
  }
  const float = scalar === 'f32' ? onFloats(node, operator, left, right) : undefined;
  return (
    float ??
    each(
      node,
      `"${operator}"`,
      BINARY[operator]!,
      operands,
      operator in COMPARISONS ? 'bool' : undefined,
    )
  );
}
