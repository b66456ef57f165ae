// At a barrier every invocation finishes one phase before any starts the next. So what an
// invocation holds across one waits in memory, in a row with a word for each.
import { WAITING, WAITING_ROW_BYTES, WAITING_ROWS, WORD_BYTES } from '../../kernels/memory-map.ts';
import { ShaderError, type SourceLine } from '../../kernels/shader-source.ts';
import { allStatements, type Body, type Statement, type Variable } from '../ir/code.ts';
import { operate, sum } from '../ir/operate.ts';
import { result, type Value } from '../ir/value.ts';

/** A variable, or the result of a statement. Any other value is simply worked out again. */
type Held = Variable | Value;

function madeIn(phase: Body): Held[] {
  return phase.flatMap((statement): Held[] => {
    if (statement.kind === 'declare') return [statement.variable];
    return 'result' in statement ? [statement.result] : [];
  });
}

function usedIn(phase: Body): Set<Held> {
  const used = new Set<Held>();
  for (const statement of allStatements(phase)) {
    if ('variable' in statement) used.add(statement.variable);
    if ('value' in statement) used.add(statement.value);
    if ('address' in statement) used.add(statement.address);
    if ('condition' in statement) used.add(statement.condition);
  }
  for (const held of used) {
    for (const operand of 'operands' in held ? held.operands : []) used.add(operand);
  }
  return used;
}

function saving(held: Held, address: Value): Statement[] {
  if ('operands' in held) return [{ kind: 'store', address, value: held }];
  const value = result();
  held.isRead = true;
  return [{ kind: 'get', result: value, variable: held }, ...saving(value, address)];
}

function restoring(held: Held, address: Value): Statement[] {
  if ('operands' in held) return [{ kind: 'load', result: held, address }];
  const value = result();
  return [...restoring(value, address), { kind: 'declare', variable: held, value }];
}

/** Makes each phase stand alone. `localIndex` numbers the invocations of a workgroup. */
export function acrossBarriers(
  phases: readonly Body[],
  localIndex: Value,
  origin: SourceLine,
): Body[] {
  const used = phases.map(usedIn);
  const waiting = phases.flatMap((phase, made) =>
    madeIn(phase)
      .map((held) => ({ held, made, lastUsed: used.findLastIndex((all) => all.has(held)) }))
      .filter(({ lastUsed }) => lastUsed > made),
  );
  if (waiting.length > WAITING_ROWS) {
    throw new ShaderError(origin, `no more than ${WAITING_ROWS} words can be held across barriers`);
  }
  return phases.map((phase, at) => {
    const [before, after]: [Statement[], Statement[]] = [[], []];
    waiting.forEach(({ held, made, lastUsed }, row) => {
      const address = sum(
        operate('multiply', localIndex, WORD_BYTES),
        WAITING + row * WAITING_ROW_BYTES,
      );
      if (at < made || (at > made && !used[at]!.has(held))) return;
      if (at > made) before.push(...restoring(held, address));
      if (at < lastUsed) after.push(...saving(held, address));
    });
    return [...before, ...phase, ...after];
  });
}
