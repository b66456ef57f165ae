// Writes the code of one invocation, with every call inlined and every value a single word.
import { ShaderError, type SourceLine } from '../../kernels/shader-source.ts';
import type { Call, Declaration, Expression, Line, Loop, Step, Steps } from '../check/tree.ts';
import { Code, type Label } from '../ir/code.ts';
import { not, operate } from '../ir/operate.ts';
import { constant, type Value, ZERO } from '../ir/value.ts';
import {
  elementOf,
  holding,
  inVariables,
  partOf,
  type Place,
  readPlace,
  writePlace,
} from './places.ts';
import type { Sites } from './sites.ts';
import type { Textures } from './textures.ts';

/** Over four times the ticks in the longest cook. A loop that goes on is taken never to end. */
const MOST_TURNS = 1 << 20;
/** Over all expressions, with every call inlined. It bounds the time that compiling takes. */
const MOST_WORDS = 50_000;

/** Where each kind of jump goes. */
interface Exits {
  readonly return: Label;
  readonly returned: Place;
  readonly break?: Label;
  readonly continue?: Label;
}

function zeros(words: number): Value[] {
  return Array<Value>(words).fill(ZERO);
}

function holdsCall(expression: Expression): boolean {
  if ('operands' in expression)
    return expression.kind === 'call' || expression.operands.some(holdsCall);
  if ('left' in expression) return holdsCall(expression.left) || holdsCall(expression.right);
  if ('index' in expression && holdsCall(expression.index)) return true;
  return 'whole' in expression && holdsCall(expression.whole);
}

export class Invocation {
  /** A kernel that stops gives the number of its endless loop in this list, from 1. */
  readonly loops: SourceLine[] = [];
  readonly #places: Map<Declaration, Place>;
  readonly #textures: Textures;
  readonly #origin: SourceLine;
  readonly #sites: Sites | undefined;
  #code = new Code();
  #wordsLowered = 0;

  constructor(
    places: Map<Declaration, Place>,
    textures: Textures,
    origin: SourceLine,
    sites?: Sites,
  ) {
    this.#origin = origin;
    this.#sites = sites;
    this.#places = places;
    this.#textures = textures;
  }

  /** What a phase declares is still there for the next. */
  phase(steps: Steps): Code {
    this.#code = new Code();
    this.#code.block((end) => this.#steps(steps, { return: end, returned: [] }));
    return this.#code;
  }

  /** Of a constant, which needs no code. */
  wordsOf(expression: Expression): number[] {
    return this.#words(expression).map(({ key }) => key);
  }

  #words(expression: Expression): Value[] {
    return readPlace(this.#code, this.#place(expression), expression.type.words);
  }

  #word(expression: Expression): Value {
    return this.#words(expression)[0]!;
  }

  #allWords(operands: readonly Expression[]): Value[] {
    return operands.flatMap((operand) => this.#words(operand));
  }

  /** A pointer keeps its place. Anything else is copied as it is now. */
  #bound({ type }: Declaration, value: Expression): Place {
    return type.kind === 'pointer' ? this.#place(value) : holding(this.#words(value));
  }

  #declare(values: readonly Value[]): Place {
    return inVariables(values.map((value) => this.#code.declare(value)));
  }

  #place(expression: Expression): Place {
    const place = this.#find(expression);
    this.#wordsLowered += 'address' in place ? 1 : Math.max(expression.type.words, 1);
    if (this.#wordsLowered <= MOST_WORDS) return place;
    throw new ShaderError(
      this.#origin,
      `with its calls inlined, this kernel's expressions come to over ${MOST_WORDS} words`,
    );
  }

  #find(expression: Expression): Place {
    switch (expression.kind) {
      case 'name':
        return this.#places.get(expression.declaration)!;
      case 'part':
        return partOf(this.#place(expression.whole), expression.offset);
      case 'index': {
        const { whole, index, count, stride } = expression;
        return elementOf(this.#place(whole), this.#word(index), count, stride);
      }
      default:
        return holding(this.#compute(expression));
    }
  }

  #compute(expression: Expression): Value[] {
    const code = this.#code;
    switch (expression.kind) {
      case 'word':
        return [constant(expression.word)];
      case 'join':
        return expression.operands.length > 0
          ? this.#allWords(expression.operands)
          : zeros(expression.type.words);
      case 'swizzle': {
        const words = this.#words(expression.whole);
        return expression.components.map((at) => words[at]!);
      }
      case 'each': {
        const operands = expression.operands.map((operand) => this.#words(operand));
        return Array.from({ length: expression.type.words }, (_, at) =>
          expression.meaning(...operands.map((words) => words[at] ?? words[0]!)),
        );
      }
      case '&&':
      case '||':
        return [this.#shortCircuit(expression.kind === '&&', expression.left, expression.right)];
      case 'call':
        return this.#call(expression);
      case 'loadField':
        return [
          this.#textures.loadField(code, this.#allWords(expression.operands)),
          ZERO,
          ZERO,
          constant(1),
        ];
      case 'storeField':
      case 'storeDisplay':
        this.#textures[expression.kind](code, this.#allWords(expression.operands));
        return [];
      case 'atomic': {
        const { address } = this.#place(expression.target) as { address: Value };
        const [value, operator] = [this.#word(expression.value), expression.operator];
        code.add(
          operator
            ? { kind: 'atomic', address, value, operator }
            : { kind: 'store', address, value },
        );
        return [];
      }
      default:
        throw new Error(`the checker let through an expression of kind ${expression.kind}`);
    }
  }

  #shortCircuit(isAnd: boolean, left: Expression, right: Expression): Value {
    const code = this.#code;
    const first = this.#word(left);
    // No read can trap, so only a call needs a branch round it. But a needless read would seem to race.
    if (!this.#sites && !holdsCall(right))
      return operate(isAnd ? 'and' : 'or', first, this.#word(right));
    const truth = code.declare(first);
    code.when(isAnd ? first : not(first), () => code.set(truth, this.#word(right)));
    return code.get(truth);
  }

  /** Nothing is recursive, so a declaration has one place at a time. */
  #call(call: Call): Value[] {
    const { parameters, returns, phases } = call.callee;
    const given = parameters.map((parameter, at) => this.#bound(parameter, call.operands[at]!));
    parameters.forEach((parameter, at) => this.#places.set(parameter, given[at]!));
    const returned = this.#declare(zeros(returns.words));
    this.#sites?.enter(call);
    this.#code.block((end) => this.#steps(phases[0]!, { return: end, returned }));
    this.#sites?.leave(this.#code, returned);
    return readPlace(this.#code, returned, returns.words);
  }

  #reach({ origin, locals }: Line): void {
    this.#sites?.reach(
      this.#code,
      origin,
      locals.map((declaration) => ({ declaration, place: this.#places.get(declaration)! })),
    );
  }

  #steps(steps: Steps, exits: Exits): void {
    for (const step of steps) this.#step(step, exits);
  }

  #step(step: Step, exits: Exits): void {
    const code = this.#code;
    switch (step.kind) {
      case 'line':
        return this.#reach(step);
      case 'let':
        return void this.#places.set(step.declaration, this.#bound(step.declaration, step.value));
      case 'var':
        return void this.#places.set(step.declaration, this.#declare(this.#words(step.value)));
      case 'assign':
        return writePlace(code, this.#place(step.target), this.#words(step.value));
      case 'evaluate':
        return void this.#place(step.value);
      case 'if':
        return code.when(
          this.#word(step.condition),
          () => this.#steps(step.body, exits),
          () => this.#steps(step.otherwise, exits),
        );
      case 'loop':
        return code.block((end) => this.#loop(step, { ...exits, break: end }));
      case 'return':
        if (step.value) writePlace(code, exits.returned, this.#words(step.value));
        return code.breakTo(exits.return);
      default:
        return code.breakTo(exits[step.kind]!);
    }
  }

  /** Its counter is declared inside the block that ends it, which lets lanes leave without disturbing it. */
  #loop({ origin, before, head, body, continuing }: Loop, exits: Exits): void {
    const code = this.#code;
    const stop = { kind: 'stop', value: constant(this.loops.push(origin)) } as const;
    const turnsLeft = code.declare(constant(MOST_TURNS));
    this.#steps(before, exits);
    code.loop(() => {
      this.#steps(head, exits);
      code.block((end) => this.#steps(body, { ...exits, continue: end }));
      this.#steps(continuing, exits);
      code.when(operate('equal', code.get(turnsLeft), 0), () => code.add(stop));
      code.set(turnsLeft, operate('subtract', code.get(turnsLeft), 1));
    });
  }
}
