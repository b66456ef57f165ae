// Works out the number format of every name. WGSL calls them all u32, so this starts from what the
// comments state and what the fields hold, and follows the binary point through the arithmetic.
import type {
  Call,
  CheckedKernel,
  Declaration,
  Definition,
  Expression,
  Routine,
  Steps,
} from '../../engine/fields/compiler/check/tree.ts';
import { scalarOf, type Type } from '../../engine/fields/compiler/check/types.ts';
import type { FieldName } from '../../engine/fields/layout.ts';
import type { Comments } from './comments.ts';
import { fieldNamed, formatOfField } from './layout-names.ts';
import { NUMBER_FORMATS, type NumberFormat } from './number-formats.ts';
import {
  alike,
  applied,
  heldType,
  scaleIn,
  type Scales,
  statedScales,
  UNKNOWN,
  WHOLE,
} from './scales.ts';

/** What is learnt late in one pass is known from the start of the next. */
const PASSES = 3;
/** Far more than a kernel that compiles has. Past it, a draft's names are left with no format. */
const MOST_WORDS_VISITED = 2_000_000;

/** A function as one call finds it: `scale` gives an amount here, and a reading there. */
export interface Frame {
  readonly routine: Routine;
  readonly names: Map<Declaration, Scales>;
  readonly calls: Map<Call, Frame>;
  returned: Scales;
}

export class Inference {
  readonly frames: Frame[] = [];
  readonly main: Frame;
  readonly globals: ReadonlyMap<Declaration, Scales>;
  readonly #comments: Comments;
  /** By the constant's value, or the variable's declaration. */
  readonly #definitions = new Map<Expression | Declaration, Definition>();
  #wordsVisited = 0;

  constructor({ main, globals, names }: CheckedKernel, comments: Comments) {
    this.#comments = comments;
    const routines: Routine[] = [];
    for (const definition of names.definitions) {
      const entity = definition.entity();
      if ('routine' in entity) routines.push(entity.routine);
      if (!('value' in entity)) continue;
      const key = entity.value.kind === 'name' ? entity.value.declaration : entity.value;
      if (!this.#definitions.has(key)) this.#definitions.set(key, definition);
    }
    this.globals = new Map(globals.map((global) => [global, this.#declared(global)]));
    this.main = this.#alone(main);
    for (const routine of routines) {
      if (!this.frames.some((frame) => frame.routine === routine)) this.#alone(routine);
    }
  }

  ofConstant(value: Expression): Scales {
    return this.#scalesOf(value, this.main);
  }

  #stated(type: Type, format?: NumberFormat): Scales {
    return statedScales(this.#comments, type, format);
  }

  #formatOf(named: Expression | Declaration): NumberFormat | undefined {
    const definition = this.#definitions.get(named);
    return definition && this.#comments.on(definition.origin).format;
  }

  #declared(declaration: Declaration): Scales {
    return this.#stated(heldType(declaration.type), this.#formatOf(declaration));
  }

  #newFrame(routine: Routine): Frame {
    this.frames.push({ routine, names: new Map(), calls: new Map(), returned: [] });
    return this.frames.at(-1)!;
  }

  /** With no caller, a parameter is what its name says, or what its uses show. */
  #alone(routine: Routine): Frame {
    const frame = this.#newFrame(routine);
    for (const parameter of routine.parameters) {
      const format = NUMBER_FORMATS.find((name) => name === parameter.name);
      frame.names.set(parameter, this.#stated(heldType(parameter.type), format));
    }
    for (let pass = 0; pass < PASSES; pass++) this.#follow(routine.phases.flat(), frame);
    return frame;
  }

  #give(targets: Scales, given: Scales): void {
    targets.forEach((target, at) => alike(target, given[at] ?? UNKNOWN));
  }

  #follow(steps: Steps, frame: Frame): void {
    for (const step of steps) {
      if (step.kind === 'loop') {
        this.#follow([...step.before, ...step.head, ...step.body, ...step.continuing], frame);
      } else if (step.kind === 'if') {
        this.#scalesOf(step.condition, frame);
        this.#follow([...step.body, ...step.otherwise], frame);
      }
      if (!('value' in step) || !step.value) continue;
      const given = this.#scalesOf(step.value, frame);
      if (step.kind === 'assign') this.#give(this.#scalesOf(step.target, frame), given);
      if (step.kind === 'return') {
        frame.returned = given.map((scale, at) => alike(scale, frame.returned[at] ?? scale));
      }
      if (!('declaration' in step)) continue;
      const { declaration } = step;
      if (step.kind === 'let' && !this.#formatOf(declaration)) {
        frame.names.set(declaration, given);
      } else {
        if (!frame.names.has(declaration))
          frame.names.set(declaration, this.#declared(declaration));
        this.#give(frame.names.get(declaration)!, given);
      }
    }
  }

  #call(call: Call, frame: Frame): Scales {
    const { callee, operands } = call;
    if (!frame.calls.has(call)) frame.calls.set(call, this.#newFrame(callee));
    const inner = frame.calls.get(call)!;
    callee.parameters.forEach((parameter, at) => {
      inner.names.set(parameter, this.#scalesOf(operands[at]!, frame));
    });
    inner.returned = [];
    this.#follow(callee.phases[0]!, inner);
    return inner.returned;
  }

  #scalesOf(expression: Expression, frame: Frame): Scales {
    const { words } = heldType(expression.type);
    this.#wordsVisited += words + 1;
    const found = this.#wordsVisited > MOST_WORDS_VISITED ? [] : this.#find(expression, frame);
    return Array.from({ length: words }, (_, at) => found[at] ?? UNKNOWN);
  }

  #find(expression: Expression, frame: Frame): Scales {
    const of = (inner: Expression): Scales => this.#scalesOf(inner, frame);
    const format = this.#formatOf(expression);
    if (format) return this.#stated(expression.type, format);
    switch (expression.kind) {
      case 'word':
        return expression.folded
          ? of(expression.folded)
          : [{ bits: 0, isZero: expression.word === 0, field: this.#fieldOf(expression) }];
      case 'abstract':
        return [WHOLE];
      case 'name':
        return frame.names.get(expression.declaration) ?? this.globals.get(expression.declaration)!;
      case 'part':
        return of(expression.whole).slice(expression.offset);
      case 'index': {
        const { index, whole, count, stride } = expression;
        of(index);
        return of(whole).slice(index.kind === 'word' && count > 0 ? index.word * stride : 0);
      }
      case 'swizzle': {
        const whole = of(expression.whole);
        return expression.components.map((at) => whole[at]!);
      }
      case 'join': {
        const given = expression.operands.flatMap(of);
        const stated = this.#stated(expression.type);
        return stated.map((scale, at) => (scale.isOpen ? (given[at] ?? WHOLE) : scale));
      }
      case 'each': {
        const operands = expression.operands.map(of);
        const results = Array.from({ length: expression.type.words }, (_, at) =>
          applied(
            expression,
            operands.map((scales) => scales[at] ?? scales[0]!),
          ),
        );
        return scalarOf(expression.type) === 'bool' ? results.map(() => WHOLE) : results;
      }
      case 'call':
        return this.#call(expression, frame);
      case 'atomic':
        this.#give(of(expression.target), of(expression.value));
        return [];
      case '&&':
      case '||':
        return [...of(expression.left), ...of(expression.right)];
      default: {
        const [, layer, stored] = expression.operands.map(of);
        const held = scaleIn(formatOfField(layer![0]!.field));
        if (stored) alike(held, stored[0]!);
        return [held];
      }
    }
  }

  #fieldOf(value: Expression): FieldName | undefined {
    const definition = this.#definitions.get(value);
    return definition && fieldNamed(definition);
  }
}
