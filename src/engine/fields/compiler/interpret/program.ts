// Lays a kernel's lowered form out as a row of instructions on registers, which can be stopped
// anywhere and taken up again. Each operation is done by the compiler's own rule for folding it.
import type { ShaderSource } from '../../kernels/shader-source.ts';
import { check } from '../check/check.ts';
import type { CheckedKernel } from '../check/tree.ts';
import type { Body, Label, Statement, Variable } from '../ir/code.ts';
import { type Primitive, type PrimitiveName, PRIMITIVES } from '../ir/primitives.ts';
import type { Value } from '../ir/value.ts';
import { lower, type LoweredKernel } from '../lower/lower.ts';
import { type Site, Sites } from '../lower/sites.ts';

/** All have the same members, which keeps the interpreter's loop quick. */
export interface Instruction {
  readonly kind:
    | 'operate'
    | 'copy'
    | 'load'
    | 'store'
    | 'atomic'
    | 'jump'
    | 'jumpUnless'
    | 'note'
    | 'stop'
    | 'barrier';
  /** The register that it sets, or the instruction that it jumps to. */
  target: number;
  /** The registers that it reads. An address comes first. */
  readonly first: number;
  readonly second: number;
  readonly third: number;
  readonly operator: PrimitiveName | undefined;
  readonly fold: Primitive['fold'] | undefined;
  readonly site: Site;
}

export interface Program {
  readonly source: ShaderSource;
  readonly checked: CheckedKernel;
  readonly lowered: LoweredKernel;
  /** Each phase ends with a `barrier`, the last too. */
  readonly instructions: readonly Instruction[];
  /** As an invocation starts with them: the constants, and zeros. */
  readonly registers: Uint32Array;
  /** A constant is known by its word. */
  readonly registerOf: ReadonlyMap<Value | Variable | number, number>;
}

class Assembler {
  readonly instructions: Instruction[] = [];
  readonly registerOf = new Map<Value | Variable | number, number>();
  readonly #sites: readonly Site[];
  readonly #breaks = new Map<Label, Instruction[]>();
  /** For each open list of statements, the values that it has worked out. */
  readonly #ready: Set<Value>[] = [];
  #site: Site;

  constructor(sites: readonly Site[]) {
    this.#sites = sites;
    this.#site = sites[0]!;
  }

  register(holder: Value | Variable | number): number {
    if (!this.registerOf.has(holder)) this.registerOf.set(holder, this.registerOf.size);
    return this.registerOf.get(holder)!;
  }

  add(
    kind: Instruction['kind'],
    target = 0,
    [first = 0, second = 0, third = 0]: readonly number[] = [],
    operator?: PrimitiveName,
  ): Instruction {
    const fold = operator && PRIMITIVES[operator].fold;
    const instruction = { kind, target, first, second, third, operator, fold, site: this.#site };
    this.instructions.push(instruction);
    return instruction;
  }

  body(body: Body): void {
    this.#ready.push(new Set());
    for (const statement of body) this.#statement(statement);
    this.#ready.pop();
  }

  /** Gives the register that then holds it. */
  #workOut(value: Value): number {
    const { kind, key, operands } = value;
    if (kind === 'constant') return this.register(key);
    const target = this.register(value);
    if (kind === 'result' || this.#ready.some((values) => values.has(value))) return target;
    const sources = operands.map((operand) => this.#workOut(operand));
    if (kind === 'read') this.add('load', target, sources);
    else this.add('operate', target, sources, kind as PrimitiveName);
    this.#ready.at(-1)!.add(value);
    return target;
  }

  #land(jumps: readonly Instruction[]): void {
    for (const jump of jumps) jump.target = this.instructions.length;
  }

  #statement(statement: Statement): unknown {
    const sources = (...values: Value[]): number[] => values.map((value) => this.#workOut(value));
    switch (statement.kind) {
      case 'note':
        this.#site = this.#sites[statement.site]!;
        return this.add('note');
      case 'get':
        return this.add('copy', this.register(statement.result), [
          this.register(statement.variable),
        ]);
      case 'declare':
      case 'set':
        return this.add('copy', this.register(statement.variable), sources(statement.value));
      case 'load':
        return this.add('load', this.register(statement.result), sources(statement.address));
      case 'store':
        return this.add('store', 0, sources(statement.address, statement.value));
      case 'atomic':
        return this.add(
          'atomic',
          0,
          sources(statement.address, statement.value),
          statement.operator,
        );
      case 'if': {
        const toOtherwise = this.add('jumpUnless', 0, sources(statement.condition));
        this.body(statement.body);
        const toEnd = this.add('jump');
        this.#land([toOtherwise]);
        this.body(statement.otherwise);
        return this.#land([toEnd]);
      }
      case 'block':
        this.#breaks.set(statement.label, []);
        this.body(statement.body);
        return this.#land(this.#breaks.get(statement.label)!);
      case 'loop': {
        const start = this.instructions.length;
        this.body(statement.body);
        return this.add('jump', start);
      }
      case 'break':
        return this.#breaks.get(statement.label)!.push(this.add('jump'));
      case 'stop':
        return this.add('stop', 0, sources(statement.value));
    }
  }
}

/** Throws a ShaderError as compiling does. */
export function programOf(source: ShaderSource): Program {
  const checked = check(source);
  const sites = new Sites();
  const lowered = lower(checked, sites);
  const assembler = new Assembler(sites.all);
  for (const phase of lowered.phases) {
    assembler.body(phase);
    assembler.add('barrier');
  }
  for (const input of [lowered.x, lowered.y, ...lowered.parameters]) assembler.register(input);
  const { instructions, registerOf } = assembler;
  const registers = Uint32Array.from(registerOf.keys(), (key) =>
    typeof key === 'number' ? key : 0,
  );
  return { source, checked, lowered, instructions, registers, registerOf };
}
