// The last pass: gives each value its place among the statements, and writes the module.
//
// A value is worked out where it is first needed, or before the outermost loop that cannot change
// it, and is kept in a local if it is needed again. One that nothing needs is never written.
import type { Body, Label, Statement, Variable } from '../ir/code.ts';
import { splat } from '../ir/operate.ts';
import { type Value, ZERO } from '../ir/value.ts';
import { I32, moduleOf, OPCODES, unsigned, V128 } from './binary.ts';
import { access, asFlag, type Instructions, instructionsFor } from './instructions.ts';

/** Follows a value's instructions. It stays empty unless the value turns out to be needed again. */
interface Keeping {
  local: number | undefined;
}

/** A list of statements, as far as it has been written. */
interface Region {
  readonly outer: Region | undefined;
  /** The region round each open loop, outermost first. It ends, for now, just before that loop. */
  readonly beforeLoops: readonly Region[];
  /** What a branch can name, outermost first. */
  readonly targets: readonly (Label | undefined)[];
  readonly code: (number | Keeping)[];
  readonly kept: Map<Value | string, Keeping>;
}

/** Wide constants are made afresh wherever they are asked for, so they are known by their words. */
function identityOf(value: Value): Value | string {
  const isLiteral =
    value.kind !== 'result' && value.operands.every(({ kind }) => kind === 'constant');
  return isLiteral
    ? `${value.kind}${value.wide}${value.operands.map(({ key }) => key).join()}`
    : value;
}

function inside(outer: Region, target?: Label, isLoop = false): Region {
  const beforeLoops = isLoop ? [...outer.beforeLoops, outer] : outer.beforeLoops;
  return { outer, beforeLoops, targets: [...outer.targets, target], code: [], kept: new Map() };
}

function keptIn(region: Region | undefined, identity: Value | string): Keeping | undefined {
  return region && (region.kept.get(identity) ?? keptIn(region.outer, identity));
}

class Emitter {
  readonly types: number[] = [];
  readonly #locals = new Map<Value | Variable, number>();
  /** How many loops lie round the statement that a value last depends on. */
  readonly #depths = new Map<Value, number>();

  constructor(parameters: readonly Value[]) {
    for (const parameter of parameters) this.#localOf(parameter);
  }

  body(region: Region, body: Body): Region['code'] {
    for (const statement of body) this.#statement(region, statement);
    return region.code;
  }

  write(region: Region, instructions: Instructions): void {
    for (const each of instructions) {
      if (typeof each === 'number') region.code.push(each);
      else this.#push(region, each);
    }
  }

  #newLocal(wide: boolean): number {
    return this.types.push(wide ? V128 : I32) - 1;
  }

  #localOf(holder: Value | Variable): number[] {
    if (!this.#locals.has(holder)) this.#locals.set(holder, this.#newLocal(holder.wide));
    return unsigned(this.#locals.get(holder)!);
  }

  #depthOf(value: Value): number {
    if (!this.#depths.has(value)) {
      this.#depths.set(
        value,
        Math.max(0, ...value.operands.map((operand) => this.#depthOf(operand))),
      );
    }
    return this.#depths.get(value)!;
  }

  #push(region: Region, value: Value): void {
    if (value.kind === 'constant') return this.write(region, instructionsFor(value));
    if (value.kind === 'result')
      return this.write(region, [OPCODES.localGet, ...this.#localOf(value)]);
    const identity = identityOf(value);
    let keeping = keptIn(region, identity);
    if (!keeping) {
      const home = region.beforeLoops[this.#depthOf(value)] ?? region;
      this.write(home, instructionsFor(value));
      home.kept.set(identity, (keeping = { local: undefined }));
      if (home === region) return void region.code.push(keeping);
      home.code.push(OPCODES.localSet, ...unsigned((keeping.local = this.#newLocal(value.wide))));
    }
    region.code.push(OPCODES.localGet, ...unsigned((keeping.local ??= this.#newLocal(value.wide))));
  }

  #define(region: Region, result: Value, instructions: Instructions): void {
    this.#depths.set(result, region.beforeLoops.length);
    this.write(region, [...instructions, OPCODES.localSet, ...this.#localOf(result)]);
  }

  /** The inner code is written first, as that may add to what goes before it. */
  #nest(region: Region, opening: Instructions, inner: Region['code']): void {
    this.write(region, [...opening, OPCODES.noResult]);
    for (const each of inner) region.code.push(each);
    region.code.push(OPCODES.end);
  }

  #statement(region: Region, statement: Statement): void {
    switch (statement.kind) {
      case 'get':
        return this.#define(region, statement.result, [
          OPCODES.localGet,
          ...this.#localOf(statement.variable),
        ]);
      case 'declare':
      case 'set': {
        const { variable, value } = statement;
        if (!variable.isRead) return undefined;
        return this.write(region, [
          variable.wide ? splat(value) : value,
          OPCODES.localSet,
          ...this.#localOf(variable),
        ]);
      }
      case 'load':
        return this.#define(
          region,
          statement.result,
          access(statement.address, statement.result.wide),
        );
      case 'store':
        return this.write(region, access(statement.address, statement.value.wide, statement.value));
      case 'if': {
        const { condition, body, otherwise } = statement;
        this.write(region, asFlag(condition) ?? [condition]);
        const second =
          otherwise.length > 0 ? [OPCODES.else, ...this.body(inside(region), otherwise)] : [];
        return this.#nest(region, [OPCODES.if], [...this.body(inside(region), body), ...second]);
      }
      case 'block':
        return this.#nest(
          region,
          [OPCODES.block],
          this.body(inside(region, statement.label), statement.body),
        );
      case 'loop':
        return this.#nest(
          region,
          [OPCODES.loop],
          [...this.body(inside(region, undefined, true), statement.body), OPCODES.br, 0],
        );
      case 'break':
        return this.write(region, [
          OPCODES.br,
          ...unsigned(region.targets.toReversed().indexOf(statement.label)),
        ]);
      case 'stop':
        return this.write(region, [statement.value, OPCODES.return]);
      case 'atomic':
        throw new Error('an atomic was left unvectorised');
    }
  }
}

/** The module's function gives 0, or the value of the `stop` that ended it. */
export function emit(
  name: string,
  body: Body,
  parameters: readonly Value[],
): Uint8Array<ArrayBuffer> {
  const emitter = new Emitter(parameters);
  const whole: Region = {
    outer: undefined,
    beforeLoops: [],
    targets: [],
    code: [],
    kept: new Map(),
  };
  const code = emitter.body(whole, [...body, { kind: 'stop', value: ZERO }]).flatMap((each) => {
    if (typeof each === 'number') return each;
    return each.local === undefined ? [] : [OPCODES.localTee, ...unsigned(each.local)];
  });
  return moduleOf(name, parameters.length, emitter.types.slice(parameters.length), code);
}
