// Rewrites one invocation's code for four at once. A branch that the lanes may take differently
// becomes a mask, and code runs only while some lane of its mask is true.
//
// It begins by hoping that every variable keeps the spread it starts with and that lanes leave every
// block together. Whatever proves otherwise is noted, and the code is written again until nothing does.
import { bitsUpTo } from '../ir/bits.ts';
import {
  allStatements,
  type Body,
  Code,
  type Label,
  type Statement,
  type Variable,
} from '../ir/code.ts';
import { anyLane, not, operate, read } from '../ir/operate.ts';
import { ALL_ONES, type PrimitiveName, trailingZeros } from '../ir/primitives.ts';
import { type Value, ZERO } from '../ir/value.ts';
import { loadLanes, storeLanes } from './memory.ts';
import { asSpread, inLanes, isUniform, operateOnSpreads, type Spread } from './spread.ts';

/** What all of a variable's values have in common: their step, and their bases' trailing zeros. */
type Form = { readonly step: number; readonly zeros: number } | 'wide';

interface Findings {
  readonly forms: Map<Variable, Form>;
  /** The blocks that some lanes leave before others. */
  readonly parted: Set<Label>;
  areNew: boolean;
}

interface Context {
  readonly mask: Value;
  /** How many branches and blocks round here have idle lanes that will come back. */
  readonly depth: number;
}

function formOf({ base, step }: Spread): Form {
  return base.wide ? 'wide' : { step, zeros: trailingZeros(base.bits) };
}

function covers(form: Form, other: Form): boolean {
  return (
    form === 'wide' || (other !== 'wide' && other.step === form.step && other.zeros >= form.zeros)
  );
}

class Rewriter {
  readonly code = new Code();
  readonly #findings: Findings;
  readonly #spreads: Map<Value, Spread>;
  readonly #variables = new Map<
    Variable,
    { readonly kept: Variable; readonly step: number; readonly depth: number }
  >();
  /** The blocks that are open. One that lanes leave together is broken to, and any other notes who has left. */
  readonly #blocks = new Map<
    Label,
    { readonly depth: number; readonly end?: Label; readonly left?: Variable }
  >();

  constructor(findings: Findings, inputs: ReadonlyMap<Value, Spread>) {
    this.#findings = findings;
    this.#spreads = new Map(inputs);
  }

  body(statements: Body, context: Context): void {
    for (const [at, statement] of statements.entries()) {
      this.#statement(statement, context);
      const mask =
        at < statements.length - 1 ? this.#remaining([statement], context.mask) : context.mask;
      if (mask === context.mask) continue;
      return this.code.when(anyLane(mask), () =>
        this.body(statements.slice(at + 1), { ...context, mask }),
      );
    }
  }

  /** The mask, less the lanes that have left any open block which these statements break to. */
  #remaining(statements: Body, mask: Value): Value {
    const labels = allStatements(statements).flatMap((each) =>
      each.kind === 'break' ? each.label : [],
    );
    return [...new Set(labels)]
      .flatMap((label) => this.#blocks.get(label)?.left ?? [])
      .reduce((rest, left) => operate('and', rest, not(this.code.get(left))), mask);
  }

  #spread(value: Value): Spread {
    if (value.kind === 'constant') return asSpread(value);
    if (!this.#spreads.has(value)) {
      const operands = value.operands.map((operand) => this.#spread(operand));
      const spread =
        value.kind === 'read'
          ? loadLanes(operands[0]!, read)
          : operateOnSpreads(value.kind as PrimitiveName, operands);
      this.#spreads.set(value, spread);
    }
    return this.#spreads.get(value)!;
  }

  #statement(statement: Statement, context: Context): void {
    const { code } = this;
    switch (statement.kind) {
      case 'declare':
      case 'set':
        return statement.variable.isRead ? this.#assign(statement, context) : undefined;
      case 'get': {
        const { kept, step } = this.#variables.get(statement.variable)!;
        return void this.#spreads.set(statement.result, asSpread(code.get(kept), step));
      }
      case 'load': {
        const loaded = loadLanes(this.#spread(statement.address), (address, wide) =>
          code.load(address, wide),
        );
        return void this.#spreads.set(statement.result, loaded);
      }
      case 'store':
      case 'atomic': {
        const [address, value] = [
          this.#spread(statement.address),
          inLanes(this.#spread(statement.value)),
        ];
        return storeLanes(
          code,
          context.mask,
          address,
          value,
          statement.kind === 'atomic' ? statement.operator : undefined,
        );
      }
      case 'if':
        return this.#branch(statement, context);
      case 'block':
        return this.#block(statement, context);
      case 'loop':
        return this.#loop(statement.body, context);
      case 'break':
        return this.#break(statement.label, context);
      case 'stop':
        return code.add(statement);
    }
  }

  /** A lane that is idle here needs its old value only if it comes back while the variable lives. */
  #assign(
    { kind, variable, value }: Statement & { kind: 'declare' | 'set' },
    { mask, depth }: Context,
  ): void {
    const { code } = this;
    const spread = this.#spread(value);
    const isMasked = kind === 'set' && depth > this.#variables.get(variable)!.depth;
    const form = this.#widen(variable, isMasked ? 'wide' : formOf(spread));
    const given = form === 'wide' ? inLanes(spread) : spread.base;
    if (kind === 'set') {
      const { kept } = this.#variables.get(variable)!;
      code.set(kept, isMasked ? operate('choose', given, code.get(kept), mask) : given);
    } else if (form === 'wide') {
      this.#variables.set(variable, { kept: code.declare(given, true), step: 0, depth });
    } else {
      const kept = code.declare(given, false, bitsUpTo(ALL_ONES, form.zeros));
      this.#variables.set(variable, { kept, step: form.step, depth });
    }
  }

  #widen(variable: Variable, needed: Form): Form {
    const { forms } = this.#findings;
    const form = forms.get(variable) ?? needed;
    const fits = covers(form, needed);
    this.#findings.areNew ||= !fits;
    const wider = covers(needed, form) ? needed : 'wide';
    return forms.set(variable, fits ? form : wider).get(variable)!;
  }

  #branch({ condition, body, otherwise }: Statement & { kind: 'if' }, context: Context): void {
    const spread = this.#spread(condition);
    if (isUniform(spread)) {
      return this.code.when(
        spread.base,
        () => this.body(body, context),
        () => this.body(otherwise, context),
      );
    }
    const truth = inLanes(spread);
    for (const [side, taking] of [
      [body, truth],
      [otherwise, not(truth)],
    ] as const) {
      const inner = { mask: operate('and', context.mask, taking), depth: context.depth + 1 };
      // Noting that no lane has left costs less than finding that out.
      if (side[0]?.kind === 'break') this.body(side, inner);
      else this.code.when(anyLane(inner.mask), () => this.body(side, inner));
    }
  }

  #block({ label, body }: Statement & { kind: 'block' }, { mask, depth }: Context): void {
    if (this.#findings.parted.has(label)) {
      this.#blocks.set(label, { depth, left: this.code.declare(ZERO, true) });
      this.body(body, { mask, depth: depth + 1 });
    } else {
      this.code.block((end) => {
        this.#blocks.set(label, { depth, end });
        this.body(body, { mask, depth });
      });
    }
    this.#blocks.delete(label);
  }

  #loop(body: Body, context: Context): void {
    const { code } = this;
    code.block((end) =>
      code.loop(() => {
        const mask = this.#remaining(body, context.mask);
        if (mask !== context.mask) code.when(not(anyLane(mask)), () => code.breakTo(end));
        this.body(body, { ...context, mask });
      }),
    );
  }

  #break(label: Label, { mask, depth }: Context): void {
    const { end, left, depth: outside } = this.#blocks.get(label)!;
    if (left) return this.code.set(left, operate('or', this.code.get(left), mask));
    if (depth === outside) return this.code.breakTo(end!);
    this.#findings.parted.add(label);
    this.#findings.areNew = true;
  }
}

/** `inputs` says how each value from outside is spread, and `mask` which lanes have an invocation. */
export function inFourLanes(phase: Body, inputs: ReadonlyMap<Value, Spread>, mask: Value): Body {
  const findings: Findings = { forms: new Map(), parted: new Set(), areNew: false };
  for (;;) {
    const rewriter = new Rewriter(findings, inputs);
    rewriter.body(phase, { mask, depth: 0 });
    if (!findings.areNew) return rewriter.code.body;
    findings.areNew = false;
  }
}
