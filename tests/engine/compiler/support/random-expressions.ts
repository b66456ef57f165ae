// Random, well-typed WGSL expressions. They lean toward what the compiler reasons about: masks,
// powers of two, values that step from lane to lane, and the ends of each range.
import type { Random } from '../../../../src/engine/math/random.ts';

export const CORNER_WORDS = [
  0, 1, 2, 3, 4, 5, 7, 8, 15, 16, 31, 32, 33, 63, 64, 127, 128, 255, 0x7fff, 0x8000, 0xffff,
  0x10000, 0xffffff, 0x40000000, 0x7ffffffe, 0x7fffffff, 0x80000000, 0x80000001, 0xfffffffc,
  0xfffffffe, 0xffffffff,
];

/** The layers below this are only read, and the rest only written by the texel's owner. */
export const INPUT_LAYERS = 4;

export const VECTORS = { vec2u: ['u32', 2], vec3i: ['i32', 3], vec4u: ['u32', 4] };
export const ARRAYS = { 'array<u32, 3>': ['u32', 3], 'array<vec2u, 2>': ['vec2u', 2] };
const BOX = { count: 'u32', flag: 'bool', offset: 'vec3i', list: 'array<u32, 3>' };
export const STRUCT_BOX = `struct Box { ${Object.entries(BOX)
  .map((member) => member.join(': '))
  .join(', ')} }`;

export interface Name {
  text: string;
  type: string;
  isVariable?: boolean;
}

export interface Helper {
  name: string;
  parameters: string[];
  returns: string;
}

export class Expressions {
  /** Innermost last. */
  names: Name[] = [];
  helpers: Helper[] = [];
  /** Each gives a u32 from memory that no invocation is writing. */
  readers: (() => string)[] = [];
  readonly random: Random;

  constructor(random: Random) {
    this.random = random;
  }

  chance(share: number): boolean {
    return this.random.between(0, 1) < share;
  }

  oneOf<Made>(...ways: (() => Made)[]): Made {
    return this.random.pick(ways)();
  }

  literal(type: string, word = this.#word()): string {
    if (type === 'bool') return String(word % 2 === 1);
    if (type === 'u32') return this.chance(0.2) ? `0x${word.toString(16)}u` : `${word}u`;
    return word === 0x80000000 ? 'i32(-2147483648)' : `(${word | 0}i)`;
  }

  /** It is never a constant expression, whose overflows WGSL refuses. The compiler may still know it. */
  of(type: string, depth: number): string {
    if (depth <= 0 || this.chance(0.1)) return this.#leaf(type, depth);
    const inner = (innerType = type) => this.of(innerType, depth - this.random.whole(1, 2));
    if (this.chance(0.08)) return `select(${inner()}, ${inner()}, ${inner('bool')})`;
    const call = this.chance(0.25) && this.call(type, depth - 1);
    if (call) return call;
    if (type === 'bool') return this.#truth(inner);
    return type in VECTORS ? this.#vector(type, inner) : this.#integer(type, inner);
  }

  /** For any type, where `of` takes only those that `select` does. */
  any(type: string, depth: number): string {
    if (type !== 'Box' && !(type in ARRAYS)) return this.of(type, depth);
    const named = this.chance(0.5) && (this.call(type, depth - 1) ?? this.part(type, depth));
    if (named) return named;
    const [element, count] = ARRAYS[type] ?? [];
    const members = element ? Array(count).fill(element) : Object.values(BOX);
    return `${type}(${members.map((member) => this.any(member, depth - 1)).join(', ')})`;
  }

  /** A name, or a part of one, if any is of that type. */
  part(type: string, depth: number, names = this.names): string | undefined {
    const paths = names.flatMap((name) => this.#paths(() => name.text, name.type, type, depth));
    if (paths.length === 0) return undefined;
    // The newest are preferred, so that values flow on.
    return this.random.pick(this.chance(0.5) ? paths.slice(-4) : paths)();
  }

  call(returns: string, depth: number): string | undefined {
    const helpers = this.helpers.filter((helper) => helper.returns === returns);
    if (helpers.length === 0 || depth < 0) return undefined;
    const { name, parameters } = this.random.pick(helpers);
    const given = parameters.map((type) => {
      const target = /^ptr<function, (.*)>$/.exec(type)?.[1];
      if (!target) return this.any(type, depth - 1);
      const variables = this.names.filter((each) => each.isVariable && each.type === target);
      return variables.length > 0 ? `&${this.random.pick(variables).text}` : undefined;
    });
    return given.includes(undefined) ? undefined : `${name}(${given.join(', ')})`;
  }

  /** From 0 to one less than `end`, a power of two. */
  below(end: number, depth: number): string {
    const value = this.of('u32', depth);
    return this.oneOf(
      () => `(${value} & ${end - 1}u)`,
      () => `(${value} % ${end}u)`,
      () => `min(${value}, ${end - 1}u)`,
      () => `u32(clamp(i32(${value}), 0, ${end - 1}))`,
    );
  }

  /** What may follow that operator. */
  rightOf(operator: string, type: string, inner: (type: string) => string): string {
    const isShift = operator === '<<' || operator === '>>';
    if (type in VECTORS) {
      const [scalar, size] = VECTORS[type];
      if (isShift) return `vec${size}u(${inner('u32')})`;
      return inner('+-*/%'.includes(operator) && this.chance(0.3) ? scalar : type);
    }
    if (this.chance(0.5)) return inner(isShift ? 'u32' : type);
    if (isShift) return `${this.random.whole(0, 31)}u`;
    const word = this.#word() || ('/%'.includes(operator) ? 1 : 0);
    return word < 0x80000000 && this.chance(0.3) ? String(word) : this.literal(type, word);
  }

  operator(): string {
    return this.random.pick('+ + + - - * * / % & & | ^ << >> >>'.split(' '));
  }

  #word(): number {
    return this.oneOf(
      () => this.random.whole(0, 8),
      () => 2 ** this.random.whole(0, 31) - this.random.whole(0, 1),
      () => this.random.pick(CORNER_WORDS),
      () => this.random.pick(CORNER_WORDS),
      () => this.random.word(),
    );
  }

  #paths(text: () => string, held: string, wanted: string, depth: number): (() => string)[] {
    if (held === wanted) return [text];
    if (held === 'Box') {
      return Object.entries(BOX).flatMap(([member, type]) =>
        this.#paths(() => `${text()}.${member}`, type, wanted, depth),
      );
    }
    const [element, count] = VECTORS[held] ?? ARRAYS[held] ?? [];
    if (!element) return [];
    const picked = () => {
      // Which may be out of range, either way.
      if (depth > 0 && this.chance(0.4)) return `[${this.#index(depth - 1)}]`;
      const at = this.random.whole(0, count - 1);
      return held in VECTORS ? `.${'xyzw'[at]}` : `[${at}]`;
    };
    return this.#paths(() => text() + picked(), element, wanted, depth);
  }

  #index(depth: number): string {
    return this.oneOf(
      () => this.below(4, depth),
      () => this.of('u32', depth),
      () => `(${this.of('i32', depth)} % 4)`,
    );
  }

  #leaf(type: string, depth: number): string {
    if (type === 'u32' && this.chance(0.3)) return 'x';
    const named = this.chance(0.8) && this.part(type, depth);
    if (named) return named;
    if (type in VECTORS) return `${type}(${this.#leaf(VECTORS[type][0], 0)})`;
    if (type === 'bool') return `(${this.#leaf('u32', 0)} < ${this.literal('u32')})`;
    // Through a function, a constant is known to the compiler but not to WGSL.
    if (this.chance(0.5)) return `${type}(known(${this.literal('u32')}))`;
    return type === 'u32' ? this.part(type, 0)! : `i32(${this.#leaf('u32', 0)})`;
  }

  #truth(inner: (type?: string) => string): string {
    const comparison = () => {
      const type = this.random.pick(['u32', 'u32', 'i32']);
      const right = this.chance(0.5) ? this.literal(type) : inner(type);
      return `((${inner(type)}) ${this.random.pick(['<', '<', '>', '<=', '>=', '==', '!='])} ${right})`;
    };
    return this.oneOf(
      comparison,
      comparison,
      () => `((${this.below(8, 1)}) < ${this.random.whole(1, 7)}u)`,
      () => `(${inner()} ${this.random.pick(['&&', '||', '&', '|', '==', '!='])} ${inner()})`,
      () => (this.chance(0.5) ? `!${inner()}` : `bool(${inner('u32')} & 5u)`),
    );
  }

  #binary(type: string, inner: (type?: string) => string): string {
    const operator = this.operator();
    return `(${inner()} ${operator} ${this.rightOf(operator, type, inner)})`;
  }

  #builtIn(type: string, inner: (type?: string) => string): string {
    const other = () => (type in VECTORS || this.chance(0.5) ? inner() : this.literal(type));
    const unary = ['abs', 'countLeadingZeros', 'countTrailingZeros', 'countOneBits', '~'];
    if (type.includes('i')) unary.push('-', '-');
    return this.oneOf(
      () => `${this.random.pick(['min', 'max'])}(${inner()}, ${other()})`,
      () => `clamp(${inner()}, ${other()}, ${inner()})`,
      () => `(${this.random.pick(unary)}(${inner()}))`,
    );
  }

  #integer(type: string, inner: (type?: string) => string): string {
    if (this.chance(0.55)) return this.#binary(type, inner);
    const other = type === 'u32' ? 'i32' : 'u32';
    const scale = this.random.pick(['0.5', '4.0', '0.0009765625f', '(1.0 / 64.0)']);
    return this.oneOf(
      () => this.#builtIn(type, inner),
      () => this.#builtIn(type, inner),
      () => `${type}(${this.random.pick(this.readers)()})`,
      () => `${type}(${this.random.pick(this.readers)()})`,
      () => `${type}(${inner(this.random.pick([other, other, 'bool']))})`,
      () =>
        this.oneOf(
          () => `bitcast<${type}>(${inner(other)})`,
          // 24 bits, which a float holds exactly, and never a zero, whose sign WGSL lets go.
          () => `bitcast<${type}>(f32((${inner()} >> 8u) | 1) * ${scale})`,
          () => `${type}(excess(${inner('u32')}, ${inner('u32')}))`,
        ),
    );
  }

  #vector(type: string, inner: (type?: string) => string): string {
    const [scalar, size] = VECTORS[type];
    const components = (make: () => string) => Array.from({ length: size }, make);
    return this.oneOf(
      () => this.#binary(type, inner),
      () => this.#builtIn(type, inner),
      () => `${type}(${components(() => inner(scalar)).join(', ')})`,
      () =>
        `${type}(${inner('vec4u')}.${components(() => this.random.pick('xyzw'.split(''))).join('')})`,
      () => `select(${inner()}, ${inner()}, (${inner()}) <= (${inner()}))`,
    );
  }
}
