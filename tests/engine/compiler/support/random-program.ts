// A random kernel for each seed. It always ends, and no invocation can see another's timing, so
// WGSL leaves it one result.
import { FIELD_COUNT, GRID_SIZE } from '../../../../src/engine/fields/layout.ts';
import { randomStream } from '../../../../src/engine/math/random.ts';
import { ARRAYS, Expressions, INPUT_LAYERS, STRUCT_BOX, VECTORS } from './random-expressions.ts';

export const PROGRAM_SURFACES = 2;
export const JOB_WORDS = 5;
/** Each job has its own rows of the output layers. */
export const JOB_ROWS = 32;

const SHAPES = [[1], [3], [4], [6], [16], [29], [64], [64, 2], [8, 4], [4, 1], [2, 2], [1, 4]];
/** So that a tiled kernel has four rows of invocations. */
const STRIP_ROWS = GRID_SIZE / 4;
const ROWS_AN_INVOCATION = 4;
const TYPES = [
  'u32',
  'u32',
  'u32',
  'i32',
  'i32',
  'bool',
  'Box',
  ...Object.keys({ ...VECTORS, ...ARRAYS }),
];
const ATOMICS = ['Add', 'Sub', 'Min', 'Max', 'And', 'Or', 'Xor'];

/** Expressions for every word of a value. */
function wordsOf(text: string, type: string): string[] {
  if (type === 'Box')
    return [`${text}.count`, `${text}.flag`, `${text}.offset.y`, `${text}.list[2]`];
  const [element, count] = VECTORS[type] ?? ARRAYS[type] ?? [];
  if (!element) return [text];
  return Array.from({ length: count }, (_, at) => wordsOf(`${text}[${at}]`, element)).flat();
}

class Program extends Expressions {
  readonly #globals: string[] = [];
  /** Each writes memory, in a way that the phase being written allows. */
  #writers: (() => string)[] = [];
  /** Undefined where a return is not allowed. */
  #leave: (() => string) | undefined;
  #inLoop = false;
  #statementsLeft = 0;
  #lastName = 0;

  text(): string {
    const { random } = this;
    const shape = random.pick(SHAPES);
    this.readers = [() => this.#texel(), () => this.#texel()];
    for (let helpers = random.whole(0, 2); helpers > 0; helpers--) this.#helper();
    const main = this.#main(shape);
    return `struct Job { row: u32, signed: i32, words: array<u32, ${JOB_WORDS}> }
${STRUCT_BOX}
const STRIP_ROWS = ${STRIP_ROWS}u;
@group(0) @binding(0) var fields: texture_storage_2d_array<r32uint, read_write>;
@group(0) @binding(1) var<storage, read> jobs: array<Job>;
fn known(word: u32) -> u32 { return word; }
fn excess(value: u32, limit: u32) -> u32 { return value - min(value, limit); }
${this.#globals.join('\n')}
@compute @workgroup_size(${shape.join(', ')})
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(workgroup_id) group: vec3u,
  @builtin(local_invocation_id) local: vec3u, @builtin(local_invocation_index) lane: u32) {
${main}
}
`;
  }

  #fresh(kind: string): string {
    return `${kind}${++this.#lastName}`;
  }

  #texel(): string {
    const across = this.chance(0.5)
      ? `(x & 127u) + ${this.random.pick([0, 1, 4, 64, 126])}u`
      : this.below(PROGRAM_SURFACES * GRID_SIZE, 1);
    const layer = this.chance(0.8)
      ? this.random.whole(0, INPUT_LAYERS - 1)
      : this.below(INPUT_LAYERS, 0);
    return `textureLoad(fields, vec2u(${across}, ${this.below(GRID_SIZE, 0)}), ${layer}).r`;
  }

  /** Whatever is worked out ends in `digest`, so that a fault anywhere is seen. */
  #noted(text: string, type: string): string {
    return `digest = ${wordsOf(text, type).reduce((sum, word) => `(${sum} * 33u + u32(${word}))`, 'digest')};`;
  }

  #scoped(write: () => string[]): string {
    const outer = this.names.length;
    const lines = write();
    const notes = this.names.splice(outer).map(({ text, type }) => this.#noted(text, type));
    return [...lines, ...notes].join('\n');
  }

  #statements(most: number): string[] {
    const lines: string[] = [];
    for (let count = this.random.whole(1, most); count > 0; count--) {
      lines.push(--this.#statementsLeft > 0 ? this.#statement() : this.#assignment());
    }
    return lines;
  }

  #block(...jumps: string[]): string {
    return `{\n${[this.#scoped(() => this.#statements(2)), ...jumps].join('\n')}\n}`;
  }

  #statement(): string {
    return this.oneOf(
      () => this.#declaration(),
      () => this.#declaration(),
      () => this.#assignment(),
      () => this.#assignment(),
      () => this.#branch(),
      () => this.#loop(),
      () => this.#jump() ?? this.#branch(),
      () => (this.#writers.length > 0 ? this.oneOf(...this.#writers) : this.#declaration()),
    );
  }

  #declaration(): string {
    const type = this.random.pick(TYPES);
    const [text, isVariable] = [this.#fresh('value'), this.chance(0.6)];
    // Never a constant of zeros, which the adapter can fold wrongly: see docs/kernels.md.
    const value = this.any(type, 3);
    this.names.push({ text, type, isVariable });
    return `${isVariable ? 'var' : 'let'} ${text} = ${value};`;
  }

  #assignment(): string {
    const type = this.random.pick(TYPES);
    const variables = this.names.filter(({ isVariable }) => isVariable);
    const target = this.part(type, 1, variables);
    if (!target) return this.#noted(this.of('u32', 3), 'u32');
    const isNumber = type.endsWith('32') || type in VECTORS;
    if (!isNumber || this.chance(0.4)) return `${target} = ${this.any(type, 3)};`;
    if (type.endsWith('32') && this.chance(0.15))
      return `${target}${this.random.pick(['++', '--'])};`;
    const operator = this.operator();
    return `${target} ${operator}= ${this.rightOf(operator, type, (inner) => this.of(inner, 2))};`;
  }

  #branch(): string {
    const head = `if (${this.of('bool', 2)}) ${this.#block()}`;
    if (this.chance(0.5)) return head;
    return `${head} else ${this.chance(0.3) ? this.#branch() : this.#block()}`;
  }

  #jump(): string | undefined {
    const jumps = this.#inLoop ? [() => 'break;', () => 'continue;'] : [];
    if (this.#leave) jumps.push(this.#leave);
    if (jumps.length === 0) return undefined;
    // Now and then the compiler can tell which way it goes, and what follows is unreachable.
    const isKnown = this.chance(0.15);
    const condition = isKnown ? `bool(known(${this.random.whole(0, 1)}u))` : this.#test();
    const jump = this.oneOf(...jumps);
    return this.oneOf(
      () => `if (${condition}) { ${jump} }`,
      () => `if (${condition}) ${this.#block(jump)}`,
      () => `if (${condition}) ${this.#block()} else { ${jump} }`,
    );
  }

  /** A variable below a limit is what a loop's test looks like, which the compiler learns from. */
  #test(): string {
    return this.chance(0.25)
      ? `(${this.part('u32', 0)}) < ${this.literal('u32')}`
      : this.of('bool', 2);
  }

  #loop(): string {
    const [turn, end] = [this.#fresh('turn'), this.#fresh('end')];
    const start = this.random.pick(['0u', '0u', '1u', 'x & 3u', 'x % 8u']);
    const step = this.random.pick([1, 1, 2, 4]);
    const bound = this.chance(0.5) ? `${this.random.pick([1, 3, 4, 5, 8])}u` : this.below(8, 1);
    const wasInLoop = this.#inLoop;
    this.#inLoop = true;
    this.names.push({ text: turn, type: 'u32' });
    const body = [
      this.#scoped(() => this.#statements(2)),
      this.chance(0.5) ? `${this.#jump()}\n${this.#assignment()}` : '',
    ].join('\n');
    this.names.pop();
    this.#inLoop = wasInLoop;
    const next = `${turn} += ${step}u`;
    const loop = this.oneOf(
      () => `for (var ${turn} = ${start}; ${turn} < ${end}; ${next}) {\n${body}\n}`,
      () => `for (var ${turn} = ${start}; ${turn} < ${end}; ${next}) {\n${body}\n}`,
      () =>
        `var ${turn} = ${start};\nwhile (${turn} < ${end}) {\n${next};\n${body}\n}\ndigest += ${turn};`,
      () =>
        `var ${turn} = ${start};\nloop {\nvar early = x;\n${body}\ncontinuing { digest += early; ${next}; break if ${turn} >= ${end}; }\n}\ndigest ^= ${turn};`,
    );
    return `{\nlet ${end} = ${bound};\n${loop}\n}`;
  }

  #helper(): void {
    const [name, returns] = [this.#fresh('helper'), this.random.pick(TYPES)];
    const [plain, pointed] = [this.random.pick(TYPES), this.random.pick(['u32', 'u32', 'Box'])];
    const parameters = ['u32', plain, ...(this.chance(0.5) ? [`ptr<function, ${pointed}>`] : [])];
    this.names = [
      { text: 'x', type: 'u32' },
      { text: 'given', type: plain },
      { text: 'digest', type: 'u32', isVariable: true },
      { text: '(*lent)', type: pointed, isVariable: true },
    ].slice(0, parameters.length + 1);
    this.#leave = () => `return ${this.any(returns, 2)};`;
    this.#statementsLeft = 3;
    const declared = parameters.map((type, at) => `${['x', 'given', 'lent'][at]}: ${type}`);
    this.#globals.push(
      `fn ${name}(${declared.join(', ')}) -> ${returns} {\nvar digest = x;\n${this.#statements(2).join('\n')}\n${this.#leave()}\n}`,
    );
    this.helpers.push({ name, parameters, returns });
  }

  /** Each invocation has a column of texels to itself, which may be in either tile. */
  #ownTexel(): () => string {
    const across = this.random.pick([
      'id.x',
      'id.x',
      'id.x + 3u',
      'id.x + 126u',
      '2u * id.x',
      '200u - id.x',
    ]);
    return () =>
      `vec2u(${across}, job.row + id.y * ${ROWS_AN_INVOCATION}u + ${this.chance(0.7) ? `${this.random.whole(1, 3)}u` : `max(${this.below(4, 0)}, 1u)`})`;
  }

  /** Workgroup memory that this phase writes and the later ones read. */
  #share(invocations: number): () => string {
    const name = this.#fresh('shared');
    if (this.chance(0.5)) {
      const own = this.random.pick(['lane', `${invocations - 1}u - lane`, '2u * lane + 1u']);
      this.#globals.push(`var<workgroup> ${name}: array<u32, ${2 * invocations}>;`);
      this.#writers.push(
        () => `${name}[${own}] ${this.random.pick(['=', '+='])} ${this.of('u32', 2)};`,
      );
      return () =>
        `${name}[${this.chance(0.5) ? `lane + ${this.random.whole(0, 3)}u` : this.below(16, 1)}]`;
    }
    const [type, operation] = [this.random.pick(['u32', 'i32']), this.random.pick(ATOMICS)];
    const cell = () => `&${name}[${this.chance(0.4) ? this.random.whole(0, 2) : this.below(4, 1)}]`;
    this.#globals.push(`var<workgroup> ${name}: array<atomic<${type}>, 3>;`);
    this.#writers.push(() => `atomic${operation}(${cell()}, ${this.of(type, 2)});`);
    return () => `u32(atomicLoad(${cell()}))`;
  }

  #main(shape: number[]): string {
    const { random } = this;
    const own = this.#ownTexel();
    const layer = () => random.whole(INPUT_LAYERS, FIELD_COUNT - 2);
    this.names = [
      ...[
        'lane',
        'local.x',
        'local.y',
        'group.x',
        'group.y',
        'id.y',
        'id.z',
        'job.words[1]',
        'x',
      ].map((text) => ({ text, type: 'u32' })),
      { text: 'job.signed', type: 'i32' },
      { text: 'digest', type: 'u32', isVariable: true },
    ];
    this.readers.push(
      () => `jobs[id.z].words[${this.below(4, 1)}]`,
      () => `job.words[${this.below(8, 0)}]`,
    );
    const writers = [
      () => `textureStore(fields, ${own()}, ${layer()}, vec4u(${this.of('u32', 2)}));`,
    ];
    if (this.chance(0.2)) {
      this.#globals.push(
        '@group(0) @binding(2) var display: texture_storage_2d<rgba16float, write>;',
      );
      // 11 bits, which a half float holds exactly.
      const half = () =>
        `f32((${this.of('i32', 1)} >> 21u) | 1) * ${random.pick(['0.00006103515625', '0.25', '32.0'])}`;
      writers.push(
        () => `textureStore(display, ${own()}, vec4f(${half()}, 0.0, ${half()}, -1.5));`,
      );
    }
    const finish = `textureStore(fields, vec2u(id.x, job.row + id.y), ${FIELD_COUNT - 1}, vec4u(digest));`;
    const lines = ['let job = jobs[id.z];', 'let x = id.x;', 'var digest = 0u;'];
    this.#leave = undefined;
    const body = this.#scoped(() => {
      const phases: string[] = [];
      for (let barriers = random.pick([0, 0, 0, 1, 2]); barriers > 0; barriers--) {
        this.#writers = [...writers];
        const reader = this.#share(shape[0] * (shape[1] ?? 1));
        this.#statementsLeft = 3;
        const write = this.#writers.at(-1)!;
        phases.push(
          ...this.#statements(2),
          this.chance(0.5) ? write() : `if (${this.of('bool', 1)}) { ${write()} }`,
        );
        this.readers.push(reader);
        phases.push('workgroupBarrier();', `digest += ${reader()};`);
      }
      this.#writers = writers;
      this.#leave = () => `${finish} return;`;
      this.#statementsLeft = 6;
      return [
        ...phases,
        this.#declaration(),
        ...this.#statements(4),
        this.chance(0.5) ? writers.at(-1)!() : '',
      ];
    });
    return [...lines, body, finish].join('\n');
  }
}

export function randomProgram(seed: number): string {
  return new Program(randomStream(seed, 'program')).text();
}
