// Statements put the effects in order, in WebAssembly's own structured control flow. The same
// forms describe one invocation after lowering, and the whole kernel after vectorising.
import { bitsUpTo } from './bits.ts';
import { operate } from './operate.ts';
import { ALL_ONES, type PrimitiveName } from './primitives.ts';
import { result, type Value, wordOf, ZERO } from './value.ts';

export interface Variable {
  readonly wide: boolean;
  /** Those that can be set in any value that it is given. */
  readonly bits: number;
  /** If it is never read, nothing need be kept in it. */
  isRead: boolean;
}

/** Names the end of a block. */
export interface Label {
  breaks: number;
}

export type Statement =
  | { readonly kind: 'get'; readonly result: Value; readonly variable: Variable }
  /** A variable lives from its `declare` to the end of the list that holds it. */
  | { readonly kind: 'declare' | 'set'; readonly variable: Variable; readonly value: Value }
  /** A wide load or store is of four words in a row. */
  | { readonly kind: 'load'; readonly result: Value; readonly address: Value }
  | { readonly kind: 'store'; readonly address: Value; readonly value: Value }
  | {
      readonly kind: 'atomic';
      readonly address: Value;
      readonly value: Value;
      readonly operator: PrimitiveName;
    }
  | {
      readonly kind: 'if';
      readonly condition: Value;
      readonly body: Body;
      readonly otherwise: Body;
    }
  | { readonly kind: 'block'; readonly label: Label; readonly body: Body }
  /** Goes round until something breaks out of it. */
  | { readonly kind: 'loop'; readonly body: Body }
  | { readonly kind: 'break'; readonly label: Label }
  /** Ends the whole kernel, with a number that says why. */
  | { readonly kind: 'stop'; readonly value: Value }
  /** Only in code lowered for the interpreter: what follows was written at the site of this number. */
  | { readonly kind: 'note'; readonly site: number };

export type Body = readonly Statement[];

/** Each statement, and those inside it. */
export function allStatements(body: Body): Statement[] {
  return body.flatMap((statement) => [
    statement,
    ...('body' in statement ? allStatements(statement.body) : []),
    ...('otherwise' in statement ? allStatements(statement.otherwise) : []),
  ]);
}

/** Writes statements in order. Where it knows what a variable holds, it gives that and not a `get`. */
export class Code {
  #body: Statement[] = [];
  #known = new Map<Variable, Value>();

  get body(): Body {
    return this.#body;
  }

  get #isUnreachable(): boolean {
    return this.#body.at(-1)?.kind === 'break';
  }

  add(statement: Statement): void {
    if (this.#isUnreachable) return;
    this.#body.push(statement);
    if (statement.kind === 'break') statement.label.breaks++;
  }

  /** It does not learn from them what any variable holds. */
  addAll(body: Body): void {
    for (const statement of body) this.#body.push(statement);
  }

  declare(value: Value, wide = false, bits = ALL_ONES): Variable {
    const variable = { wide, bits, isRead: false };
    this.add({ kind: 'declare', variable, value });
    this.#known.set(variable, value);
    return variable;
  }

  set(variable: Variable, value: Value): void {
    if (this.#isUnreachable) return;
    this.add({ kind: 'set', variable, value });
    this.#known.set(variable, value);
  }

  get(variable: Variable): Value {
    if (this.#isUnreachable) return ZERO;
    if (!this.#known.has(variable)) {
      const held = result(variable.bits, variable.wide);
      variable.isRead = true;
      this.add({ kind: 'get', result: held, variable });
      this.#known.set(variable, held);
    }
    return this.#known.get(variable)!;
  }

  load(address: Value, wide = false): Value {
    const loaded = result(ALL_ONES, wide);
    this.add({ kind: 'load', result: loaded, address });
    return loaded;
  }

  store(address: Value, value: Value): void {
    this.add({ kind: 'store', address, value });
  }

  breakTo(label: Label): void {
    this.add({ kind: 'break', label });
  }

  when(condition: Value, write: () => void, writeOtherwise = (): void => {}): void {
    if (this.#isUnreachable) return;
    if (condition.kind === 'constant') return wordOf(condition) === 0 ? writeOtherwise() : write();
    const [body, otherwise] = [this.#nested(write), this.#nested(writeOtherwise)];
    if (body.length + otherwise.length > 0)
      this.#addNesting({ kind: 'if', condition, body, otherwise });
    if (otherwise.at(-1)?.kind === 'break') this.#noteBound(condition);
  }

  loop(write: () => void): void {
    // The second time round, any variable may hold something else.
    this.#addNesting({ kind: 'loop', body: this.#nested(write, new Map()) });
  }

  /** One that nothing leaves early is no block at all, so a plain function leaves no trace. */
  block(write: (label: Label) => void): void {
    const label = { breaks: 0 };
    const known = new Map(this.#known);
    const body = this.#nested(() => write(label), known);
    const last = body.at(-1);
    if (last?.kind === 'break' && last.label === label) {
      body.pop();
      label.breaks--;
    }
    if (label.breaks > 0) return this.#addNesting({ kind: 'block', label, body });
    if (this.#isUnreachable) return;
    this.addAll(body);
    for (const each of body) if (each.kind === 'declare') known.delete(each.variable);
    this.#known.clear();
    for (const [variable, value] of known) this.#known.set(variable, value);
  }

  /** Past the test of `for (…; i < 16u; …)`, `i` has four bits, which may save a range check. */
  #noteBound({ kind, operands: [value, limit] }: Value): void {
    const end = wordOf(limit);
    if (kind !== 'less' || !end) return;
    for (const [variable, held] of this.#known) {
      if (held === value) this.#known.set(variable, operate('and', held, bitsUpTo(end - 1)));
    }
  }

  #nested(write: () => void, known = new Map(this.#known)): Statement[] {
    const outer = [this.#body, this.#known] as const;
    const body: Statement[] = [];
    [this.#body, this.#known] = [body, known];
    write();
    [this.#body, this.#known] = outer;
    return body;
  }

  #addNesting(statement: Statement): void {
    this.add(statement);
    for (const inner of allStatements([statement])) {
      if (inner.kind === 'set') this.#known.delete(inner.variable);
    }
  }
}
