// A module's variables: a workgroup's own, and the four things that a backend binds by name.
import * as Ast from 'wgsl_reflect';

import { WORD_BYTES, WORKGROUP_BYTES } from '../../kernels/memory-map.ts';
import { refuse, unsupported } from '../syntax.ts';
import { checkType } from './expressions.ts';
import type { Scope } from './scope.ts';
import type { Global } from './tree.ts';
import { INTEGERS, type Type } from './types.ts';

/** How each must be declared. */
const BINDINGS = new Map([
  ['fields', 'texture_storage_2d_array<r32uint, read_write>'],
  ['display', 'texture_storage_2d<rgba16float, write>'],
  ['jobs', 'var<storage, read>'],
  ['results', 'var<storage, read_write>'],
]);

export function attributeOf(
  node: { attributes: Ast.Attribute[] | null },
  wanted: string,
): string[] | undefined {
  const attribute = node.attributes?.find(({ name }) => name === wanted);
  return attribute && [attribute.value ?? []].flat();
}

/** With only these, WGSL lays the words end to end, as the mirror does. */
function checkShared(node: Ast.Var, type: Type, path: string): void {
  if (type.kind === 'struct') {
    for (const member of type.members) checkShared(node, member.type, `${path}.${member.name}`);
  } else if (type.kind === 'array') {
    checkShared(node, type.element, `${path}[]`);
  } else if (!INTEGERS.some((name) => name === type.name)) {
    refuse(node, `${path} is ${type.name}; only u32, i32 and arrays and structs of them are exact`);
  }
}

function boundType(scope: Scope, node: Ast.Var, written: Ast.Type): Type {
  const { name, storage, access } = node;
  const isTexture = written instanceof Ast.SamplerType;
  const declared = isTexture
    ? `${written.name}<${written.format as string}, ${written.access}>`
    : `var<${storage}, ${access || 'read'}>`;
  if (declared !== BINDINGS.get(name))
    refuse(node, `${name} must be declared as ${BINDINGS.get(name)}`);
  if (isTexture) return { kind: 'texture', name: declared, words: 0 };
  const type = checkType(scope, node, written);
  if (type.kind !== 'array' || type.count > 0 || type.element.kind !== 'struct') {
    refuse(node, `${name} must be an array of structs, with no fixed length`);
  }
  checkShared(node, type.element, type.element.name);
  return type;
}

export function checkGlobal(scope: Scope, node: Ast.Var, others: readonly Global[]): Global {
  const { name, storage } = node;
  if (storage === 'private' || node.value) unsupported(node, 'a private variable');
  const written = node.type ?? refuse(node, `${name} needs a type`);
  if (storage === 'workgroup' && !BINDINGS.has(name)) {
    const type = checkType(scope, node, written);
    const words = others.reduce((total, other) => total + other.type.words, type.words);
    if (type.words === 0 || words * WORD_BYTES > WORKGROUP_BYTES) {
      refuse(
        node,
        `a workgroup's variables need a fixed size, and may take ${WORKGROUP_BYTES} bytes in all`,
      );
    }
    return { name, type, binding: undefined };
  }
  const [group, binding] = ['group', 'binding'].map((key) =>
    Number.parseInt(attributeOf(node, key)?.[0] ?? ''),
  );
  if (group !== 0 || !BINDINGS.has(name)) {
    refuse(
      node,
      `nothing is bound as "${name}" there; group 0 offers ${[...BINDINGS.keys()].join(', ')}`,
    );
  }
  if (Number.isNaN(binding) || others.some((other) => other.binding === binding)) {
    refuse(node, `${name} needs a binding number of its own`);
  }
  return { name, type: boundType(scope, node, written), binding };
}
