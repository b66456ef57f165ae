// The first pass: from the syntax of a kernel and its includes to a checked tree, or a refusal.
import * as Ast from 'wgsl_reflect';

import { ShaderError, type ShaderSource } from '../../kernels/shader-source.ts';
import { GRID_SIZE } from '../../layout.ts';
import { originOfNode, parse, refuse, unsupported } from '../syntax.ts';
import { literal, wholeNumberOf } from './constants.ts';
import { checkType } from './expressions.ts';
import { attributeOf, checkGlobal } from './globals.ts';
import { Scope } from './scope.ts';
import { checkConstant, checkRoutine } from './statements.ts';
import {
  BUILT_IN_INPUTS,
  type CheckedKernel,
  type Entity,
  type Global,
  type Routine,
} from './tree.ts';
import { MOST_WORDS_IN_A_TYPE, numeric, structOf, type Type, U32 } from './types.ts';

/** The limit in WebGPU's compatibility mode, where the game must run too. */
const MOST_INVOCATIONS = 128;

/** The constant by which a kernel takes several rows for each invocation. */
const STRIP_ROWS = 'STRIP_ROWS';

function isEntry(node: Ast.Statement): boolean {
  return node instanceof Ast.Function && attributeOf(node, 'compute') !== undefined;
}

function checkStruct(scope: Scope, node: Ast.Struct): Type {
  const { name, members } = node;
  const checked = members.map((member, at) => {
    const [attribute] = member.attributes ?? [];
    if (attribute) unsupported(member, `@${attribute.name}`);
    if (members.findIndex((other) => other.name === member.name) < at)
      refuse(member, `${member.name} is declared twice`);
    const type = checkType(scope, member, member.type!);
    return type.words > 0
      ? { name: member.name, type, origin: originOfNode(member) }
      : unsupported(member, `a member of type ${type.name}`);
  });
  const type = structOf(name, originOfNode(node), checked);
  return type.words <= MOST_WORDS_IN_A_TYPE
    ? type
    : refuse(node, `a struct may have ${MOST_WORDS_IN_A_TYPE} words at most`);
}

function entityOf(scope: Scope, node: Ast.Statement, globals: Global[]): Entity {
  if (node instanceof Ast.Const) return { value: checkConstant(scope, node) };
  if (node instanceof Ast.Struct) return { type: checkStruct(scope, node) };
  if (node instanceof Ast.Function) return { routine: checkRoutine(scope, node, isEntry(node)) };
  const declaration = checkGlobal(scope, node as Ast.Var, globals);
  globals.push(declaration);
  const access = declaration.name === 'jobs' ? 'readable' : 'writable';
  return { value: { kind: 'name', type: declaration.type, access, declaration } };
}

function inputsOf(entry: Ast.Function, main: Routine): CheckedKernel['inputs'] {
  return entry.args.map((argument, at) => {
    const [asked] = attributeOf(argument, 'builtin') ?? [];
    const input =
      BUILT_IN_INPUTS.find((name) => name === asked) ??
      unsupported(argument, `the input ${asked ?? argument.name}`);
    const { name } = input === 'local_invocation_index' ? U32 : numeric('u32', 3);
    return main.parameters[at]!.type.name === name
      ? input
      : refuse(argument, `${input} is ${name}`);
  });
}

/** A workgroup with two dimensions is tiled over the grid. With one, it does a whole job. */
function workgroupsOf(
  scope: Scope,
  entry: Ast.Function,
): Pick<CheckedKernel, 'workgroupSize' | 'workgroups'> {
  function numberOf(text: string): number {
    const named = /^\d/.test(text) ? { value: literal(entry, text) } : scope.find(text);
    return (named && 'value' in named ? wholeNumberOf(named.value) : undefined) ?? 0;
  }
  const rows = scope.find(STRIP_ROWS) ? numberOf(STRIP_ROWS) : 1;
  const [width = 0, height, depth = 1] = (attributeOf(entry, 'workgroup_size') ?? []).map(numberOf);
  const invocations = width * (height ?? 1);
  const tiles =
    height === undefined ||
    (GRID_SIZE % width === 0 && rows > 0 && GRID_SIZE % (height * rows) === 0);
  if (!tiles || depth !== 1 || width < 1 || invocations < 1 || invocations > MOST_INVOCATIONS) {
    refuse(
      entry.attributes!.find(({ name }) => name === 'workgroup_size') ?? entry,
      `the workgroup size must be one number, or two that divide ${GRID_SIZE}, and come to ${MOST_INVOCATIONS} at most`,
    );
  }
  if (height === undefined) return { workgroupSize: [width, 1], workgroups: [1, 1] };
  return {
    workgroupSize: [width, height],
    workgroups: [GRID_SIZE / width, GRID_SIZE / (height * rows)],
  };
}

export function check(source: ShaderSource): CheckedKernel {
  const scope = new Scope();
  const globals: Global[] = [];
  const declarations = source.files.flatMap(parse).map((node) => {
    const isKnown =
      node instanceof Ast.Const ||
      node instanceof Ast.Struct ||
      node instanceof Ast.Function ||
      node instanceof Ast.Var;
    if (!isKnown) unsupported(node, `"${node.astNodeType}" outside a function`);
    scope.declare(node, node.name, () => entityOf(scope, node, globals));
    return node;
  });
  // What nothing uses must be right too.
  for (const { name } of declarations) scope.find(name);

  const [entry, another] = declarations.filter(isEntry) as Ast.Function[];
  if (another) refuse(another, 'a kernel has only one @compute function');
  if (!entry || !globals.some(({ name }) => name === 'jobs')) {
    const origin = entry ? originOfNode(entry) : { file: source.files.at(-1)!.file, line: 1 };
    throw new ShaderError(origin, 'a kernel needs a @compute function and a "jobs" binding');
  }
  if (entry.returnType) refuse(entry, 'a @compute function returns nothing');
  const { routine: main } = scope.find(entry.name) as { routine: Routine };
  return {
    origin: originOfNode(entry),
    globals,
    main,
    names: scope.names,
    inputs: inputsOf(entry, main),
    ...workgroupsOf(scope, entry),
  };
}
