// An edited kernel may hold any loops at all. This gives each of its jobs a budget of work on the mirror.
import { compileKernel } from '../../engine/fields/compiler/compile.ts';
import {
  type Body,
  Code,
  type Statement,
  type Variable,
} from '../../engine/fields/compiler/ir/code.ts';
import { operate } from '../../engine/fields/compiler/ir/operate.ts';
import { ALL_ONES } from '../../engine/fields/compiler/ir/primitives.ts';
import { constant, type Value, wordOf } from '../../engine/fields/compiler/ir/value.ts';
import type { CompiledKernel } from '../../engine/fields/kernels/compiled-kernel.ts';
import type { ShaderFiles } from '../../engine/fields/kernels/shader-source.ts';

/** In operations on four lanes: some tens of milliseconds. */
const MOST_WORK_IN_A_JOB = 1 << 26;

export interface MeteredKernel extends Required<CompiledKernel> {
  /** The operations in one turn of each of its `loops`. One that cannot go round has none. */
  readonly turnCosts: readonly (number | undefined)[];
}

export function isMetered(kernel: CompiledKernel): kernel is MeteredKernel {
  return 'turnCosts' in kernel;
}

/** Without those of inner loops, which pay for themselves. */
function statementsOfTurn(body: Body): Statement[] {
  return body.flatMap((statement) => {
    if (statement.kind === 'loop') return [];
    const inner = [
      ...('body' in statement ? statement.body : []),
      ...('otherwise' in statement ? statement.otherwise : []),
    ];
    return [statement, ...statementsOfTurn(inner)];
  });
}

function costOf(statements: readonly Statement[]): number {
  const values = new Set<Value>();
  for (const statement of statements) {
    if ('value' in statement) values.add(statement.value);
    if ('address' in statement) values.add(statement.address);
    if ('condition' in statement) values.add(statement.condition);
  }
  for (const { operands } of values) for (const operand of operands) values.add(operand);
  return [...values].filter(({ kind }) => kind !== 'constant').length + 1;
}

/** Throws as `compileKernel` does. */
export function compileMetered(files: ShaderFiles, name: string): MeteredKernel {
  const turnCosts: number[] = [];
  const workLeft: Variable = { wide: false, bits: ALL_ONES, isRead: true };

  /** Only a loop that was written in the shader has a `stop`, whose value is the loop's number. */
  function paymentFor(turn: Body): Body {
    const statements = statementsOfTurn(turn);
    const stop = statements.find((statement) => statement.kind === 'stop');
    if (!stop) return [];
    const cost = (turnCosts[wordOf(stop.value)! - 1] = costOf(statements));
    const code = new Code();
    code.when(operate('less', code.get(workLeft), cost), () => code.add(stop));
    code.set(workLeft, operate('subtract', code.get(workLeft), cost));
    return code.body;
  }

  function metered(statement: Statement): Statement {
    if (!('body' in statement)) return statement;
    const body = statement.body.map(metered);
    if (statement.kind === 'loop') body.unshift(...paymentFor(statement.body));
    if (statement.kind !== 'if') return { ...statement, body };
    return { ...statement, body, otherwise: statement.otherwise.map(metered) };
  }

  const kernel = compileKernel(files, name, (job) => [
    { kind: 'declare', variable: workLeft, value: constant(MOST_WORK_IN_A_JOB) },
    ...job.map(metered),
  ]);
  return { ...kernel, turnCosts };
}
