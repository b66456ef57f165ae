// Types constructors, and calls of the built-in functions.
import type * as Ast from 'wgsl_reflect';

import { refuse, unsupported } from '../syntax.ts';
import { concrete, expect } from './constants.ts';
import { ATOMICS, CONVERSIONS, FUNCTIONS, SELECT } from './meanings.ts';
import { accessOf, each, namesOf, unified } from './operators.ts';
import type { Expression } from './tree.ts';
import { type Concrete, isPlain, NOTHING, numeric, scalarOf, type Type } from './types.ts';

export function expectAll(
  node: Ast.Node,
  name: string,
  operands: readonly Expression[],
  types: readonly Type[],
): Expression[] {
  if (operands.length !== types.length) {
    refuse(
      node,
      `${name} takes ${types.length} ${types.length === 1 ? 'value' : 'values'}, not ${operands.length}`,
    );
  }
  return operands.map((operand, at) => expect(node, operand, types[at]!));
}

function join(type: Type, operands: readonly Expression[] = []): Expression {
  return { kind: 'join', type, access: accessOf(operands), operands };
}

function constructNumeric(node: Ast.Node, type: Type, given: readonly Expression[]): Expression {
  const scalar = scalarOf(type) as Concrete;
  const operands = given.map((operand) => concrete(node, operand, scalar));
  const words = operands.reduce((total, operand) => total + operand.type.words, 0);
  const [first] = operands as [Expression];
  if (operands.length === 1 && words === type.words) {
    return each(node, `${type.name}()`, CONVERSIONS[scalar], operands, scalar);
  }
  if (
    operands.some((operand) => scalarOf(operand.type) !== scalar) ||
    (words > 1 && words !== type.words)
  ) {
    refuse(node, `${type.name} cannot be made of ${namesOf(operands)}`);
  }
  if (words > 1) return join(type, operands);
  return {
    kind: 'swizzle',
    type,
    access: accessOf(operands),
    whole: first,
    components: Array<number>(type.words).fill(0),
  };
}

export function construct(node: Ast.Node, type: Type, operands: readonly Expression[]): Expression {
  if (!isPlain(type)) refuse(node, `${type.name} has no constructor`);
  if (operands.length === 0) return join(type);
  if (type.kind === 'struct') {
    return join(
      type,
      expectAll(
        node,
        type.name,
        operands,
        type.members.map((member) => member.type),
      ),
    );
  }
  if (type.kind !== 'array') return constructNumeric(node, type, operands);
  return join(
    type,
    expectAll(node, type.name, operands, Array<Type>(type.count).fill(type.element)),
  );
}

/** A coordinate, a layer or an index may be of either kind of integer. */
export function integerLike(operand: Expression | undefined, words = 1): Type {
  return numeric(operand && scalarOf(operand.type) === 'i32' ? 'i32' : 'u32', words);
}

function onTexture(
  node: Ast.Node,
  name: string,
  [texture, ...rest]: readonly Expression[],
): Expression {
  const bound =
    texture?.kind === 'name' && texture.type.kind === 'texture' && texture.declaration.name;
  const [point, layer] = [integerLike(rest[0], 2), integerLike(rest[1])];
  const call = (
    kind: 'loadField' | 'storeField' | 'storeDisplay',
    type: Type,
    types: Type[],
  ): Expression => ({
    kind,
    type,
    access: 'value',
    operands: expectAll(node, `after its texture, ${name}`, rest, types),
  });
  if (bound === 'fields' && name === 'textureLoad')
    return call('loadField', numeric('u32', 4), [point, layer]);
  if (bound === 'fields') return call('storeField', NOTHING, [point, layer, numeric('u32', 4)]);
  if (bound && name === 'textureStore')
    return call('storeDisplay', NOTHING, [point, numeric('f32', 4)]);
  return refuse(node, `${name} cannot take ${bound || namesOf(texture ? [texture] : [])}`);
}

/** What an atomic held before depends on the order of invocations, so these give nothing. */
function onAtomic(
  node: Ast.Node,
  name: string,
  [pointer, ...rest]: readonly Expression[],
): Expression {
  if (pointer?.type.kind !== 'pointer' || pointer.type.target.kind !== 'atomic') {
    refuse(node, `${name} takes a pointer to an atomic`);
  }
  const type = numeric(pointer.type.target.scalar);
  const target: Expression = { ...pointer, type, access: 'value' };
  const [value] = expectAll(
    node,
    `after its pointer, ${name}`,
    rest,
    name === 'atomicLoad' ? [] : [type],
  );
  if (!value) return target;
  const operator = ATOMICS.get(name)![pointer.type.target.scalar];
  return { kind: 'atomic', type: NOTHING, access: 'value', target, value, operator };
}

function select(node: Ast.Node, operands: readonly Expression[]): Expression {
  const choices = unified(node, operands.slice(0, 2));
  const type = choices[0]?.type ?? NOTHING;
  const truth = numeric('bool', operands[2]?.type.words === 1 ? 1 : type.words);
  return each(
    node,
    'select',
    SELECT,
    expectAll(node, 'select', [...choices, ...operands.slice(2)], [type, type, truth]),
  );
}

export function callBuiltIn(
  node: Ast.Node,
  name: string,
  operands: readonly Expression[],
): Expression {
  if (name === 'textureLoad' || name === 'textureStore') return onTexture(node, name, operands);
  if (name === 'atomicLoad' || ATOMICS.has(name)) return onAtomic(node, name, operands);
  if (name === 'workgroupBarrier')
    unsupported(node, 'a barrier inside a branch, a loop or another function');
  const overloads = FUNCTIONS.get(name);
  if (!overloads && name !== 'select') {
    refuse(node, `${name} is neither declared, nor a built-in function that kernels may use`);
  }
  // In WGSL the result would stay abstract.
  const numbers = name === 'select' ? operands.slice(0, 2) : operands;
  const areAbstract = numbers.length > 0 && numbers.every(({ kind }) => kind === 'abstract');
  if (areAbstract && accessOf(operands) === 'constant') {
    unsupported(node, `${name} of numbers with no suffix`);
  }
  if (!overloads) return select(node, operands);
  const typed = unified(node, operands);
  const types = Array<Type>(overloads.operands).fill(typed[0]?.type ?? numeric('i32'));
  return each(node, name, overloads, expectAll(node, name, typed, types));
}
