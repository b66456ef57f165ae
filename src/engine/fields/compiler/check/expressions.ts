// Resolves the names in expressions and in types, which can each hold the other.
import * as Ast from 'wgsl_reflect';

import { countOf, Literal, Parenthesised, refuse, unsupported } from '../syntax.ts';
import { callBuiltIn, construct, expectAll, integerLike } from './calls.ts';
import { concrete, expect, literal, wholeNumberOf } from './constants.ts';
import { BITCAST, COMPARISONS } from './meanings.ts';
import { accessOf, binary, each, unary, unified } from './operators.ts';
import type { Scope } from './scope.ts';
import type { Expression } from './tree.ts';
import {
  type AddressSpace,
  arrayOf,
  type Concrete,
  INTEGERS,
  isPlain,
  MOST_WORDS_IN_A_TYPE,
  numeric,
  pointerTo,
  scalarOf,
  type Type,
} from './types.ts';

const SCALARS = ['bool', 'i32', 'u32', 'f32'] as const;
const VECTOR = /^vec(?<words>[234])(?<letter>[iuf]?)$/;
const SWIZZLE_SETS = ['xyzw', 'rgba'];

const PRODUCTS = ['*', '/', '%'];
const SUMS = [...PRODUCTS, '+', '-'];
const COMPARED = [...SUMS, '<<', '>>'];
const TESTS = [...COMPARED, ...Object.keys(COMPARISONS)];

/** The operators that WGSL lets stand inside this one with no brackets. The parser lets any. */
function needingNoBrackets(outer: string): readonly string[] {
  if (PRODUCTS.includes(outer)) return PRODUCTS;
  if (SUMS.includes(outer)) return SUMS;
  if (outer === '<<' || outer === '>>') return [];
  if (outer in COMPARISONS) return COMPARED;
  return outer === '&&' || outer === '||' ? [...TESTS, outer] : [outer];
}

function arrayType(scope: Scope, node: Ast.Node, written: Ast.ArrayType): Type {
  const element = checkType(
    scope,
    node,
    written.format ?? unsupported(node, 'an array with no type of element'),
  );
  if (element.words === 0) refuse(node, `an array cannot hold ${element.name}`);
  const counted = countOf(written);
  if (!counted) return arrayOf(element, 0);
  const count = wholeNumberOf(checkExpression(scope, counted)) ?? 0;
  if (count < 1 || count * element.words > MOST_WORDS_IN_A_TYPE) {
    refuse(node, `an array needs a constant count, and from 1 to ${MOST_WORDS_IN_A_TYPE} words`);
  }
  return arrayOf(element, count);
}

/** The parser shares its nodes for types, so `node` is the one that is blamed. */
export function checkType(scope: Scope, node: Ast.Node, written: Ast.Type): Type {
  const { name } = written;
  const declared = scope.find(name);
  if (declared) return 'type' in declared ? declared.type : refuse(node, `${name} is not a type`);
  if (written instanceof Ast.ArrayType) return arrayType(scope, node, written);
  if (written instanceof Ast.PointerType && written.storage === 'function') {
    return pointerTo(checkType(scope, node, written.type!));
  }
  const { words, letter } = VECTOR.exec(name)?.groups ?? {};
  const inner = written instanceof Ast.TemplateType ? written.format?.name : name;
  const scalar = SCALARS.find((each) => each === (letter ? `${letter}32` : inner));
  if (scalar && (words || scalar === name)) return numeric(scalar, Number(words ?? 1));
  if (scalar && name === 'atomic' && INTEGERS.includes(scalar)) {
    return { kind: 'atomic', name: `atomic<${scalar}>`, scalar, words: 1 };
  }
  if (written instanceof Ast.ForwardType) refuse(node, `there is no type ${name}`);
  return unsupported(node, `the type ${written.getTypeName()}`);
}

function checkConstructor(scope: Scope, node: Ast.CreateExpr): Expression {
  const written = node.type!;
  const operands = node.args!.map((operand) => checkExpression(scope, operand));
  const { words, letter } = VECTOR.exec(written.name)?.groups ?? {};
  if (!words || letter || (written as Ast.TemplateType).format) {
    return construct(node, checkType(scope, node, written), operands);
  }
  if (operands.every(({ kind }) => kind === 'abstract'))
    unsupported(node, `${written.name} of numbers with no suffix`);
  const typed = unified(node, operands);
  return construct(node, numeric(scalarOf(typed[0]!.type) ?? 'u32', Number(words)), typed);
}

export function checkCall(scope: Scope, node: Ast.CallExpr | Ast.Call): Expression {
  const { name } = node;
  const given = node.args!.map((operand) => checkExpression(scope, operand));
  const callee = scope.find(name);
  if (!callee) return callBuiltIn(node, name, given);
  if ('type' in callee) return construct(node, callee.type, given);
  if ('value' in callee || callee.routine.phases.length > 1)
    refuse(node, `${name} cannot be called`);
  const { routine } = callee;
  const operands = expectAll(
    node,
    name,
    given,
    routine.parameters.map(({ type }) => type),
  );
  return { kind: 'call', type: routine.returns, access: 'value', callee: routine, operands };
}

/** A pointer is the very expression that it points to, under another type. */
function followed(expression: Expression): Expression {
  return expression.type.kind === 'pointer'
    ? { ...expression, type: expression.type.target }
    : expression;
}

function spaceOf(reference: Expression): AddressSpace {
  if ('whole' in reference) return spaceOf(reference.whole);
  const { declaration } = reference as Expression & { kind: 'name' };
  if (declaration.type.kind === 'pointer') return declaration.type.space;
  if (!('binding' in declaration)) return 'function';
  return declaration.binding === undefined ? 'workgroup' : 'storage';
}

function checkUnary(scope: Scope, node: Ast.UnaryOperator): Expression {
  const operand = checkExpression(scope, node.right);
  if (node.operator === '*') {
    return operand.type.kind === 'pointer'
      ? followed(operand)
      : refuse(node, '"*" needs a pointer');
  }
  if (node.operator !== '&') return unary(node, node.operator, operand);
  const isReference = operand.access === 'readable' || operand.access === 'writable';
  const isComponent = 'whole' in operand && operand.whole.type.kind === 'numeric';
  if (!isReference || isComponent || operand.type.kind === 'pointer')
    refuse(node, '"&" needs a variable, a member or an element');
  return { ...operand, type: pointerTo(operand.type, spaceOf(operand)) };
}

function checkBinary(scope: Scope, node: Ast.BinaryOperator): Expression {
  const { operator, left, right } = node;
  for (const inner of [left, right].filter((side) => side instanceof Ast.BinaryOperator)) {
    if (needingNoBrackets(operator).includes(inner.operator)) continue;
    refuse(node, `"${inner.operator}" beside "${operator}" needs brackets`);
  }
  return binary(node, operator, checkExpression(scope, left), checkExpression(scope, right));
}

function checkBitcast(scope: Scope, node: Ast.BitcastExpr): Expression {
  const type = checkType(scope, node, node.type!);
  const operand = concrete(node, checkExpression(scope, node.value), 'u32');
  const scalar = scalarOf(type) as Concrete;
  if (!BITCAST[scalar] || type.words !== operand.type.words) {
    refuse(node, `${operand.type.name} cannot be bitcast to ${type.name}`);
  }
  return each(node, 'bitcast', BITCAST, [operand], scalar);
}

function checkPrimary(scope: Scope, node: Ast.Expression): Expression {
  if (node instanceof Literal) return literal(node, node.text);
  if (node instanceof Parenthesised) return checkExpression(scope, node.inner);
  if (node instanceof Ast.UnaryOperator) return checkUnary(scope, node);
  if (node instanceof Ast.BinaryOperator) return checkBinary(scope, node);
  if (node instanceof Ast.BitcastExpr) return checkBitcast(scope, node);
  if (node instanceof Ast.CreateExpr) return checkConstructor(scope, node);
  if (node instanceof Ast.CallExpr) {
    const call = checkCall(scope, node);
    if (call.kind === 'atomic')
      unsupported(node, `the result of ${node.name}, which depends on the order of invocations,`);
    return isPlain(call.type) ? call : refuse(node, `${node.name} gives no value`);
  }
  const { name } = node as Ast.VariableExpr;
  const definition = scope.definitionOf(name) ?? refuse(node, `${name} is not declared`);
  const named = definition.entity();
  scope.names.mentions.push({ node: node as Ast.VariableExpr, of: definition });
  return 'value' in named ? named.value : refuse(node, `${name} is not a value`);
}

function checkMember(scope: Scope, node: Ast.StringExpr, whole: Expression): Expression {
  const { type, access } = whole;
  const member = type.kind === 'struct' && type.members.find(({ name }) => name === node.value);
  if (member) {
    scope.names.mentions.push({ node, of: member });
    return { kind: 'part', type: member.type, access, whole, offset: member.offset };
  }
  const letters =
    SWIZZLE_SETS.find((set) => set.includes(node.value[0]!))?.slice(0, type.words) ?? '';
  const components = node.value.split('').map((letter) => letters.indexOf(letter));
  if (
    type.kind !== 'numeric' ||
    type.words === 1 ||
    components.includes(-1) ||
    components.length > 4
  ) {
    refuse(node, `${type.name} has no member ${node.value}`);
  }
  const picked = numeric(type.scalar, components.length);
  if (components.length === 1)
    return { kind: 'part', type: picked, access, whole, offset: components[0]! };
  return { kind: 'swizzle', type: picked, access: accessOf([whole]), whole, components };
}

function checkIndex(scope: Scope, node: Ast.ArrayIndex, whole: Expression): Expression {
  const given = checkExpression(scope, node.index);
  const index = expect(node, given, integerLike(given));
  const list = whole.type;
  if (list.kind !== 'array' && (list.kind !== 'numeric' || list.words === 1)) {
    refuse(node, `${list.name} cannot be indexed`);
  }
  const [type, count] =
    list.kind === 'array' ? [list.element, list.count] : [numeric(list.scalar), list.words];
  if (index.kind === 'word' && count > 0 && index.word >= count) {
    refuse(node, `${list.name} has no element ${wholeNumberOf(index)}`);
  }
  const access = whole.access === 'constant' ? accessOf([index]) : whole.access;
  return { kind: 'index', type, access, whole, index, count, stride: type.words };
}

export function checkExpression(scope: Scope, node: Ast.Expression): Expression {
  let expression = checkPrimary(scope, node);
  for (let postfix = node.postfix; postfix; postfix = postfix.postfix) {
    expression =
      postfix instanceof Ast.ArrayIndex
        ? checkIndex(scope, postfix, followed(expression))
        : checkMember(scope, postfix as Ast.StringExpr, followed(expression));
  }
  return expression;
}
