// Checks a function's body, and gives its three kinds of loop one form.
import * as Ast from 'wgsl_reflect';

import { Block, originOfNode, refuse, unsupported } from '../syntax.ts';
import { abstract, concrete, expect } from './constants.ts';
import { checkCall, checkExpression, checkType } from './expressions.ts';
import { binary } from './operators.ts';
import { Scope } from './scope.ts';
import type { Expression, Line, Routine, Step, Steps } from './tree.ts';
import { BOOL, isPlain, NOTHING, pointerTo, type Type } from './types.ts';

interface Context {
  readonly scope: Scope;
  readonly returns: Type;
  readonly inLoop: boolean;
  readonly inContinuing: boolean;
}

const BREAK: Step = { kind: 'break' };

function inner(context: Context, changes: Partial<Context> = {}): Context {
  return { ...context, scope: new Scope(context.scope), ...changes };
}

/** Whether a step of that kind is among them. A `break` or `continue` in a loop of its own is not. */
function holds(steps: Steps, kind: 'break' | 'continue' | 'return'): boolean {
  return steps.some((step) => {
    if (step.kind === 'if') return holds([...step.body, ...step.otherwise], kind);
    if (step.kind === 'loop') return kind === 'return' && holds([...step.head, ...step.body], kind);
    return step.kind === kind;
  });
}

function alwaysReturns(steps: Steps): boolean {
  return steps.some((step) => {
    if (step.kind === 'if') return alwaysReturns(step.body) && alwaysReturns(step.otherwise);
    if (step.kind === 'loop')
      return !holds([...step.head, ...step.body, ...step.continuing], 'break');
    return step.kind === 'return';
  });
}

function lineOf({ locals }: Scope, node: Ast.Node): Line {
  return { kind: 'line', origin: originOfNode(node), locals };
}

function initialValue(scope: Scope, node: Ast.Var | Ast.Let | Ast.Const): Expression {
  const type = node.type && checkType(scope, node, node.type);
  if (!node.value) unsupported(node, 'a variable with no value, which some drivers do not zero,');
  const value = checkExpression(scope, node.value);
  return type ? expect(node, value, type) : value;
}

/** A constant has no place. Its name stands for its expression. */
export function checkConstant(scope: Scope, node: Ast.Const): Expression {
  const value = initialValue(scope, node);
  return value.access === 'constant'
    ? value
    : refuse(node, `${node.name} is not known when compiling`);
}

function checkDeclaration({ scope }: Context, node: Ast.Var | Ast.Let): Steps {
  const kind = node instanceof Ast.Var ? 'var' : 'let';
  if (node.storage && node.storage !== 'function')
    refuse(node, `var<${node.storage}> belongs outside a function`);
  const value = concrete(node, initialValue(scope, node));
  const isPointer = kind === 'let' && value.type.kind === 'pointer';
  if (!isPointer && !isPlain(value.type)) refuse(node, `a ${kind} cannot hold ${value.type.name}`);
  const declaration = { name: node.name, type: value.type };
  const ownAccess = kind === 'var' ? 'writable' : 'value';
  scope.declareLocal(node, declaration, isPointer ? value.access : ownAccess);
  return [{ kind, declaration, value }];
}

/** `target += value` finds its target once, through a pointer. */
function checkAssignment({ scope }: Context, node: Ast.Assign | Ast.Increment): Steps {
  const value =
    node instanceof Ast.Assign ? checkExpression(scope, node.value) : abstract(node, 1n);
  if (!node.variable || (node.variable as Ast.VariableExpr).name === '_') {
    return [{ kind: 'evaluate', value: concrete(node, value) }];
  }
  const target = checkExpression(scope, node.variable);
  const { type, access } = target;
  if (access !== 'writable' || !isPlain(type))
    refuse(node, 'only a variable that can be written may be assigned to');
  const operator = node.operator.slice(0, -1);
  if (!operator) return [{ kind: 'assign', target, value: expect(node, value, type) }];
  const declaration = { name: operator, type: pointerTo(type) };
  const found: Expression = { kind: 'name', type, access, declaration };
  return [
    { kind: 'let', declaration, value: target },
    {
      kind: 'assign',
      target: found,
      value: expect(node, binary(node, operator, found, value), type),
    },
  ];
}

function checkCondition({ scope }: Context, node: Ast.Expression): Expression {
  return expect(node, checkExpression(scope, node), BOOL);
}

function checkIf(
  context: Context,
  [first, ...others]: readonly (Ast.If | Ast.ElseIf)[],
  last: Ast.Statement[],
): Steps {
  if (!first) return checkSteps(inner(context), last);
  const condition = checkCondition(context, first.condition);
  const body = checkSteps(inner(context), first.body);
  const otherwise = checkIf(context, others, last);
  // The parser places an `else if` at the end of its block.
  const line = lineOf(context.scope, first instanceof Ast.If ? first : first.condition);
  return [line, { kind: 'if', condition, body, otherwise }];
}

function checkLoop(outer: Context, node: Ast.For | Ast.While | Ast.Loop): Steps {
  const header = inner(outer, { inLoop: true, inContinuing: false });
  const { init, condition, increment } = node as Partial<Ast.For>;
  const before = init ? checkStep(header, init) : [];
  const test: Steps = condition
    ? [
        lineOf(header.scope, node),
        { kind: 'if', condition: checkCondition(header, condition), body: [], otherwise: [BREAK] },
      ]
    : [];
  const [head, body]: [Step[], Step[]] = [[...test], []];
  const continuing = increment ? [...checkStep(header, increment)] : [];
  const inHead = inner(header);
  // What is declared after a `continue` may never have been reached, so `continuing` does not see it.
  const inBody = inner(inHead);
  for (const statement of node.body) {
    if (node instanceof Ast.Loop && statement instanceof Ast.Continuing) {
      continuing.push(...checkSteps(inner(inHead, { inContinuing: true }), statement.body));
    } else {
      const isPastContinue = body.length > 0;
      const steps = checkStep(isPastContinue ? inBody : inHead, statement);
      if (isPastContinue || holds(steps, 'continue')) body.push(...steps);
      else head.push(...steps);
    }
  }
  if (!holds([...head, ...body, ...continuing], 'break') && !holds([...head, ...body], 'return')) {
    refuse(node, 'this loop has no way out');
  }
  return [{ kind: 'loop', origin: originOfNode(node), before, head, body, continuing }];
}

function checkJump(context: Context, node: Ast.Break | Ast.Continue | Ast.Return): Steps {
  const { scope, returns, inLoop, inContinuing } = context;
  const condition = node instanceof Ast.Break && node.condition;
  if (condition && !inContinuing) refuse(node, '"break if" belongs in a continuing block');
  if (inContinuing && !condition) refuse(node, 'only "break if" may leave a continuing block');
  if (node instanceof Ast.Return) {
    if (!node.value && returns !== NOTHING)
      refuse(node, `this function must return ${returns.name}`);
    return [
      {
        kind: 'return',
        value: node.value ? expect(node, checkExpression(scope, node.value), returns) : undefined,
      },
    ];
  }
  if (!inLoop) refuse(node, 'this is outside any loop');
  if (condition)
    return [
      { kind: 'if', condition: checkCondition(context, condition), body: [BREAK], otherwise: [] },
    ];
  return [node instanceof Ast.Break ? BREAK : { kind: 'continue' }];
}

/** One that holds no other statement. */
function checkSimpleStep(context: Context, node: Ast.Statement): Steps {
  const { scope } = context;
  if (node instanceof Ast.Var || node instanceof Ast.Let) return checkDeclaration(context, node);
  if (node instanceof Ast.Assign || node instanceof Ast.Increment)
    return checkAssignment(context, node);
  if (node instanceof Ast.Call) return [{ kind: 'evaluate', value: checkCall(scope, node) }];
  if (node instanceof Ast.Break || node instanceof Ast.Continue || node instanceof Ast.Return)
    return checkJump(context, node);
  return unsupported(node, `"${node.astNodeType}"`);
}

function checkStep(context: Context, node: Ast.Statement): Steps {
  const { scope } = context;
  if (node instanceof Block) return checkSteps(inner(context), node.body);
  if (node instanceof Ast.If)
    return checkIf(context, [node, ...(node.elseif ?? [])], node.else ?? []);
  if (node instanceof Ast.For || node instanceof Ast.While || node instanceof Ast.Loop)
    return checkLoop(context, node);
  if (!(node instanceof Ast.Const)) return [lineOf(scope, node), ...checkSimpleStep(context, node)];
  const value = checkConstant(scope, node);
  scope.declare(node, node.name, () => ({ value }));
  return [];
}

function checkSteps(context: Context, nodes: readonly Ast.Statement[]): Steps {
  return nodes.flatMap((node) => checkStep(context, node));
}

export function checkRoutine(module: Scope, node: Ast.Function, isEntry: boolean): Routine {
  const scope = new Scope(module);
  const returns = node.returnType ? checkType(module, node, node.returnType) : NOTHING;
  const parameters = node.args.map((argument) => {
    const parameter = { name: argument.name, type: checkType(module, argument, argument.type) };
    scope.declareLocal(
      argument,
      parameter,
      parameter.type.kind === 'pointer' ? 'writable' : 'value',
    );
    return parameter;
  });
  const phases: Step[][] = [[]];
  for (const statement of node.body) {
    if (isEntry && statement instanceof Ast.Call && statement.name === 'workgroupBarrier') {
      if (statement.args.length > 0) refuse(statement, 'workgroupBarrier takes no values');
      if (holds(phases.at(-1)!, 'return')) unsupported(statement, 'a barrier after a return');
      phases.at(-1)!.push(lineOf(scope, statement));
      phases.push([]);
    } else {
      phases
        .at(-1)!
        .push(...checkStep({ scope, returns, inLoop: false, inContinuing: false }, statement));
    }
  }
  if (returns !== NOTHING && !alwaysReturns(phases.flat())) {
    refuse(node, `${node.name} can end without returning ${returns.name}`);
  }
  const end = { ...originOfNode(node), line: node.endLine };
  return { name: node.name, end, parameters, returns, phases };
}
